// Carries the views and synonyms of release 0.1 into the description file, and into views that count as tables.
//   -- reads: price per page
//   CREATE VIEW book_unit_price (book, number) AS SELECT rowid, price / pages FROM books  ->  a measure of books
import { formatPlace, InputError, type Place } from "@espalier/io";
import {
  type Addition,
  addToDescription,
  findNamed,
  type Named,
  quoteIdentifier,
  type Schema,
  type Source,
  type Table,
  ValueIndex,
} from "@espalier/schema";
import { queryFromSql } from "@espalier/sql/from-sql";
import {
  NAME,
  type OlderView,
  partsOf,
  readViews,
  selfContained,
  soleTable,
  TABLE,
  tokensOf,
  unquoted,
} from "./views.ts";
import { columnsHolding, isCalled, meaningsOf, PARTIAL } from "./words.ts";

interface FileText {
  readonly text: string;
  readonly file?: string;
}

export interface OlderFiles {
  /** The contents of `views.sql` as release 0.1 generated it. `myViews` is the user's `my-views.sql`. */
  readonly views?: FileText;
  readonly myViews?: FileText;
  /** The rows of `my-synonyms.tsv`. */
  readonly synonyms?: readonly (Place & { readonly phrase: string; readonly means: string })[];
  /** A description file to add to. */
  readonly description?: FileText;
}

export interface Migrated {
  readonly description: string;
  /** SQL for the views that the description file cannot express. They read only the database's own tables. */
  readonly views: string;
  /** One warning for each view or synonym that could not be migrated unchanged. */
  readonly warnings: readonly string[];
}

/** Matches the names of generated views that need no migration, since query trees can express them directly. */
const DERIVED = /_(?:stored|by_year|by_month|whole_name)$|^value_name$/;
/** Matches the SQL with which release 0.1 cleaned a column, and captures the column. Column types now do that job. */
const CLEANED = /^(?:nullif\(trim\(|lower\(|CASE WHEN ltrim\(replace\(replace\()(?:nullif\(trim\()?t\.("(?:[^"]|"")+")/;
const COLUMN = `(?:nullif\\(trim\\()?(${NAME})\\.(${NAME})(?:\\), ''\\))?`;
const JOIN = new RegExp(`^${TABLE}\\s+join\\s+${TABLE}\\s+on\\s+${COLUMN}\\s*=\\s*${COLUMN}$`, "iu");

/** The names in a view's `-- reads:` comment. "Miles per gallon (mpg)" gives two, and a `{}` template gives none. */
const wordingsOf = ({ wording = "" }: OlderView) =>
  wording.includes("{")
    ? []
    : wording
        .toLowerCase()
        .split(/[(),]/)
        .map((part) => part.trim())
        .filter(Boolean);

const withoutAlias = (item = "") => item.replace(new RegExp(`\\s+as\\s+${NAME}$`, "iu"), "");
const columnIn = (value: string) => new RegExp(`^(?:${NAME}\\.)?(${NAME})$`, "u").exec(value)?.[1];

const orNothing = (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error));

class Migration {
  readonly additions: Addition[] = [];
  readonly kept: string[] = [];
  readonly warnings: string[] = [];
  /** Maps each view's wordings to their paths in the description file, since a synonym may refer to a wording. */
  readonly #paths = new Map<string, (readonly string[])[]>();

  constructor(
    private readonly source: Source,
    private readonly schema: Schema,
    private readonly views: ReadonlyMap<string, OlderView>,
  ) {}

  async view(view: OlderView, place: Place, isOwn: boolean): Promise<void> {
    const { items, from } = partsOf(view.select);
    const sole = soleTable(from, this.schema);
    const table = sole && !sole.where ? sole.table : undefined;
    const value = withoutAlias(items.at(-1));
    const plain = columnIn(value) ?? CLEANED.exec(value)?.[1];
    const column = findNamed(table?.columns ?? [], unquoted(plain ?? ""));
    const isLink = view.columns[1] === "same" || this.#tableOf(view.columns[1] ?? "") !== undefined;
    const isOfRows = items.length === 2 && !isLink && table === this.#tableOf(view.columns[0])?.table;

    if (table && items.length === 1) return this.#name([table.name], view, table);
    if (table && column && isOfRows) return this.#name([table.name, "columns", column.name], view, column);
    if (!isOwn && table?.hidden.includes(unquoted(plain ?? ""))) {
      const problem = `${table.name}.${unquoted(plain ?? "")} looks like a secret, and is now hidden.`;
      return this.#warn(place, `${problem} To ask about it, give it "hidden: false" in the description file.`);
    }
    if (isLink && this.#foreignKey(view, from)) return;
    // The remaining generated links are composite or padded keys, which the schema already has.
    if (!isOwn && view.name.endsWith("_link") && /^main\.".*" t JOIN /.test(from)) return;
    if (table && isOfRows && (await this.#measure(view, table, value, sole?.alias))) return;
    await this.#keep(view, place);
  }

  async synonym(phrase: string, means: string, place: Place, index: ValueIndex): Promise<void> {
    const meanings = meaningsOf(means, this.schema).filter(({ via }) => !via);
    const least = meanings[0]?.cost ?? Infinity;
    const best = meanings.filter(({ cost }) => cost === least);
    const pathsOf = () =>
      best.map(({ table, member }) => [
        table.name,
        ...(member ? [member.type ? "columns" : "measures", member.name] : []),
      ]);
    const valueMatches = least < PARTIAL && !meanings[0].isVerb ? [] : await columnsHolding(means, index);
    const named = this.#paths.get(means.toLowerCase()) ?? (valueMatches.length > 0 ? [] : pathsOf());
    for (const path of named) {
      // Write the measure's formula too, since a measure that was only proposed is not in the file yet.
      const formula =
        path[1] === "measures" && findNamed(findNamed(this.schema.tables, path[0])?.measures ?? [], path[2])?.formula;
      if (formula) this.additions.push({ path: [...path, "formula"], value: formula });
      this.additions.push({ path: [...path, "synonyms"], value: [phrase.toLowerCase()] });
    }
    const values = named.length > 0 ? [] : valueMatches.filter(({ column }) => column !== undefined);
    for (const {
      table,
      column = "",
      values: [value],
    } of values)
      this.additions.push({ path: [table, "columns", column, "values", value.trim()], value: [phrase] });
    if (named.length + values.length === 0)
      this.#warn(place, `"${means}" is no table, column or value of one column, so "${phrase}" was left out.`);
  }

  #warn(place: Place, message: string): void {
    this.warnings.push(`${formatPlace(place)}: ${message}`);
  }

  /** The table behind a one-column view, and the SQL expression that identifies one of its rows under the alias `t`. */
  #tableOf(kind: string): { table: Table; row: string } | undefined {
    const view = this.views.get(kind.toLowerCase());
    if (view?.columns.length !== 1) {
      const table = this.schema.tables.find((own) => isCalled(own, kind));
      return table && !/^(?:number|id|year|date|flag|text|prose)$/.test(kind) ? { table, row: "t.rowid" } : undefined;
    }
    const { items, from } = partsOf(view.select);
    const table = soleTable(from, this.schema)?.table;
    const column = columnIn(withoutAlias(items[0]));
    return table && { table, row: column ? `t.${column}` : items[0] };
  }

  /** Adds a view's wordings as synonyms at `path`. If the entry is new, the first wording becomes its name. */
  #name(path: readonly string[], view: OlderView, known?: Named): void {
    const wordings = wordingsOf(view);
    for (const words of wordings) this.#paths.set(words, [...(this.#paths.get(words) ?? []), path]);
    if (!known && wordings.length > 0) this.additions.push({ path: [...path, "name"], value: wordings[0] });
    const synonyms = known ? wordings.filter((words) => !isCalled(known, words)) : wordings.slice(1);
    if (synonyms.length > 0) this.additions.push({ path: [...path, "synonyms"], value: synonyms });
  }

  /** Migrates a view that joins one column to another as a foreign key. Returns whether the view was of that kind. */
  #foreignKey(view: OlderView, from: string): boolean {
    const [, first, firstAlias = first, second, secondAlias = second, ...sides] = (JOIN.exec(from) ?? []).map(
      (name) => name && unquoted(name),
    );
    const ends = [
      [first, firstAlias],
      [second, secondAlias],
    ].map(([name = "", alias]) => {
      const table = findNamed(this.schema.tables, name);
      return { table, alias, column: findNamed(table?.columns ?? [], sides[sides[0] === alias ? 1 : 3] ?? "") };
    });
    const [child, parent] =
      unquoted(partsOf(view.select).items[0].split(".")[0]) === secondAlias ? ends.toReversed() : ends;
    if (!child.table || !child.column || !parent.table || !parent.column) return false;
    const key = { column: child.column.name, table: parent.table.name, key: parent.column.name };
    const isKnown = child.table.foreignKeys.some(
      ({ columns, parent: other }) => columns.join() === key.column && other === key.table,
    );
    if (!isKnown) this.additions.push({ path: [child.table.name, "foreign_keys"], value: [key] });
    this.#name([child.table.name, "columns", key.column], view, child.column);
    return true;
  }

  /** Migrates a formula over one row as a measure, if a query tree gives the same values. Returns whether it did. */
  async #measure(view: OlderView, table: Table, value: string, alias?: string): Promise<boolean> {
    const formula = tokensOf(value)
      .map((token) => (token.startsWith(`${alias}.`) ? token.slice(`${alias}.`.length) : token))
      .join("");
    const name = (wordingsOf(view)[0] ?? view.name).replace(/[^\p{L}\d]+/gu, "_");
    const query = await queryFromSql(`SELECT ${formula} FROM ${quoteIdentifier(table.name)}`, this.source, {
      byRowsAlone: true,
    }).catch(orNothing);
    if (query?.kind !== "query" || findNamed([...table.columns, ...table.measures], name)) return false;
    this.additions.push({ path: [table.name, "measures", name, "formula"], value: formula });
    this.#name([table.name, "measures", name], view);
    return true;
  }

  /** Keeps a view as a table of its own, with keys in place of its row references so that it can be joined. */
  async #keep(view: OlderView, place: Place): Promise<void> {
    const isTaken = findNamed(this.schema.tables, view.name) !== undefined;
    const name = isTaken ? `my_${view.name}` : view.name;
    const owners = view.columns.map((column) => this.#tableOf(column === "same" ? view.columns[0] : column));
    const word = (wordingsOf(view)[0] ?? "value").replace(/[^\p{L}\d]+/gu, "_");
    const keys: Addition[] = [];
    const [shown, joins] = [[] as string[], [] as string[]];
    for (const [at, owner] of owners.entries()) {
      const [own, alias] = [`v.${quoteIdentifier(view.columns[at])}`, `t${at}`];
      if (!owner || owner.table.key.length === 0) {
        shown.push(`${own} AS ${quoteIdentifier(at > 0 ? word : view.columns[at])}`);
        continue;
      }
      const { table, row } = owner;
      const columns = table.key.map((key) => (at > 0 ? `${word}_${key}` : key));
      shown.push(
        ...table.key.map((key, part) => `${alias}.${quoteIdentifier(key)} AS ${quoteIdentifier(columns[part])}`),
      );
      joins.push(`JOIN main.${quoteIdentifier(table.name)} ${alias} ON ${row.replace(/\bt\./g, `${alias}.`)} = ${own}`);
      keys.push({ path: [name, "foreign_keys"], value: [{ column: columns, table: table.name, key: table.key }] });
    }
    const select = selfContained(
      `SELECT ${shown.join(", ")} FROM ${quoteIdentifier(view.name)} v ${joins.join(" ")}`.trim(),
      this.views,
    );
    try {
      await this.source.rows(`SELECT 1 FROM (${select}) WHERE 0`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.#warn(place, `the view ${view.name} was left out: ${error.problem}`);
    }
    this.kept.push(`CREATE VIEW ${quoteIdentifier(name)} AS ${select};\n`);
    this.additions.push(...keys);
    this.#name(view.columns.length === 2 && !owners[1] ? [name, "columns", word] : [name], view);
    const replaced = owners.length === 1 ? owners[0]?.table : undefined;
    if (replaced && wordingsOf(view).some((words) => isCalled(replaced, words)))
      this.#warn(
        place,
        `the view ${view.name} is now a table beside ${replaced.name}, and no longer limits it. To do so, write a view called ${replaced.name}.`,
      );
  }
}

/** Converts the views and synonyms of release 0.1. `source` must have been opened without those views. */
export async function migrate(files: OlderFiles, source: Source): Promise<Migrated> {
  const [generated, own] = [files.views, files.myViews].map((file) => readViews(file?.text));
  const views = new Map([...generated.views, ...own.views]);
  const migration = new Migration(source, await source.schema(), views);
  const { additions, kept, warnings } = migration;
  for (const line of own.unread)
    warnings.push(
      `${formatPlace({ file: files.myViews?.file, line })}: this is no CREATE VIEW statement, and was left out.`,
    );
  for (const [name, view] of views) {
    const isOwn = own.views.has(name);
    const place = { file: (isOwn ? files.myViews : files.views)?.file, line: view.line };
    if (view.wording !== undefined && (isOwn || !DERIVED.test(name))) await migration.view(view, place, isOwn);
  }
  const index = new ValueIndex(source);
  for (const { phrase, means, ...place } of files.synonyms ?? []) await migration.synonym(phrase, means, place, index);
  const description = files.description ?? { text: "" };
  return {
    description: additions.length > 0 ? await addToDescription(additions, description) : description.text,
    views: kept.join(""),
    warnings,
  };
}
