// Writes the views that turn a schema into predicates. `World` reads them back, so a user's edits count as much.
import { OPERATORS } from "@espalier/lf";
import { singular, splitWords, wordSet } from "../english/words.ts";
import { quoteIdentifier } from "../relations/catalog.ts";
import { KEY_WORDS, Naming } from "./naming.ts";
import { type Column, type ForeignKey, type Schema, SORTS, type Table } from "./schema.ts";
import { PERIODS, SUFFIX, VALUE_TYPE } from "./world.ts";

export interface View {
  readonly name: string;
  /** The statement, after its comments. */
  readonly sql: string;
}

/** What forms, sorts and types of name already mean. */
const RESERVED = wordSet(`
  ${SORTS.join(" ")} ${VALUE_TYPE} ${[...OPERATORS.keys()].join(" ")} table column measure time month verb name same
  stored period and or not implies row between during contains equals starts_with ends_with`);

/** SQLite unites at most 500 SELECTs at one level. */
const UNION_WIDTH = 400;

/** A view for each table, column and foreign key. */
export function viewsOf(schema: Schema): View[] {
  return new ViewWriter(schema).write();
}

class ViewWriter {
  readonly #naming: Naming;
  readonly #taken = new Set([...RESERVED, `${VALUE_TYPE}${SUFFIX.name}`]);
  readonly #kinds = new Map<string, string>();
  /** The views of the columns whose values a question may name. */
  readonly #texts: string[] = [];

  constructor(private readonly schema: Schema) {
    this.#naming = new Naming(schema);
    // A stored `sale_1` would be taken for the one-column form of a view `sale`.
    for (const { name } of schema) if (/_[12]$/.test(name)) this.#taken.add(name.slice(0, -2).toLowerCase());
    for (const { name } of schema) this.#kinds.set(name, this.#claim(this.#naming.ofTable(name)));
  }

  write(): View[] {
    const views = this.schema.flatMap((table) => this.#table(table));
    return this.#texts.length > 0 ? [...views, this.#values()] : views;
  }

  #table(table: Table): View[] {
    const naming = this.#naming;
    const kind = this.#kinds.get(table.name) as string;
    const [nameColumn, keyColumn] = [naming.namingColumn(table), naming.keyColumn(table)];
    const from = `FROM main.${quoteIdentifier(table.name)} t`;
    const noun = naming.ofTable(table.name).join(" ");
    const row = firstColumn(table);
    const roles = [...this.#subjectRoles(table)];
    const views = [view(kind, roles.length > 0 ? `${noun} (${roles.join(", ")})` : noun, [kind], `${row} ${from}`)];
    for (const column of table.columns) {
      const words = naming.ofColumn(table, column);
      const suffix = column === nameColumn ? SUFFIX.name : column === keyColumn ? SUFFIX.key : undefined;
      const name = suffix ? kind + suffix : this.#claim([kind, ...words]);
      const keys = table.foreignKeys.filter(({ columns }) => columns.includes(column.name));
      // Keys measure nothing, and nor does a flight's "flight number".
      const isSerial = keys.length > 0 || column === keyColumn || words.join(" ") === `${noun} number`;
      const sort = column.sort === "number" && isSerial ? "id" : column.sort;
      const stored = `t.${quoteIdentifier(column.name)}`;
      // A key of numbers is only matched, which a stray value cannot spoil, and so it keeps its index.
      const cleaned = sort === "id" && isSerial && !column.hasText ? stored : cleanValue(column, stored);
      const wording = wordingOf(words, column.name);
      views.push(view(name, wording, [kind, sort], `${row}, ${cleaned} ${from}`));
      if (cleaned !== stored && (column.isPadded || !isTextual(column))) {
        views.push(view(name + SUFFIX.stored, wording, [kind, "stored"], `${row}, ${stored} ${from}`));
      }
      for (const unit of sort === "date" ? PERIODS : []) {
        const part = unit === "year" ? `CAST(substr(${cleaned}, 1, 4) AS INTEGER)` : `substr(${cleaned}, 1, 7)`;
        views.push(
          view(name + SUFFIX[unit], `${words.join(" ")} ${unit}`, [kind, "period"], `${row}, ${part} ${from}`),
        );
      }
      if (sort === "text") this.#texts.push(name);
      const key = keys.find(({ columns }) => columns[0] === column.name);
      if (key) views.push(this.#link(name + SUFFIX.link, table, key));
    }
    const parts = naming.partsOfName(table).map((column) => `nullif(trim(t.${quoteIdentifier(column.name)}), '')`);
    if (parts.length > 0) {
      views.push(
        view(kind + SUFFIX.whole, "full name", [kind, "text"], `${row}, ${parts.join(" || ' ' || ")} ${from}`),
      );
      this.#texts.push(kind + SUFFIX.whole);
    }
    return views;
  }

  #link(name: string, table: Table, key: ForeignKey): View {
    const parent = this.#parentOf(key);
    const targets = key.parentColumns.map((column) => columnIn(parent, column));
    const sides = (alias: string, columns: readonly Column[]) => columns.map((column) => trimmed(column, alias));
    const own = sides(
      "t",
      key.columns.map((column) => columnIn(table, column)),
    );
    let [source, row, others] = [`main.${quoteIdentifier(parent.name)}`, rowOf(parent, "p"), sides("p", targets)];
    if (targets.some(({ isPadded }) => isPadded)) {
      source = `(SELECT DISTINCT ${row} AS k, ${others.map((sql, at) => `${sql} AS k${at}`).join(", ")} FROM ${source} p)`;
      [row, others] = ["p.k", others.map((_, at) => `p.k${at}`)];
    }
    const on = own.map((sql, at) => `${sql} = ${others[at]}`).join(" AND ");

    const role = isSubjectOf(table, key) ? undefined : this.#roleOf(table, key);
    const [from, to] = [table, parent].map(({ name }) => this.#kinds.get(name) as string);
    const select = `${firstColumn(table)}, ${row} FROM main.${quoteIdentifier(table.name)} t JOIN ${source} p ON ${on}`;
    const link = view(name, role ?? "{1} belongs to {2}", [from, from === to ? "same" : to], select);
    return key.isGuessed ? { name, sql: `-- The database does not declare this key.\n${link.sql}` } : link;
  }

  #parentOf({ parent }: ForeignKey): Table {
    return this.schema.find(({ name }) => name === parent) as Table;
  }

  /** "Manager" for `manager_id`; nothing for a key that is only called after the table that it refers to. */
  #roleOf(table: Table, key: ForeignKey): string | undefined {
    const [naming, parent] = [this.#naming, this.#parentOf(key)];
    const known = [...naming.ofTable(parent.name), ...naming.ofColumn(parent, columnIn(parent, key.parentColumns[0]))];
    const role = naming.ofColumn(table, columnIn(table, key.columns[0])).filter((word) => !KEY_WORDS.has(word));
    return role.some((word) => !known.includes(singular(word)) && !known.includes(word)) ? role.join(" ") : undefined;
  }

  /** In `follows (member_id, followed_id)`, "member" is no role, but another word for the things of this table. */
  #subjectRoles({ name }: Table): Set<string> {
    const rolesIn = (table: Table) =>
      table.foreignKeys.flatMap(
        (key) => (key.parent === name && isSubjectOf(table, key) && this.#roleOf(table, key)) || [],
      );
    return new Set(this.schema.flatMap(rolesIn));
  }

  /** In lower case, so that two spellings of a name are one thing. */
  #values(): View {
    const selects = this.#texts.map((name) => `SELECT text FROM ${quoteIdentifier(name)}`);
    const parts = Array.from({ length: Math.ceil(selects.length / UNION_WIDTH) }, (_, part) => {
      const union = selects.slice(part * UNION_WIDTH, (part + 1) * UNION_WIDTH).join(" UNION ALL\n  ");
      return `SELECT lower(text), text FROM (\n  ${union})`;
    });
    const name = VALUE_TYPE + SUFFIX.name;
    const comment = "-- The values that a question may name without quotes.";
    return { name, sql: `${comment}\nCREATE TEMP VIEW ${name} (value, name) AS ${parts.join(" UNION ALL ")};` };
  }

  /** A name that forms can write bare, and that neither is taken nor leads to one that is. */
  #claim(words: readonly string[]): string {
    const plain = words
      .join("_")
      .replace(/_(?=\d+$)/, "")
      .replace(/^(?=\d|.$)/, "the_");
    const family = (name: string) => ["", ...Object.values(SUFFIX)].map((suffix) => name + suffix);
    let name = plain;
    for (let copy = 2; family(name).some((member) => this.#taken.has(member)); copy++) name = `${plain}${copy}`;
    for (const member of family(name)) this.#taken.add(member);
    return name;
  }
}

const columnIn = ({ columns }: Table, name: string) => columns.find((column) => column.name === name) as Column;

/** Whether a key is the first of a table that holds nothing but pairs of one kind of thing. */
function isSubjectOf({ columns, foreignKeys }: Table, key: ForeignKey): boolean {
  return columns.length === 2 && foreignKeys[0] === key && foreignKeys[1]?.parent === key.parent;
}

function view(name: string, wording: string, columns: readonly string[], select: string): View {
  const head = `${quoteIdentifier(name)} (${columns.map(quoteIdentifier).join(", ")})`;
  return { name, sql: `-- reads: ${wording}\nCREATE TEMP VIEW ${head} AS SELECT ${select};` };
}

/** People may also use the name as the schema spells it. */
function wordingOf(words: readonly string[], name: string): string {
  const spelt = splitWords(name);
  const isPlain = spelt.join("") === words.join("") || words.every((word) => spelt.includes(word));
  return isPlain || spelt.length === 0 ? words.join(" ") : `${words.join(" ")} (${spelt.join(" ")})`;
}

/** SQLite can index the result of a SELECT DISTINCT for a join, but never an expression. */
function firstColumn(table: Table): string {
  return `${table.rowId || table.primaryKey.length === 1 ? "" : "DISTINCT "}${rowOf(table, "t")}`;
}

function rowOf({ rowId, primaryKey }: Table, alias: string): string {
  if (rowId) return `${alias}.${rowId}`;
  const key = primaryKey.map((column) => `${alias}.${quoteIdentifier(column)}`);
  return key.length === 1 ? key[0] : key.map((column) => `quote(${column})`).join(" || ',' || ");
}

function trimmed({ name, isPadded }: Column, alias: string): string {
  const column = `${alias}.${quoteIdentifier(name)}`;
  return isPadded ? `nullif(trim(${column}), '')` : column;
}

const isTextual = ({ sort }: Column) => sort === "text" || sort === "prose";

/** It does not go by what the column holds now, since a later row may hold anything. What does not fit is missing. */
function cleanValue(column: Column, stored: string): string {
  const text = `trim(${stored})`;
  // CAST lets a number in a question equal the same digits as text.
  if (isTextual(column)) return `CAST(nullif(${text}, '') AS TEXT)${column.ignoresCase ? " COLLATE NOCASE" : ""}`;
  if (column.sort === "date") return `CASE WHEN ${text} GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]*' THEN ${text} END`;
  // Every number sorts before any text.
  const unlessNumber = (cases: string) => `CASE WHEN +${stored} < '' THEN ${stored} ${cases} END`;
  if (column.sort === "flag") {
    const spelt = (words: string, truth: number) => `WHEN lower(${text}) IN (${words}) THEN ${truth}`;
    return unlessNumber(`${spelt("'1', 't', 'y', 'true', 'yes'", 1)} ${spelt("'0', 'f', 'n', 'false', 'no'", 0)}`);
  }
  // CAST alone would make 0 of "n/a" and 12 of "12 or so"; only a well-formed number equals its own cast. "1,25" is not 125.
  const digits = `replace(replace(rtrim(${text}, '%'), ',', ''), '$', '')`;
  const isGrouped = `${text} || '  ' NOT GLOB '*,??[^0-9]*'`;
  return unlessNumber(`WHEN CAST(${digits} AS NUMERIC) = ${digits} AND ${isGrouped} THEN CAST(${digits} AS NUMERIC)`);
}
