// Rewrites a tree that came from SQL as the parser would write it, so that a lesson's parts suit other questions.
//   (between d "2024-01-01" "2024-12-31")  ->  (= d 2024)
import { leaf, type Tree } from "@espalier/lf";
import { conjunctsOf } from "@espalier/protoparser/pretrained";
import { isDateWord } from "@espalier/text";
import { canonical } from "../canonical.ts";
import { allOf, list } from "../forms.ts";
import { NOTATION } from "../grounding.ts";
import type { Lexicon, Utterance } from "../lexicon.ts";

const dayAfter = (day: string) => new Date(Date.parse(day) + 86_400_000).toJSON()?.slice(0, 10);

/** The year, quarter or month that runs from one day to another. */
function periodBetween(first: string, last: string): string | undefined {
  const [year, month, day] = first.split("-").map(Number);
  const [nextYear, nextMonth, nextDay] = dayAfter(last)?.split("-").map(Number) ?? [];
  const months = day === 1 && nextDay === 1 && first.length === 10 ? 12 * (nextYear - year) + nextMonth - month : 0;
  if (months === 12 && month === 1) return String(year);
  if (months === 3 && month % 3 === 1) return `${year}-Q${(month + 2) / 3}`;
  return months === 1 ? first.slice(0, 7) : undefined;
}

/** SQL names dates, where the question may have said "last month". */
function relativeTo(period: string, today: string): Tree | undefined {
  const [[year, part], [thisYear, thisMonth]] = [period.split("-"), today.split("-").map(Number)];
  const [unit, each, own] = !part
    ? ["year", 1, 1]
    : part.startsWith("Q")
      ? ["quarter", 4, Number(part[1])]
      : ["month", 12, Number(part)];
  const offset = (Number(year) - thisYear) * each + own - Math.ceil((thisMonth * each) / 12);
  return offset === 0 || offset === -1 ? list("calendar", [leaf(String(offset)), leaf(unit)]) : undefined;
}

/**
 * The result lacks conditions that only came from the SQL's joins, so it guides other questions, and never answers the
 * lesson's own.
 */
export function inParserStyle(form: Tree, lexicon: Lexicon, utterance: Utterance, today: string): Tree {
  const isOfJoin = ({ label, children: [first, second] }: Tree) =>
    (label === "not" && first.label === "missing" && lexicon.predicateOf(first.children[0])?.type === "row") ||
    (label === ">" && first.label === "count" && second.label === "0");
  const visit = (tree: Tree): Tree => {
    const children = tree.children
      .map(visit)
      .filter(({ label, children: own }) => own.length > 0 || !/^(?:where|having)$/.test(label));
    const { label } = tree;
    if (label === "where" || label === "having") {
      const kept = children.flatMap(conjunctsOf).filter((each) => !isOfJoin(each));
      return list(label, allOf(kept));
    }
    const [first, last] = children.slice(1).map((child) => NOTATION.symbol(child.label).name);
    const period =
      label === "between" && lexicon.predicateOf(children[0])?.type === "date" && periodBetween(first, last);
    if (!period) return list(label, children);
    const isNamed = utterance.words.some(({ text }) => isDateWord(text));
    return list("=", [
      children[0],
      (!isNamed && relativeTo(period, today)) || NOTATION.read(NOTATION.constant(period)),
    ]);
  };
  return canonical(visit(form), lexicon, utterance);
}
