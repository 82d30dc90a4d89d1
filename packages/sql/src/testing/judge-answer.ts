// Compares an engine's answer to a query tree with the reference interpreter's.
import { InputError } from "@espalier/io";
import type { Source } from "@espalier/schema";
import { answerQuery } from "../answer-query.ts";
import { readQuery } from "../tree/form.ts";
import type { Select, SetOperation } from "../tree/query.ts";
import { rounded, shown } from "./plain-values.ts";
import { interpret, type RankedRow, Undetermined } from "./query-interpreter.ts";
import { type Cell, MEASURES, type Shop, TODAY } from "./random-shops.ts";

export interface Verdict {
  /** `undetermined` means that the tree has several right answers. `empty` is a right answer with no rows. */
  readonly kind: "right" | "empty" | "undetermined" | "refused" | "wrong";
  readonly details?: string;
}

/** A row as text, for comparison. A year matches as a number or as text; any other value must have the same type. */
const textOf = (row: readonly Cell[]) =>
  JSON.stringify(row.map((cell) => (/^20\d\d$/.test(String(cell)) ? Number(cell) : rounded(cell))));

/** Whether the rows are the expected ones in order, allowing tied rows to take each other's places. */
function fits(got: readonly string[], all: readonly RankedRow[], places: readonly RankedRow[]): boolean {
  const unused = all.map(({ values, rank }) => `${rank} ${textOf(values.map(shown))}`);
  const take = (at: number) => at >= 0 && unused.splice(at, 1);
  return got.length === places.length && places.every(({ rank }, at) => take(unused.indexOf(`${rank} ${got[at]}`)));
}

export async function judgeAnswer(tree: string, shop: Shop, source: Source): Promise<Verdict> {
  const spelledOut = Object.entries(MEASURES).reduce(
    (text, [name, { value }]) => text.replaceAll(`orders.${name}`, value),
    tree,
  );
  const query = readQuery(spelledOut) as Select | SetOperation;
  let all: RankedRow[];
  try {
    all = interpret(query, shop);
  } catch (error) {
    if (error instanceof Undetermined) return { kind: "undetermined" };
    throw error;
  }
  const { offset = 0, limit = Infinity, order }: Partial<Select> = query.kind === "query" ? query : {};
  const places = all.slice(offset, offset + limit);

  // Rethrow engine failures as plain errors, so that they count as wrong answers and not as refusals.
  const rows: Source["rows"] = (sql, maxRows) =>
    source.rows(sql, maxRows).catch((error) => Promise.reject(new Error(`${error.message}\n${sql}`)));
  const answer = await answerQuery(tree, { ...source, rows }, { today: TODAY }).catch((error: Error) => error);
  if (answer instanceof Error) {
    return { kind: answer instanceof InputError ? "refused" : "wrong", details: answer.message };
  }

  const got = answer.rows.map(textOf);
  const isTied = places.length > 0 && all[offset + limit]?.rank === places.at(-1)?.rank;
  const saysTied = answer.notes.some((note) => /\btie/.test(note));
  if (fits(got, all, places) && (!order || saysTied === isTied)) return { kind: got.length > 0 ? "right" : "empty" };
  const expected = places.map(({ values }) => textOf(values.map(shown)));
  const details = `${answer.sql}\nexpected ${expected}${isTied ? " and a tie" : ""}\ngot      ${got} ${answer.notes}`;
  return { kind: "wrong", details };
}
