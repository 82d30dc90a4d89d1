// Finds where in its question each literal of a training tree comes from, which turns the tree into a sketch.
//   "albums by Metalica", (= artists "Metallica")  ->  (= artists (words 2 2))
import { groundValue, type Lexicon, NOTATION, scaled, type Utterance, withPrevious } from "@espalier/dialogue";
import { literalType, type Tree, treeKey } from "@espalier/lf";
import {
  conjunctsOf,
  FACTORS,
  node,
  numeralAt,
  type Part,
  PRODUCTION_NUMBERS,
  type Sketch,
  type Target,
} from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";
import { fold, isFunctionWord, isPunctuation, readNumber, readPeriod, stem } from "@espalier/text";
import { TODAY } from "./sets.ts";

/** Whether it is all that the last query showed. One action keeps that, so that "also" cannot lose a column. */
export const isAllShown = ({ form }: Part) => form.label === "show";

/** A sketch with the form of each node, so that any node can give way to a part of an earlier query. */
export interface Aligned {
  readonly key: string;
  /** Undefined for a literal that the question does not hold. */
  readonly own: Sketch | undefined;
  readonly children: readonly Aligned[];
}

export interface AlignmentContext {
  readonly lexicon: Lexicon;
  readonly utterance: Utterance;
  readonly last?: Tree;
  readonly usualYear?: string;
}

const MAX_SPAN = 10;
/** A word that is nearer to a value than this, and than any other word is, is taken to mean it. */
const LEAST_COSINE = 0.3;

const word = (at: number): Target => ({ kind: "word", at });

class Literals {
  readonly #words: readonly string[];
  /** Shortest first. */
  readonly #spans: readonly (readonly [number, number])[];
  readonly #taken = new Set<number>();

  constructor(private readonly context: AlignmentContext) {
    const words = context.utterance.words.map(({ text }) => text);
    this.#words = words;
    this.#spans = Array.from({ length: MAX_SPAN }, (_, more) =>
      words.flatMap((_, at) => (at + more < words.length ? [[at, at + more] as const] : [])),
    ).flat();
  }

  period(text: string): Sketch | undefined {
    const span = this.#spans.find(
      ([first, last]) => readPeriod(this.#words, first, last + 1, TODAY, this.context.usualYear) === text,
    );
    return span && node("period", ...span.map(word));
  }

  number(text: string): Sketch | undefined {
    const constant = String(Number(text));
    const isConstant = PRODUCTION_NUMBERS.has(constant);
    const numerals = this.#words.flatMap((_, at) => {
      const digits = (isConstant ? readNumber : numeralAt)(this.#words, at)?.digits;
      return digits === undefined ? [] : { at, digits };
    });
    const fitting = (factor: number) => {
      const all = numerals.filter(({ digits }) => Number(scaled(digits, factor)) === Number(text));
      return all.find(({ at }) => !this.#taken.has(at)) ?? all[0];
    };
    for (const [name, factor] of Object.entries(FACTORS)) {
      const numeral = factor === 1 || !(isConstant && Math.abs(Number(text)) < 2) ? fitting(factor) : undefined;
      if (!numeral) continue;
      this.#taken.add(numeral.at);
      return node("number", word(numeral.at), node(name));
    }
    return isConstant ? node(constant) : undefined;
  }

  /** `predicate` is left out for a text that must be typed as it is. */
  text(value: string, predicate?: number): Sketch | undefined {
    const { lexicon, utterance } = this.context;
    const { tokens, words } = utterance;
    const plain = (text: string) => fold(text).replace(/[\s_]+/g, "");
    const within = ({ start, end }: { start: number; end: number }) =>
      [tokens.findIndex((token) => token.end > start), tokens.findLastIndex((token) => token.start < end)] as const;
    const typed = this.#spans.find(
      ([first, last]) =>
        plain(utterance.text.slice(tokens[first].start, tokens[last].end)) === plain(value) &&
        (value.length > 2 || !isFunctionWord(this.#words[first]) || tokens[first].text === value),
    );
    const named = utterance.named.find(
      (match) => match.predicate === predicate && match.values.includes(value) && match.score > 0.15,
    );
    let span =
      typed ??
      (named && within(named)) ??
      this.#spans.find(([first, last]) => first === last && words[first].stem === stem(fold(value)));
    if (!span && predicate !== undefined && lexicon.valuesOf(predicate).some((stored) => stored.value === value)) {
      const vector = lexicon.vectorOf(value.replaceAll("_", " "));
      const scoreOf = (at: number) => {
        if (isFunctionWord(this.#words[at]) || isPunctuation(this.#words[at])) return 0;
        return (
          dot(words[at].vector, vector) +
          Number(groundValue(lexicon, utterance, predicate, at, at).values.includes(value))
        );
      };
      const [best] = words.map((_, at) => ({ at, score: scoreOf(at) })).sort((a, b) => b.score - a.score);
      if (best?.score >= LEAST_COSINE) span = [best.at, best.at];
    }
    return span && node("words", ...span.map(word));
  }
}

export function align(form: Tree, context: AlignmentContext): Aligned {
  const { lexicon, last } = context;
  const literals = new Literals(context);
  const predicateOf = (tree: Tree): number | undefined =>
    ["via", "back"].includes(tree.label)
      ? predicateOf(tree.children[1])
      : ["min", "max", "week"].includes(tree.label)
        ? predicateOf(tree.children[0])
        : lexicon.find(tree.label);

  const leafOf = ({ label }: Tree, parent: Tree): Sketch | undefined => {
    const type = literalType(label);
    if (!type) {
      if (["calendar", "past", "coming"].includes(parent.label)) return node(`${label}s`);
      const at = lexicon.find(label.replace(/\.\*$/, ""));
      if (at === undefined) return undefined;
      return label.endsWith(".*") ? node("all", { kind: "predicate", at }) : { kind: "predicate", at };
    }
    const { name } = NOTATION.symbol(label);
    if (type === "boolean" || parent.label === "calendar") return node(name);
    if (["contains", "starts", "ends"].includes(parent.label)) return literals.text(name);
    const predicate = /^(?:[=!<>]+|between|in)$/.test(parent.label) ? predicateOf(parent.children[0]) : undefined;
    const beside = predicate === undefined ? undefined : lexicon.predicates[predicate].type;
    if (beside === "date") return literals.period(name);
    if (beside === "boolean" && /^[01]$/.test(name)) return node(String(name === "1"));
    return type === "number"
      ? (literals.number(name) ?? literals.text(name, predicate))
      : literals.text(name, predicate);
  };

  const visit = (tree: Tree, parent: Tree): Aligned => {
    const key = treeKey(last ? withPrevious(tree, last) : tree);
    if (tree.label === "()") return { key, own: node("distinct"), children: [] };
    if (tree.children.length === 0) return { key, own: leafOf(tree, parent), children: [] };
    const children = ["where", "having", "has"].includes(tree.label)
      ? tree.children.flatMap(conjunctsOf)
      : tree.children;
    return { key, own: node(tree.label), children: children.map((child) => visit(child, tree)) };
  };
  return visit(form, form);
}

/** Keeps each part that it can, the last query's before a lesson's. Undefined if a literal is left with no source. */
export function sketchOf(aligned: Aligned, parts: readonly Part[]): Sketch | undefined {
  const keys = parts.map(({ form, fills }) => (fills.length > 0 ? treeKey(form) : ""));
  const allShown = parts.findIndex(isAllShown);
  const shownKeys = parts[allShown]?.form.children.map(treeKey) ?? [];
  const visit = ({ key, own, children }: Aligned, parent?: string): Sketch | undefined => {
    const at = keys.indexOf(key);
    const slot =
      parent === "query"
        ? "clause"
        : parent === "order"
          ? "sort"
          : /^(?:where|having|not|or|and|has)$/.test(parent ?? "")
            ? "condition"
            : /^(?:show|by|most|least|asc|desc|[=!<>]+)$/.test(parent ?? "")
              ? "value"
              : undefined;
    if (slot && parts[at]?.fills.includes(slot)) return { kind: "part", at };
    if (own?.kind !== "node" || children.length === 0) return own;
    const kept = own.name === "show" ? children.filter((child) => shownKeys.includes(child.key)) : [];
    const sketches = children.flatMap((child, index): (Sketch | undefined)[] => {
      if (kept.length === shownKeys.length && kept.includes(child))
        return child === kept[0] ? [{ kind: "part", at: allShown }] : [];
      return [visit(child, index > 0 && /^[=!<>]+$/.test(own.name) ? undefined : own.name)];
    });
    return sketches.every((sketch) => sketch !== undefined) ? node(own.name, ...sketches) : undefined;
  };
  return visit(aligned);
}
