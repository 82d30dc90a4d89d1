// Writes table files for tests, and reads back what was loaded.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { strToU8, zipSync } from "fflate";
import { afterAll } from "vitest";
import { loadTableFiles } from "../index.ts";

const root = mkdtempSync(join(tmpdir(), "table-files-"));
afterAll(() => rmSync(root, { recursive: true }));

export function folderOf(files) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

/** Reads every table of a SQLite file, by name, as its header followed by its rows. */
export function tablesIn(path) {
  const sqlite = new Database(path, { readonly: true });
  const names = sqlite.prepare("SELECT name FROM sqlite_schema").pluck().all();
  const tables = names.map((name) => {
    const all = sqlite.prepare(`SELECT * FROM "${name.replaceAll('"', '""')}"`).raw();
    return [name, [all.columns().map((column) => column.name), ...all.all()]];
  });
  sqlite.close();
  return Object.fromEntries(tables);
}

export async function load(files, options) {
  const loaded = await loadTableFiles(folderOf(files), options);
  const tables = tablesIn(loaded.path);
  await loaded.dispose();
  return { tables, notes: loaded.notes };
}

export const tableOf = async (text, name = "t.csv") => (await load({ [name]: text })).tables.t;

export const escapeXml = (text) => text.replace(/[^\w ]/gu, (character) => `&#${character.codePointAt(0)};`);

/**
 * Builds an .xlsx file. A cell is a string, a number, null, or `{ xml }` with the raw XML that follows its `r`
 * attribute. Cell style n has the number format `formats[n - 1]`.
 */
export function workbook(sheets, { formats = [], strings = [], properties = "" } = {}) {
  const relationships = (list) =>
    `<Relationships>${list.map(([type, target], at) => `<Relationship Id="r${at}" Type="x/${type}" Target="${target}"/>`).join("")}</Relationships>`;
  const cell = (value, reference) => {
    if (value === null) return "";
    const text = () => `t="inlineStr"><is><t>${escapeXml(value)}</t></is>`;
    return `<c r="${reference}" ${value.xml ?? (typeof value === "number" ? `><v>${value}</v>` : text())}</c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${at + 1}`)).join("")}</row>`;
  const codes = formats.map((code, at) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + at}" formatCode="${escapeXml(code)}"/>` : "",
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === "string" ? 164 + at : code}"/>`);
  const listed = sheets.map(
    ({ name, state = "visible" }, at) => `<sheet name="${escapeXml(name)}" state="${state}" r:id="r${at}"/>`,
  );
  const parts = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...sheets.map((_, at) => ["worksheet", `${at}.xml`]),
      ["styles", "/xl/styles.xml"],
      ["sharedStrings", "strings.xml"],
    ]),
    "xl/styles.xml": `<styleSheet>${codes.join("")}<cellXfs><xf/>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/strings.xml": `<sst>${strings.map((xml) => `<si>${xml}</si>`).join("")}</sst>`,
  };
  for (const [at, { rows, merges = [] }] of sheets.entries()) {
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    parts[`xl/${at}.xml`] = `<worksheet><sheetData>${rows.map(row).join("")}</sheetData>${merged}</worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
