// Turns the fixed dates in a lesson's SQL back into the periods that its question meant, such as "last month".
import { leaf, sameTree, type Tree } from "@espalier/lf";
import { allOf, list } from "../forms.ts";
import { NOTATION } from "../grounding.ts";

const dayFrom = (day: string, days: number) => new Date(Date.parse(day) + days * 86_400_000).toJSON()?.slice(0, 10);

/** The year, quarter or month that runs from one day to another. */
export function periodBetween(first: string, last: string): string | undefined {
  const [year, month, day] = first.split("-").map(Number);
  const [nextYear, nextMonth, nextDay] = dayFrom(last, 1)?.split("-").map(Number) ?? [];
  const months = day === 1 && nextDay === 1 && first.length === 10 ? 12 * (nextYear - year) + nextMonth - month : 0;
  if (months === 12 && month === 1) return String(year);
  if (months === 3 && month % 3 === 1) return `${year}-Q${(month + 2) / 3}`;
  return months === 1 ? first.slice(0, 7) : undefined;
}

/** The `calendar` node for a year, quarter or month, if it is the present one or the one before. */
export function relativeTo(period: string, today: string): Tree | undefined {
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
 * Replaces date conditions with relative periods: a range that covers exactly last month becomes `(= day (calendar -1
 * month))`. Only the periods in `said`, which the question mentions, are replaced.
 */
export function withRelativePeriods(tree: Tree, said: readonly Tree[], today: string): Tree {
  const dateIn = (condition: Tree, at: number) => NOTATION.symbol(condition.children[at].label).name;
  const relative = ({ children: [subject] }: Tree, period?: string) => {
    const node = period && /^\d{4}(?:-Q?\d+)?$/.test(period) ? relativeTo(period, today) : undefined;
    return node && said.some((own) => sameTree(own, node)) ? list("=", [subject, node]) : undefined;
  };
  const { label } = tree;
  let children = tree.children.map((child) => withRelativePeriods(child, said, today));
  if (label === "between") return relative(tree, periodBetween(dateIn(tree, 1), dateIn(tree, 2))) ?? tree;
  if (label === "=") return relative(tree, dateIn(tree, 1)) ?? list(label, children);
  if (label !== "and") return list(label, children);
  for (const from of children.filter((child) => child.label === ">=")) {
    const to = children.find((it) => ["<", "<="].includes(it.label) && sameTree(it.children[0], from.children[0]));
    const last = to && dayFrom(dateIn(to, 1), to.label === "<" ? -1 : 0);
    const whole = last && relative(from, periodBetween(dateIn(from, 1), last));
    if (whole) children = children.flatMap((child) => (child === from ? whole : child === to ? [] : child));
  }
  return allOf(children)[0];
}
