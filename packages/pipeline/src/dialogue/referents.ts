import { leaf, type Notation, nodesOf, operandsOf, operatorOf, type Term, type Tree } from "@espalier/lf";
import type { Parse, Parser } from "@espalier/protoparser";
import { wordsOf } from "@espalier/sql";
import { stem } from "@espalier/text";
import type { Span } from "@espalier/trees";
import { bodyOf, conjunctsOf, freeVariables, nounsOf, renumber, selects } from "./splice.ts";
import type { Usage } from "./usage.ts";
import { isPlural, type Utterance } from "./utterance.ts";

/** Something that a turn spoke of, which a later pronoun may stand for. */
export interface Referent {
  readonly role: "answer" | "topic";
  /** A constant, or a closed form that denotes things. */
  readonly form: Tree;
  readonly type: string;
  /** How a name was typed. A form is worded by its reading. */
  readonly text?: string;
  /** Unknown for the answer to "who", and for a noun like "aircraft" that need not show it. */
  readonly plural?: boolean;
  /** The IDs of the words that speak of it. */
  readonly words: readonly number[];
}

/** How a turn was understood. */
export interface Understanding {
  readonly form: Tree;
  readonly links: Parse["links"];
  /** Its names, where they stand in the sentence as typed. */
  readonly names: readonly (Span & { readonly constant: string })[];
  /** What its own pronouns stood for. */
  readonly inherited: readonly Referent[];
}

const ASKS = /^(?:what|which|who|whom|where)$/i;

export function referentsOf(utterance: Utterance, understood: Understanding, parser: Parser, usage: Usage): Referent[] {
  const names = understood.names.flatMap(({ constant, start, end }): Referent | [] => {
    const text = utterance.text.slice(start, end);
    const [word] = parser.names.read(text);
    const type = word?.names.find((name) => name.constant === constant)?.type;
    if (type === undefined || /^<(?!name>)/.test(word.key)) return [];
    return { role: "topic", form: leaf(constant), type, text, plural: false, words: utterance.idsIn({ start, end }) };
  });
  const described = parser.notation.spec.name === "lambda" ? descriptionsOf(utterance, understood, parser, usage) : [];
  const taken = new Set(understood.inherited.map(({ form }) => parser.notation.print(form)));
  return [
    ...described.filter(({ form }) => !taken.has(parser.notation.print(form))),
    ...understood.inherited,
    ...names,
  ];
}

/** The answer, and each thing that the question describes on the way to it. */
function descriptionsOf(utterance: Utterance, { form, links }: Understanding, { notation }: Parser, usage: Usage) {
  const root = notation.analyse(form);
  const spoken = new Set<number>();
  const nounFor = (labels: readonly string[]) => {
    const texts = new Set(links.flatMap(({ symbol, words }) => (labels.includes(symbol) ? words : [])));
    const free = utterance.words.filter(({ id }) => !spoken.has(id));
    const stems = labels.map((label) => stem(wordsOf(notation.symbol(label).name).split(" ").at(-1) ?? ""));
    return (
      free.find(({ form }) => stems.includes(stem(form))) ??
      free.find(({ form, upos }) => texts.has(form) && upos === "NOUN")
    );
  };

  return thingsIn(root, notation).flatMap(({ term, set, form: closed }): Referent | [] => {
    const type = usage.typeOf(notation.analyse(closed));
    const noun = nounFor(set ? nounsOf(set).map(({ label }) => label) : [term.label]);
    const isAnswer = term === root;
    if (type === undefined || (!noun && !isAnswer)) return [];
    if (noun) spoken.add(noun.id);
    const asking = isAnswer ? utterance.words.filter(({ form }) => ASKS.test(form)).slice(0, 1) : [];
    return {
      role: isAnswer && closed === term.node ? "answer" : "topic",
      form: renumber(closed, notation),
      type,
      plural: operatorOf(term, notation)?.singular ? false : (noun && isPlural(noun)) || undefined,
      words: [...asking, ...(noun ? [noun] : [])].map(({ id }) => id),
    };
  });
}

/** The parts of a form that denote things, outermost first. `set` is the binder whose variable ranges over them. */
function thingsIn(root: Term, notation: Notation): { term: Term; set?: Term; form: Tree }[] {
  const conditions = new Set(
    nodesOf(root).flatMap((node) => (node.role === "binder" ? conjunctsOf(bodyOf(node)) : [])),
  );
  const operands = new Set<Term>();
  return nodesOf(root).flatMap((term) => {
    if (operands.has(term) || conditions.has(term) || (term.role !== "binder" && term.role !== "predicate")) return [];
    const lambdas =
      term.role === "predicate" ? term.children.filter((child) => operatorOf(child, notation)?.kind === "lambda") : [];
    for (const lambda of lambdas) operands.add(lambda);
    const set = term.role === "binder" ? term : lambdas.length > 0 ? lambdas[0] : undefined;
    const isClosed = freeVariables(term).length === 0;
    if (!set) return isClosed ? { term, form: term.node } : [];
    if (isClosed && selects(term, notation)) return { term, set, form: withoutColumns(term, notation) };

    // "How many moons orbit Mars" speaks of those moons, and "rivers in states that border Ohio" of those states.
    const { variable, node: declared } = set.children[0];
    const own = conjunctsOf(bodyOf(set)).filter((part) => freeVariables(part).every((id) => id === variable));
    const body = own.length === 1 ? own[0].node : { label: bodyOf(set).label, children: own.map(({ node }) => node) };
    return own.length > 0 ? { term, set, form: { label: "lambda", children: [declared, leaf("e"), body] } } : [];
  });
}

/** The things of a form that shows columns of them. */
function withoutColumns(term: Term, notation: Notation): Tree {
  if (term.role !== "binder") return term.node;
  const kept = operandsOf(term).indexOf(bodyOf(term)) + (operatorOf(term, notation)?.order ? 2 : 1);
  const columns = operandsOf(term).length - kept;
  return columns > 0 ? { label: term.label, children: term.node.children.slice(0, -columns) } : term.node;
}
