// Which of a word's meanings can be compared with a value, and how well each fits it.
import { type Attribute, isQuantity, isText, isTime, isYear, keyOf, nameOf, type World } from "../predicates/world.ts";
import type { Holders } from "./holders.ts";
import { columnOf, dearer, type Meaning, nounsOf } from "./matching.ts";
import { type Comparison, isImplied, isLikeYear } from "./request.ts";

const COST = {
  /** Of going by the value, against the word beside it. */
  overruled: 0.9,
  /** Of a value in a column that does not name its rows. */
  incidental: 0.04,
  unlikely: 0.6,
  byKey: 0.1,
  /** Breaks a tie in favour of the earlier column. */
  later: 0.002,
};

const TRUTH = /^(?:[01tfyn]|true|false|yes|no)$/i;

const mayBeYear = (value: number) => Number.isInteger(value) && value >= 1000 && value <= 2200;

/** `times` are the dates and years that the question may imply. */
export function compared(
  clause: Comparison,
  meanings: readonly Meaning[],
  times: readonly Meaning[],
  { world, holders }: { readonly world: World; readonly holders: Holders },
): Meaning[] {
  const { operator, operands, measure } = clause;
  const [operand] = operands;
  const columns = (test: (attribute: Attribute) => boolean, among = meanings) =>
    among.filter(({ attribute }) => attribute && test(attribute));
  const isOwn = ({ kind }: Pick<Meaning, "kind">) => meanings.some((meaning) => meaning.kind === kind);
  const isAge = isImplied(measure.term, "age");
  if (measure.total) return operand.kind === "number" ? [...meanings] : [];
  if (operand.kind === "total" || operand.kind === "request")
    return columns((attribute) => !isText(attribute) && !(isAge && isTime(attribute)));

  const isUnnamed = measure.term.words.length === 0;
  // "Ordered in 2020" is about a date of the orders.
  const isEvent = meanings.length > 0 && nounsOf(world, measure.term.words).length > 0 && columns(isTime).length === 0;
  const dates = isEvent ? times.map((time) => (isOwn(time) ? time : dearer(time, COST.unlikely))) : times;
  if (operand.kind === "date" || (operand.kind === "text" && /^\d{4}-\d\d/.test(operand.value))) {
    const isOfThings = meanings.length > 0 && !meanings[0].attribute && columns(isTime).length === 0;
    return columns(({ sort }) => sort === "date", isUnnamed || isEvent || isOfThings ? dates : meanings);
  }
  if (operand.kind !== "number") {
    if (operator === "=") return holding(clause, meanings, holders);
    const isNumeric = Number.isFinite(Number(operand.value));
    if (!/_with|contains/.test(operator)) return columns((attribute) => isNumeric || isText(attribute));
    return columns(
      () => true,
      meanings.map((meaning) => ({ ...meaning, attribute: meaning.attribute ?? nameOf(meaning.kind) })),
    );
  }

  const { value } = operand;
  if (isAge) return [...meanings];
  if (isUnnamed) return mayBeYear(value) ? [...times] : [];
  if (isLikeYear(value) && isEvent && (operator === "=" || columns(isQuantity).length === 0)) return [...dates];
  if (isLikeYear(value) && operator === "=" && columns(() => true).length === 0) {
    // Only the data tells "order 2001" from "a 1970 car".
    const hasKey = [...(holders.get(value)?.keys() ?? [])].some(isOwn);
    if (!hasKey && times.some(isOwn)) return times.filter(isOwn);
  }
  return meanings.flatMap((meaning) => {
    const { attribute, kind } = meaning;
    // "Document 3" has the key 3, and "more than 3 documents" are counted.
    if (!attribute && operator === "=")
      return keyOf(kind) ? dearer({ ...meaning, attribute: keyOf(kind) }, COST.byKey) : [];
    if (attribute?.sort === "date" && !mayBeYear(value)) return [];
    const isUnlikely = attribute && (isText(attribute) || (isYear(attribute) && !mayBeYear(value)));
    return isUnlikely ? dearer(meaning, COST.unlikely) : meaning;
  });
}

/** The columns that may equal a text: above all, those that have it. */
function holding({ measure, operands }: Comparison, meanings: readonly Meaning[], holders: Holders): Meaning[] {
  // A value that nothing has is more likely misspelt than meant.
  const isAnyAbsent = operands.some((operand) => operand.kind === "text" && !holders.get(operand.value)?.size);
  const found = (isAnyAbsent ? [] : operands).flatMap((operand) => [
    ...((operand.kind === "text" && holders.get(operand.value)?.keys()) || []),
  ]);
  const held = [...new Set(found)].map((attribute) => {
    const lacking = operands.length - found.filter((other) => other === attribute).length;
    const incidental = attribute.purpose ? 0 : attribute.isReference ? 2 * COST.incidental : COST.incidental;
    // Of two columns that give a row's name, the first will do; of two roles, such as winner and loser, neither.
    const isTwin = attribute.kind.attributes.some(
      (other) => other !== attribute && found.includes(other) && isParallel(other, attribute),
    );
    const place = isTwin ? 0 : attribute.kind.attributes.indexOf(attribute);
    return columnOf(attribute, lacking * COST.unlikely + incidental + COST.later * place);
  });
  if (measure.term.words.length === 0) return held;
  const named = meanings.flatMap((meaning) => {
    const fitting = held.filter(({ attribute }) =>
      meaning.attribute
        ? attribute === meaning.attribute ||
          (attribute?.purpose === "whole" && meaning.attribute === nameOf(attribute.kind))
        : attribute?.kind === meaning.kind,
    );
    if (fitting.length > 0) return fitting.map(({ attribute, cost }) => dearer({ ...meaning, attribute }, cost));
    const { attribute } = meaning;
    const isNumeric = operands.every((operand) => "value" in operand && Number.isFinite(Number(operand.value)));
    const isTruth = operands.every((operand) => "value" in operand && TRUTH.test(String(operand.value)));
    return attribute && !isText(attribute) && (attribute.sort === "flag" ? isTruth : isNumeric) ? meaning : [];
  });
  if (named.some(({ attribute }) => attribute && found.includes(attribute))) return named;
  if (!meanings.some(({ attribute }) => !attribute || attribute.isReference || isText(attribute))) return named;
  // A value that only the loser has is still not the winner's.
  const isSibling = ({ attribute: holder }: Meaning) =>
    meanings.some(({ attribute }) => attribute && holder && isParallel(attribute, holder));
  return [...named, ...held.filter((meaning) => !isSibling(meaning)).map((meaning) => dearer(meaning, COST.overruled))];
}

/** Whether two columns hold the same kind of value in different roles. */
function isParallel(a: Attribute, b: Attribute): boolean {
  const [one, other] = [a, b].map(({ wordings }) => wordings[0].words);
  return (a.isReference && b.isReference) || (one.length > 1 && other.length > 1 && one.at(-1) === other.at(-1));
}
