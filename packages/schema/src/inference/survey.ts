// Infers the schema of one version of a database. Types and keys are first guessed from samples, and then checked
// against all values of each column that a query uses.

import { measureEntry } from "../description/description.ts";
import { ambiguityOf, remedyFor } from "../description/remedy.ts";
import { chooseShownBy } from "../naming/shown-by.ts";
import { quoteIdentifier } from "../quoting.ts";
import { type Column, type ColumnName, type ColumnType, findNamed, isUnique, type Table } from "../schema.ts";
import type { Connection, StoredColumn } from "../source.ts";
import { conversionSql } from "../typed-value.ts";
import { judge } from "../types/judge.ts";
import { type Clues, PLAIN, shareOf } from "../types/judgement.ts";
import { type Scanned, scan } from "../types/scan.ts";
import { isNumeric } from "../types/sql-text.ts";
import { guessForeignKeys, type Keyed } from "./foreign-keys.ts";
import { indexBy } from "./index-by.ts";
import { chooseKey, type Uniqueness, uniquenessIn, uniquenessOf } from "./keys.ts";
import { proposeMeasures } from "./measures.ts";
import type { Outline } from "./outline.ts";
import { cellsOf, type Sample, sampleOf, sampleSize, varietyIn } from "./samples.ts";
import { guessUnitColumn, isCurrencyColumn } from "./unit-columns.ts";

export interface SurveyOptions {
  readonly asStored?: boolean;
  /** The description file's name. */
  readonly file?: string;
}

/** A table with its sample, and with the keys that the samples suggest. */
export interface Sampled extends Keyed {
  /** The sets of this table's columns that foreign keys refer to. */
  readonly referred: readonly (readonly string[])[];
}

export async function withKeys(
  connection: Connection,
  outlines: readonly Outline[],
  samples: ReadonlyMap<string, Sample>,
): Promise<Sampled[]> {
  const tablesWith = indexBy(outlines, ({ columns }) => columns.map(({ name }) => name));
  const keyed = outlines.map((table) => {
    const sample = samples.get(table.name);
    return { ...table, sample, key: chooseKey(table, sample, tablesWith) };
  });
  const guessed = await guessForeignKeys(connection, keyed);
  const linked = keyed.map((table) => ({
    ...table,
    foreignKeys: [...table.foreignKeys, ...(guessed.get(table.name) ?? [])],
  }));
  const referring = indexBy(
    linked.flatMap(({ foreignKeys }) => foreignKeys),
    ({ parent }) => [parent],
  );
  return linked.map((table) => {
    const keys = referring(table.name).filter(({ parent }) => parent === table.name);
    return {
      ...table,
      referred: [...new Map(keys.map(({ parentColumns }) => [idOf(parentColumns), parentColumns])).values()],
    };
  });
}

const idOf = (names: readonly string[]) => JSON.stringify(names.toSorted());

/** Caches the column types inferred from each table's sample, since a later `Survey` may reuse the samples. */
const judged = new WeakMap<Sampled, Map<string, Scanned | undefined>>();

export class Survey {
  readonly #byName: ReadonlyMap<string, Sampled>;
  readonly #scanned = new Map<StoredColumn, Scanned>();
  readonly #uniqueness = new Map<string, Uniqueness>();
  readonly #work = new Map<string, Promise<unknown>>();
  readonly #built = new Map<Sampled, Table>();

  /** `isFresh` is true if the samples were taken from the current version of the database. */
  constructor(
    readonly connection: Connection,
    readonly sampled: readonly Sampled[],
    readonly isFresh: boolean,
    readonly options: SurveyOptions,
  ) {
    this.#byName = new Map(sampled.map((table) => [table.name, table]));
  }

  /** The tables as inferred so far. Each `Table` object is reused until a scan or a key check updates it. */
  tables(): Table[] {
    return this.sampled.map((table) => {
      if (!this.#built.has(table)) this.#built.set(table, this.#build(table));
      return this.#built.get(table) as Table;
    });
  }

  /** Infers a column's type from all its values, and checks the keys that it is part of. */
  async examine({ table: tableName, column: columnName }: ColumnName): Promise<void> {
    const table = this.#byName.get(tableName) ?? findNamed(this.sampled, tableName);
    const column = table && findNamed(table.columns, columnName);
    if (!column) return;
    await this.#scan(table, column);
    for (const unique of this.#uniquesOf(table).filter((names) => names.includes(column.name))) {
      await this.#once(["unique", table.name, idOf(unique)], () => this.#checkUnique(table, unique));
    }
  }

  /** Runs a task once, however many callers ask. If it fails, the next caller tries again. */
  #once<T>(task: readonly string[], work: () => Promise<T>): Promise<T> {
    const id = JSON.stringify(task);
    if (!this.#work.has(id))
      this.#work.set(
        id,
        work().catch((error) => this.#work.delete(id) && Promise.reject(error)),
      );
    return this.#work.get(id) as Promise<T>;
  }

  async #scan(table: Sampled, column: StoredColumn): Promise<void> {
    if (this.options.asStored) return;
    await this.#once(["scan", table.name, column.name], async () => {
      const resample = () => sampleOf(this.connection, table, sampleSize(this.sampled));
      const sample = (this.isFresh && table.sample) || (await this.#once(["sample", table.name], resample));
      this.#scanned.set(
        column,
        await scan(this.connection, table, cellsOf(sample, column.name), this.#cluesOf(table, column)),
      );
      this.#built.delete(table);
    });
  }

  async #checkUnique(table: Sampled, names: readonly string[]): Promise<void> {
    const columns = table.columns.filter(({ name }) => names.includes(name));
    for (const column of columns) await this.#scan(table, column);
    const formats = columns.map((column) => this.#judgementOf(table, column).format);
    // Even a declared key needs checking if its values are trimmed or converted, which can make two of them equal.
    const isDeclared = isDeclaredUnique(table, names);
    if (isDeclared && formats.every(({ kind }) => kind === "plain" || kind === "cast")) return;
    const { engine } = this.connection;
    const values = columns.map(({ name, stored }, at) =>
      conversionSql({ sql: quoteIdentifier(name), stored, engine }, formats[at]),
    );
    const found = await uniquenessOf(this.connection, table, values);
    this.#uniqueness.set(table.name + idOf(names), isDeclared && found === "unique" ? "key" : found);
    this.#built.delete(table);
  }

  /** The sets of columns that are declared or guessed to be unique. The table's key comes first. */
  #uniquesOf(table: Sampled): (readonly string[])[] {
    const all = [table.key, table.primaryKey, ...table.uniques, ...table.referred].filter(({ length }) => length > 0);
    return all.filter((names, at) => all.findIndex((other) => idOf(other) === idOf(names)) === at);
  }

  #parentOf(table: Sampled, { name }: StoredColumn): [Sampled, StoredColumn] | undefined {
    const key = table.foreignKeys.find(({ columns }) => columns.includes(name));
    const parent = key && this.#byName.get(key.parent);
    const column = parent && findNamed(parent.columns, key.parentColumns[key.columns.indexOf(name)]);
    return column && [parent, column];
  }

  #cluesOf(table: Sampled, column: StoredColumn): Clues {
    const { name } = column;
    const setting = table.setting.columns.get(name);
    return {
      ...setting,
      type: setting?.type ?? this.#joinableType(table, column),
      engine: this.connection.engine,
      column,
      label: table.labels.get(name) as string,
      isKey: table.key.join() === name || table.referred.some((names) => names.includes(name)),
    };
  }

  /** The type in which a foreign key's column can be compared with the key that it refers to. */
  #joinableType(table: Sampled, column: StoredColumn): ColumnType | undefined {
    const parent = this.#parentOf(table, column);
    const type = parent && this.#fromSample(...parent)?.type;
    if (!parent || (type !== "code" && type !== "text")) return type;
    // A code is compared as a number if it is stored as one, and otherwise as text.
    const isNumber = type === "code" && isNumeric(parent[1].stored);
    return isNumber === isNumeric(column.stored) ? type : isNumber ? "number" : "text";
  }

  /** Infers a column's type from its sample. A recursive call through a cycle of foreign keys returns undefined. */
  #fromSample(table: Sampled, column: StoredColumn): Scanned | undefined {
    const known = judged.get(table) ?? new Map();
    if (known.has(column.name)) return known.get(column.name);
    judged.set(table, known.set(column.name, undefined));
    const cells = cellsOf(table.sample, column.name);
    let judgement = judge(cells, this.#cluesOf(table, column));
    const isCast = this.connection.engine !== "sqlite" && column.stored === "other";
    if (this.options.asStored && judgement.format.kind !== "plain" && !isCast) {
      const isNumber = isNumeric(column.stored) || shareOf(cells, ({ kind }) => kind === "number") > 0.5;
      judgement = { type: isNumber ? "number" : "text", format: PLAIN, fits: () => true };
    }
    known.set(column.name, judgement);
    return judgement;
  }

  #judgementOf(table: Sampled, column: StoredColumn): Scanned {
    return this.#scanned.get(column) ?? (this.#fromSample(table, column) as Scanned);
  }

  #buildColumn(table: Sampled, column: StoredColumn): Column {
    const { name, stored, isRequired } = column;
    const {
      label = table.labels.get(name) as string,
      synonyms = [],
      valueSynonyms = [],
    } = table.setting.columns.get(name) ?? {};
    const { type, format, misfits, doubt, unsortable, mayBeDays } = this.#judgementOf(table, column);
    const [, parent = column] = this.#parentOf(table, column) ?? [];
    const collation = parent.collation ?? (this.connection.engine === "sqlite" ? "BINARY" : undefined);
    const isCollated =
      parent.collation !== column.collation && (type === "text" || type === "code") && !isNumeric(stored);
    const { asStored, file } = this.options;
    const unitColumn = type === "number" && !asStored && this.#unitColumnOf(table, name);
    return {
      ...{ name, label, synonyms, type, stored, format, isRequired },
      ...(isCollated && collation && { collation }),
      ...(valueSynonyms.length > 0 && { valueSynonyms }),
      ...(misfits && { misfits }),
      ...(doubt && { ambiguity: ambiguityOf(table.name, name, doubt, file) }),
      ...(unsortable && !asStored && { unsortable: ambiguityOf(table.name, name, unsortable, file) }),
      ...(mayBeDays && !asStored && { mayBeDays: ambiguityOf(table.name, name, mayBeDays, file) }),
      ...(unitColumn && { unitColumn }),
    };
  }

  #unitColumnOf(table: Sampled, name: string): Column["unitColumn"] {
    const { unit, unitColumn: configured } = table.setting.columns.get(name) ?? {};
    const parents = table.foreignKeys.flatMap(({ parent }) => this.#byName.get(parent) ?? []);
    const column = configured && table.columns.find((other) => other.name === configured[0])?.name;
    const guessed = configured || unit ? undefined : guessUnitColumn(table, name, parents);
    const found = column ? { table: table.name, column, isCurrency: isCurrencyColumn(table, column) } : guessed;
    const remedy = `If they are all in one, then in ${remedyFor(table.name, name, ["unit_column: []"], this.options.file)}`;
    return found && { ...found, remedy };
  }

  #build(table: Sampled): Table {
    const { name, namespace, storedName, hidden, foreignKeys, setting } = table;
    const columns = table.columns.map((column) => this.#buildColumn(table, column));
    const uniqueness = (names: readonly string[]) =>
      this.#uniqueness.get(name + idOf(names)) ??
      (isDeclaredUnique(table, names) ? "key" : uniquenessIn(table.sample, names));
    const key = uniqueness(table.key) === "key" ? table.key : [];
    const uniques = this.#uniquesOf(table).filter((names) => names !== key && uniqueness(names) !== "repeated");
    const guessedLabels = columns.map((column) => ({ ...column, label: table.labels.get(column.name) as string }));
    const proposed = proposeMeasures(table.label, guessedLabels, table.sample).filter(
      (measure) => !setting.proposed.has(measureEntry(measure)) && !findNamed(setting.measures, measure.name),
    );
    const label = setting.label ?? table.label;
    return {
      ...{ name, label, synonyms: setting.synonyms ?? [], columns, hidden, key, uniques, foreignKeys },
      ...(namespace && { namespace }),
      ...(storedName && { storedName }),
      ...(key.length > 0 && !isDeclaredUnique(table, key) && { isKeyGuessed: true }),
      measures: [...setting.measures, ...proposed],
      shownBy: setting.shownBy?.length
        ? setting.shownBy
        : chooseShownBy({
            label: table.label,
            columns,
            key,
            foreignKeys,
            varietyOf: (name) => varietyIn(table.sample, name),
          }),
    };
  }
}

const isDeclaredUnique = ({ primaryKey, uniques }: Outline, names: readonly string[]) =>
  isUnique({ key: primaryKey, uniques }, names);
