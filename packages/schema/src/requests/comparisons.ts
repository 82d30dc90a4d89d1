// Writes a comparison in the terms of the column that it turned out to be about.
import type { Tree } from "@espalier/lf";
import { dayBefore } from "../english/dates.ts";
import type { Attribute } from "../predicates/world.ts";
import { apply, type Formulas, joined, literal } from "./formulas.ts";
import type { Holders } from "./holders.ts";
import { type Comparison, isImplied, type Operand, type Request } from "./request.ts";

/** A request inside another. */
export interface Subquery {
  form(): Tree;
  /** The things, or values, that it is about. */
  members(): Tree;
}

export interface Surroundings {
  readonly holders: Holders;
  readonly formulas: Formulas;
  readonly inner: ReadonlyMap<Request, Subquery>;
}

export interface Compared {
  readonly expression: Tree;
  /** None, where a count is compared. */
  readonly attribute?: Attribute;
}

export function writeComparison(
  { operator, operands, measure }: Comparison,
  compared: Compared,
  { holders, formulas, inner }: Surroundings,
): Tree {
  const { expression, attribute } = compared;
  const write = (sign: string, operand: Operand): Tree[] => {
    if (operand.kind === "total") {
      const [thing, { kind, view }] = [formulas.variable(), attribute as Attribute];
      return [apply(sign, expression, apply(operand.total, thing, apply(kind.view, thing), apply(view, thing)))];
    }
    if (operand.kind === "request") return [apply(sign, expression, (inner.get(operand.request) as Subquery).form())];
    if (operand.kind === "number" && attribute?.sort === "date")
      return [(isImplied(measure.term, "age") ? compareWithAge : compareWithYear)(expression, sign, operand.value)];
    const spellings =
      operand.kind === "text" && sign === "=" && attribute && holders.get(operand.value)?.get(attribute);
    return (spellings || [storedAs(operand.value, attribute)]).map((value) => apply(sign, expression, literal(value)));
  };
  if (operator !== "between")
    return joined(
      "or",
      operands.flatMap((operand) => write(operator, operand)),
    );
  const [a, b] = operands;
  const [low, high] =
    "value" in a && "value" in b && typeof a.value === typeof b.value && a.value > b.value ? [b, a] : [a, b];
  return apply("and", ...write(">=", low), ...write("<=", high));
}

/** A thing has no bonus where it is 0, but only one that is not known is missing. */
export function writePresence(isHad: boolean, attribute: Attribute, thing: Tree, formulas: Formulas): Tree {
  const { view, sort } = attribute;
  if (isHad && sort === "flag") return apply(view, thing, literal(1));
  if (isHad && sort === "number")
    return apply("or", ...[">", "<"].map((sign) => apply(sign, apply(view, thing), literal(0))));
  const value = formulas.variable();
  const isKnown = apply("exists", value, apply(view, thing, value));
  return isHad ? isKnown : apply("not", isKnown);
}

/** A year stands for all its days. */
function compareWithYear(date: Tree, sign: string, year: number): Tree {
  if (sign === "=") return apply("during", date, literal(year));
  return apply(sign, date, literal(`${year}-${sign === ">" || sign === "<=" ? "12" : "01"}`));
}

function compareWithAge(birth: Tree, sign: string, age: number): Tree {
  const [least, most] = [sign === ">" ? age + 1 : age, sign === "<" ? age - 1 : age];
  return joined("and", [
    ...(sign.startsWith("<") ? [] : [apply("<=", birth, literal(dayBefore(least, "year")))]),
    ...(sign.startsWith(">") ? [] : [apply(">", birth, literal(dayBefore(most + 1, "year")))]),
  ]);
}

function storedAs(value: string | number, attribute: Attribute | undefined): string | number {
  if (attribute?.sort === "flag") return Number(/^(?:1|t|y|true|yes)$/i.test(String(value)));
  const isNumeric = ["number", "id", "year"].includes(attribute?.sort ?? "");
  return isNumeric && value !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
}
