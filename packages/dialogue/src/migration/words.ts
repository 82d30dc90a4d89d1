// Finds what a word of release 0.1 stood for: a table, a column, a measure or a stored value.
import type { Column, Named, Schema, Table, ValueIndex } from "@espalier/schema";
import { stem } from "@espalier/text";

export interface Meaning {
  readonly table: Table;
  /** Left out for the table itself. */
  readonly member?: Named & Partial<Column>;
  /** 0 for a whole name, and more for a part of one. */
  readonly cost: number;
}

const stemsOf = (name: string) =>
  (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  ).map(stem);

export const isCalled = ({ name, label, synonyms }: Named, phrase: string) =>
  [name, label, ...synonyms].some((own) => stemsOf(own).join() === stemsOf(phrase).join());

export function meaningsOf(phrase: string, { tables }: Schema): Meaning[] {
  const words = stemsOf(phrase);
  const costOf = (named: Named, owner?: Table) => {
    const costs = [named.label, named.name, ...named.synonyms].map(stemsOf).map((own) => {
      if (own.join() === words.join()) return 0;
      const within = [...own, ...stemsOf(owner?.label ?? "")];
      const isPart = words.every((word) => within.includes(word)) && words.some((word) => own.includes(word));
      return isPart && !owner?.foreignKeys.some(({ columns }) => columns.includes(named.name)) ? 2 : Infinity;
    });
    if (owner?.key.join() === named.name && words.join() === "id") return 0;
    // Whatever a row is shown by was also called its name.
    return Math.min(...costs, owner?.shownBy.join() === named.name && words.join() === stem("name") ? 1 : Infinity);
  };
  const all = tables
    .flatMap((table): Meaning[] => [
      { table, cost: costOf(table) },
      ...[...table.columns, ...table.measures].map((member) => ({ table, member, cost: costOf(member, table) })),
    ])
    .filter(({ cost }) => cost < Infinity);
  const whole = all.filter(({ cost }) => cost === 0);
  if (whole.some(({ member }) => !member)) return whole.filter(({ member }) => !member);
  return whole.length > 0 ? all.filter(({ member }) => member) : all;
}

/** The columns that hold a text, in any letter case, and how each spells it. */
export async function holdersOf(text: string, index: ValueIndex) {
  const matches = await index.lookUp(text);
  const isWhole = (start: number, end: number) => !/[\p{L}\d]/u.test(text.slice(0, start) + text.slice(end));
  return matches.filter(({ kind, start, end }) => kind === "exact" && isWhole(start, end));
}
