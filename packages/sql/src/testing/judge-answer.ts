// Sets an engine's answer to a tree beside the interpreter's.
import { InputError } from "@espalier/io";
import type { Source } from "@espalier/schema";
import { answerQuery } from "../answer-query.ts";
import { readQuery } from "../tree/form.ts";
import type { Select, SetOperation } from "../tree/query.ts";
import { rounded, shown } from "./plain-values.ts";
import { interpret, type RankedRow, Undetermined } from "./query-interpreter.ts";
import { type Cell, MEASURES, type Shop, TODAY } from "./random-shops.ts";

export interface Verdict {
  /** `undetermined` is for a tree that has several right answers, and `empty` is right too. */
  readonly kind: "right" | "empty" | "undetermined" | "refused" | "wrong";
  readonly details?: string;
}

/** A year may be a number or text. Every other value must have its own type. */
const textOf = (row: readonly Cell[]) =>
  JSON.stringify(row.map((cell) => (/^20\d\d$/.test(String(cell)) ? Number(cell) : rounded(cell))));

/** Each row must be one, not yet used, of those that tie for its place. */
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

  // A failure of the engine is an InputError too, but no refusal: the SQL should not have been sent.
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
