// Finds the columns that hold secrets under a harmless name, from the first and last rows of their tables.
//   settings (name, value) with the row ('smtp_password', ...)  ->  value
//   integrations (config) with the cell {"api_key": ...}        ->  config
import { isSecret, isSecretEntry } from "../naming/secrets.ts";
import { splitWords } from "../naming/words.ts";
import { quoteIdentifier } from "../quoting.ts";
import type { Row } from "../relations/database.ts";
import type { ColumnName } from "../schema.ts";
import type { Connection, StoredColumn } from "../source.ts";
import { isNumeric } from "../types/sql-text.ts";
import type { Outline } from "./outline.ts";
import { endsOf, type Sample, unlessInputError, VIEW_TIME_MS } from "./samples.ts";

/** A column that may hold secrets: as the values of the `names` columns or, with none, inside JSON. */
export interface Suspect {
  readonly table: Outline;
  readonly column: string;
  readonly names: readonly string[];
}

/** How many rows of a suspect are read, and how many characters of a cell. */
const PAIRS = { fewest: 500, most: 5000, longest: 200 };
const DOCUMENTS = { fewest: 20, most: 2000, longest: 20_000 };
/** All suspects share about this many characters, unless that leaves them too few rows. */
const CHARACTERS = 1_000_000;

const SETTINGS = /setting|config|\b(?:conf|cfg|env|kv|key value|options?|param(?:eter)?s?|pref(?:erence)?s?)\b|meta/;
const NAME_COLUMN = /(?:name|key|setting|option|param(?:eter)?|property|attribute|variable|field|path|\b(?:k|var))$/;
const VALUE_COLUMN = /values?$|\b(?:value|val|valor|valeur|wert|waarde)\b|^v$/;
/** These are values only in a table of settings. */
const LOOSE_VALUE_COLUMN = /^(?:setting|data|content|text)$/;
const MOST_NAME_COLUMNS = 3;

/** An object, or an array of objects or texts. PostgreSQL and DuckDB print their own nested types much like JSON. */
const DOCUMENT = /^\s*"?(?:\{|\[\s*["[{])/;
const NESTED_TYPE = /json|struct|map|hstore/i;
/** Patterns, and not a parser, since a cell may be cut short, or hold JSON within a string. */
const VALUE = String.raw`\s*\\*["']?(?=(?<value>[^"'\\,}]{0,200}))`;
const ENTRIES = [
  String.raw`["'](?<name>[^"'\\]{1,80})\\*["']\s*(?::|=>)${VALUE}`,
  // A DuckDB map: {api_key=abc}
  String.raw`(?:\{|, )(?<name>[\w.-]{1,80})=${VALUE}`,
  // {"name": "api_key", "value": "abc"}
  String.raw`["'](?:name|key)["']:\s*["']?(?<name>[^"',]{1,80})["']?,\s*["']value["']:${VALUE}`,
].map((pattern) => new RegExp(pattern, "gi"));

const wordsIn = (name: string) => splitWords(name).join(" ");
const mayBeText = ({ stored }: StoredColumn) => stored === "text" || stored === "other";

/** Chooses by names and samples, so that most tables cost no further query. */
export function suspectsIn(tables: readonly Outline[], samples: ReadonlyMap<string, Sample>): Suspect[] {
  return tables.flatMap((table) => {
    const sample = samples.get(table.name);
    // A view that is too slow to sample is hidden through the tables that it reads.
    if (table.isView && !sample) return [];
    return table.columns.flatMap((column) => {
      if (table.setting.columns.get(column.name)?.hidden === false) return [];
      const names = nameColumnsOf(table, column);
      const suspect = { table, column: column.name, names };
      return [
        ...(names.length > 0 ? [suspect] : []),
        ...(mayBeJson(column, sample) ? [{ ...suspect, names: [] }] : []),
      ];
    });
  });
}

function nameColumnsOf(table: Outline, value: StoredColumn): string[] {
  const words = wordsIn(value.name);
  if (!VALUE_COLUMN.test(words) && !LOOSE_VALUE_COLUMN.test(words)) return [];
  const isSettings = SETTINGS.test(wordsIn(table.name));
  if (!isSettings && (!VALUE_COLUMN.test(words) || isNumeric(value.stored))) return [];
  // Hiding the names in the description must not show the values.
  const others = [
    ...table.columns.filter((column) => column !== value && mayBeText(column)).map(({ name }) => name),
    ...table.hidden.filter((name) => !isSecret(table.name, name)),
  ];
  const named = others.filter((name) => NAME_COLUMN.test(wordsIn(name)));
  const names = named.length === 0 && (isSettings || others.length === 1) ? others : named;
  return names.slice(0, MOST_NAME_COLUMNS);
}

function mayBeJson(column: StoredColumn, sample: Sample | undefined): boolean {
  if (!mayBeText(column)) return false;
  if (NESTED_TYPE.test(column.declared)) return true;
  const cells = sample?.columns.get(column.name) ?? [];
  if (cells.some((cell) => cell && DOCUMENT.test(cell.text))) return true;
  const words = wordsIn(column.name);
  return !cells.some((cell) => cell?.text) && (SETTINGS.test(words) || NESTED_TYPE.test(words));
}

export async function holdersOfSecrets(connection: Connection, suspects: readonly Suspect[]): Promise<ColumnName[]> {
  const holders: ColumnName[] = [];
  for (const suspect of suspects) {
    const { table, column } = suspect;
    const rows = await rowsOf(connection, suspect, CHARACTERS / suspects.length).catch(unlessInputError);
    // A table that cannot be checked now may be readable by the time of the question.
    if (rows ? holdsSecret(suspect, rows) : !table.isView) holders.push({ table: table.name, column });
  }
  return holders;
}

/** Reads a few rows, whose length tells how many more fit in `characters`. */
async function rowsOf(connection: Connection, { table, column, names }: Suspect, characters: number): Promise<Row[]> {
  const { fewest, most, longest } = names.length > 0 ? PAIRS : DOCUMENTS;
  const cells = [column, ...names].map((name) => `substr(CAST(${quoteIdentifier(name)} AS TEXT), 1, ${longest})`);
  const read = (size: number) => endsOf(connection, table, cells, size, table.isView ? VIEW_TIME_MS : undefined);
  const { rows, isWhole } = await read(fewest);
  const size = Math.min(most, 2 * Math.floor((characters * rows.length) / rows.join().length / 2));
  return isWhole || size <= fewest ? rows : (await read(size)).rows;
}

function holdsSecret({ table, column, names }: Suspect, rows: readonly Row[]): boolean {
  // Names repeat from row to row, and nearly all are harmless whatever their value.
  const harmless = new Set<string>();
  const isSecretPair = (name: string, value: string, isSetting: boolean) => {
    if (!harmless.has(name) && !isSecret("", name)) harmless.add(name);
    return !harmless.has(name) && isSecretEntry(name, value.trim(), isSetting);
  };
  const texts = rows.map((row) => row.map((cell) => String(cell ?? "")));
  if (names.length > 0) {
    const isSettings = [table.name, column, ...names].some((name) => SETTINGS.test(wordsIn(name)));
    return texts.some(([value, ...keys]) => keys.some((key) => isSecretPair(key, value, isSettings)));
  }
  const entriesOf = (text: string) => ENTRIES.flatMap((pattern) => [...text.matchAll(pattern)]);
  return texts.some(
    ([text]) =>
      DOCUMENT.test(text) && entriesOf(text).some(({ groups = {} }) => isSecretPair(groups.name, groups.value, true)),
  );
}
