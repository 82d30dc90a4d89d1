// Names tables and columns after files, sheets and headings, so that no two are the same to SQL.
import { basename } from "node:path";
import type { Sheet } from "./sheet.ts";

/** `Sheet1`, `Tabelle1`, `Feuil1`. */
const DEFAULT_SHEET_NAME = /^\p{L}{4,} ?1$/u;

const tidy = (name: string) =>
  name
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const stemOf = (file: string) => basename(file).replace(/\.[^.]*(?:\.gz)?$/i, "");

/** A repeated name gets a number, and never takes a name that is in the list. */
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

/** A sheet's own name, with its file's where another table has that name too. */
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
  // SQLite keeps this prefix for itself.
  return distinct(qualified.map((name) => name.replace(/^sqlite_/i, "_$&")));
}
