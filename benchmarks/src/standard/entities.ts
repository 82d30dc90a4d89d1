// The corpora's lexicons and the Geobase facts, as entities.
import { readFileSync } from "node:fs";
import { type Entity, type Example, nodesOf, notationFrom, type Tree } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";

/** Lines of `phrase :- NP : constant`. Numbers and times are left to the parser, which learns their spelling. */
export function lexiconEntities(path: string): Entity[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => {
      const [phrase, constant] = line.split(":- NP :").map((part) => part.trim());
      const isEntity = constant && !/^\d+:(?:ti|do|dn|fn|yr|i|hr)$|^en\.\w+$|\s/.test(constant);
      return isEntity ? { phrase, constant } : [];
    });
}

interface Place {
  readonly kind: "state" | "city" | "river" | "mountain" | "lake" | "place" | "country";
  readonly name: string;
  readonly phrases: readonly string[];
  readonly state?: { readonly name: string; readonly code: string };
}

function readGeobase(path: string): Place[] {
  const notation = notationFrom({ name: "funql" });
  const facts = readFileSync(path, "utf8")
    .replace(/\/\*.*?\*\//gs, "")
    .split("\n")
    .filter((line) => /^\w+\(/.test(line))
    .map((line) => notation.read(line).children[0]);
  const text = ({ label }: Tree) => notation.symbol(label).name;
  const population = ({ label, children }: Tree) => (label === "city" ? Number(children[3].label) : 0);
  // A shared name means its largest city, unless the examples say otherwise.
  return facts
    .sort((a, b) => population(b) - population(a))
    .flatMap((fact): Place[] => {
      const [name, code, third, , fifth] = fact.children.map(text);
      const plain = (kind: Place["kind"], own: string): Place => ({ kind, name: own, phrases: [own] });
      const city = { ...plain("city", third), state: { name, code } };
      switch (fact.label) {
        case "state":
          return [{ ...plain("state", name), state: { name, code } }, city];
        case "city":
          return [city];
        case "river":
        case "lake":
          return [plain(fact.label, name)];
        case "mountain":
          return [{ kind: "mountain", name: `mount ${third}`, phrases: [`mount ${third}`, third] }];
        case "highlow":
          return [plain("place", third), plain("place", fifth)];
        case "country":
          return [{ kind: "country", name, phrases: [name, "us", "united states", "america"] }];
        default:
          return [];
      }
    });
}

const LAMBDA_TYPES = { state: "s", city: "c", river: "r", mountain: "m", lake: "l", place: "p", country: "co" };

/** For typed lambda calculus, where a city's constant has its state in it: `austin_tx:c`. */
export function geobaseLambda(path: string): Entity[] {
  const snake = (name: string) => name.replaceAll(".", "").replaceAll(" ", "_");
  return readGeobase(path).flatMap(({ kind, name, phrases, state }) => {
    const suffix = kind === "city" ? `_${state?.code}` : kind === "river" || kind === "lake" ? `_${kind}` : "";
    const constant = `${snake(name)}${suffix}:${LAMBDA_TYPES[kind]}`;
    const longer =
      kind === "city"
        ? [`${name} ${state?.name}`, `${name} ${state?.code}`]
        : kind === "river"
          ? [`${name} river`]
          : [];
    const bareName = kind === "city" || kind === "river" ? [{ phrase: name, constant: `${snake(name)}:n` }] : [];
    return [...[...phrases, ...longer].map((phrase) => ({ phrase, constant })), ...bareName];
  });
}

/** For Prolog and FunQL, whose constants have no type. FunQL quotes them all. */
export function geobaseAtoms(path: string, quoted: boolean): Entity[] {
  const atom = (name: string) => (quoted ? `'${name}'` : name);
  return readGeobase(path).flatMap(({ kind, name, phrases, state }) => [
    ...phrases.map((phrase) => ({ phrase, constant: atom(name), type: kind === "mountain" ? "place" : kind })),
    ...(kind === "state" && state && quoted ? [{ phrase: name, constant: atom(state.code), type: "code" }] : []),
  ]);
}

/** The names that a parser lacks among those in `kind(Job,X), const(X,name)` goals, as a database would list them. */
export function namesInGoals(examples: readonly Example[], { notation, names }: Parser): Entity[] {
  const known = new Set(names.list().map(({ constant }) => constant));
  return examples.flatMap(({ form }) => {
    const goals = nodesOf(notation.read(form)).filter(({ children }) => children.length === 2);
    return goals.flatMap(({ label, children: [variable, { label: constant }] }) => {
      if (label !== "const" || known.has(constant) || /^\d+$/.test(constant)) return [];
      const type = goals.find(({ children }) => children[1].label === variable.label)?.label;
      return { phrase: notation.symbol(constant).name, constant, type };
    });
  });
}
