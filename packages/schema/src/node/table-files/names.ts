// Derives table and column names from files, sheets and headings. The names are unique, ignoring case.
import { basename } from "node:path";
import type { Sheet } from "./sheet.ts";

/** Matches a spreadsheet program's default sheet name, such as `Sheet1`, `Tabelle1` or `Feuil1`. */
const DEFAULT_SHEET_NAME = /^\p{L}{4,} ?1$/u;

const tidy = (name: string) =>
  name
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const stemOf = (file: string) => basename(file).replace(/\.[^.]*(?:\.gz)?$/i, "");

/** Makes names unique by adding `_2`, `_3` and so on to repeats, skipping any name that is already in the list. */
function distinct(names: readonly string[]): string[] {
  const listed = new Set(names.map((name) => name.toLowerCase()));
  const taken = new Set<string>();
  return names.map((name) => {
    const isFree = (free: string) =>
      !taken.has(free.toLowerCase()) && (free === name || !listed.has(free.toLowerCase()));
    let free = name;
    for (let count = 2; !isFree(free); count++) free = `${name}_${count}`;
    taken.add(free.toLowerCase());
    return free;
  });
}

export function columnNames(headings: readonly string[]): string[] {
  return distinct(headings.map((heading, at) => tidy(heading) || `column_${at + 1}`));
}

/** Names each table after its sheet, or else its file. A name that several tables share gets its file's as a prefix. */
export function tableNames(sheets: readonly Sheet[]): string[] {
  const wanted = sheets.map(({ file, name }) => {
    const isAlone = sheets.filter((other) => other.file === file).length === 1;
    return tidy(name === undefined || (isAlone && DEFAULT_SHEET_NAME.test(name)) ? stemOf(file) : name) || "table";
  });
  const qualified = wanted.map((name, at) => {
    const stem = tidy(stemOf(sheets[at].file));
    const isShared = wanted.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
    return isShared && stem !== name ? `${stem}_${name}` : name;
  });
  // SQLite reserves names that start with `sqlite_`.
  return distinct(qualified.map((name) => name.replace(/^sqlite_/i, "_$&")));
}
