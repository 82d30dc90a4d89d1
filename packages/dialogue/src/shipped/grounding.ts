// Turns a sketch into a query tree, by reading the literals that it points to.
//   (= customers.country (words 3 3)) in "customers from the UK"  ->  (= customers.country "United Kingdom")
import { InputError } from "@espalier/io";
import { leaf, nodesOf, notationFrom, type Tree, textLeaf } from "@espalier/lf";
import { FACTORS, numeralAt, type Part, type Sketch, type Target } from "@espalier/protoparser/pretrained";
import { readPeriod } from "@espalier/text";
import { allOf } from "./forms.ts";
import type { Lexicon, Utterance } from "./lexicon.ts";
import { type Grounded, groundValue } from "./values.ts";

export const NOTATION = notationFrom({ name: "query" });

export interface GroundingContext {
  readonly lexicon: Lexicon;
  readonly utterance: Utterance;
  readonly parts: readonly Part[];
  readonly today: string;
}

export interface Grounding {
  /** The query tree. It may still contain shorthand that has to be expanded. */
  readonly form: Tree;
  readonly values: readonly Grounded[];
  /** The positions of the question's words that became literals. */
  readonly read: ReadonlySet<number>;
}

const list = (label: string, ...children: Tree[]): Tree => ({ label, children });
const placeOf = (sketch: Sketch) => (sketch as Target).at;

/** The index of the predicate that a sketch refers to, looking inside any `via` or `back` nodes. */
function predicateOf(sketch: Sketch): number | undefined {
  if (sketch.kind === "predicate") return sketch.at;
  return sketch.kind === "node" && (sketch.name === "via" || sketch.name === "back")
    ? predicateOf(sketch.children[1])
    : undefined;
}

/** The year in the last query, used as the default: after "sales in 2023", "and in March?" means March 2023. */
export function yearIn(parts: readonly Part[]): string | undefined {
  const labels = parts.flatMap(({ form, isLesson }) => (isLesson ? [] : nodesOf(form).map(({ label }) => label)));
  return labels.map((label) => /^"?((?:19|20)\d\d)(?:-|"?$)/.exec(label)?.[1]).find(Boolean);
}

export function scaled(digits: string, factor: number): string {
  return factor === 1 ? digits : String(Number((Number(digits) * factor).toPrecision(12)));
}

/** Turns a sketch into a query tree. Throws an `InputError` if words marked as a date cannot be read as one. */
export function ground(sketch: Sketch, { lexicon, utterance, parts, today }: GroundingContext): Grounding {
  const words = utterance.words.map((word) => word.text);
  const values: Grounded[] = [];
  const read = new Set<number>();
  const typed = (first: number, last: number) => {
    for (let at = first; at <= last; at++) read.add(at);
    return utterance.text.slice(utterance.tokens[first].start, utterance.tokens[last].end);
  };

  /** The literals for an operand of a comparison. There may be several, if a value is stored in several spellings. */
  const operands = (operand: Sketch, subject: Sketch): Tree[] => {
    if (operand.kind !== "node" || operand.name !== "words") return [formOf(operand)];
    const [first, last] = operand.children.map(placeOf);
    const grounded = groundValue(lexicon, utterance, predicateOf(subject), first, last);
    typed(first, last);
    values.push(grounded);
    return grounded.values.map(textLeaf);
  };

  const formOf = (own: Sketch): Tree => {
    if (own.kind === "part") return parts[own.at].form;
    if (own.kind !== "node") return leaf(lexicon.predicates[own.at].symbol);
    const { name, children } = own;
    const [first, second] = children;
    switch (name) {
      case "words":
        return textLeaf(typed(placeOf(first), placeOf(second)));
      case "period": {
        const written = typed(placeOf(first), placeOf(second));
        const period = readPeriod(words, placeOf(first), placeOf(second) + 1, today, yearIn(parts));
        if (period) return NOTATION.read(NOTATION.constant(period));
        throw new InputError(`"${written}" is no date that can be read in just one way.`, {
          remedy: "Write it as 2024-05-31.",
        });
      }
      case "number": {
        const { end, digits } = numeralAt(words, placeOf(first)) as { end: number; digits: string };
        typed(placeOf(first), end - 1);
        return leaf(scaled(digits, FACTORS[(second as Sketch & { name: string }).name]));
      }
      case "calendar":
      case "past":
      case "coming":
        return list(name, formOf(first), leaf(formOf(second).label.slice(0, -1)));
      case "all":
        return leaf(`${formOf(first).label}.*`);
      case "show":
        return list(name, ...children.map(formOf).flatMap((value) => (value.label === name ? value.children : value)));
      case "distinct":
        return list("()", leaf(name));
      case "where":
      case "having":
        return list(name, ...allOf(children.map(formOf)));
      case "has":
        return list(name, formOf(first), ...allOf(children.slice(1).map(formOf)));
      case "=":
      case "!=":
      case "in": {
        const [subject, members] = [formOf(first), children.slice(1).flatMap((operand) => operands(operand, first))];
        if (members.length === 1 || name === "in") return list(name, subject, ...members);
        return name === "="
          ? list("in", subject, ...members)
          : list("and", ...members.map((member) => list(name, subject, member)));
      }
      default:
        return list(name, ...children.map(formOf));
    }
  };
  return { form: formOf(sketch), values, read };
}
