// Guesses undeclared foreign keys: columns that are named after another table and hold that table's key values.
// Example: orders.billing_customer_id (7, 9) is taken to refer to customers.id (7, 8, 9).
import { foreignKeyEntry } from "../description/description.ts";
import { arePeople } from "../naming/shown-by.ts";
import { quoteIdentifier, tableSql } from "../quoting.ts";
import type { ForeignKey } from "../schema.ts";
import type { Connection, StoredColumn } from "../source.ts";
import { type Cell, isInformative } from "../types/judgement.ts";
import { cellOf, cellSql } from "../types/scan.ts";
import { isNumeric, literal, textOf } from "../types/sql-text.ts";
import { indexBy } from "./index-by.ts";
import { looksUnique, restOf } from "./keys.ts";
import type { Outline } from "./outline.ts";
import { type Sample, tuplesOf, unlessInputError, VIEW_TIME_MS } from "./samples.ts";

export interface Keyed extends Outline {
  readonly key: readonly string[];
  readonly sample?: Sample;
}

interface Target {
  readonly parent: Keyed;
  readonly parentColumns: readonly string[];
}

interface Candidate extends Target {
  readonly child: Keyed;
  readonly columns: readonly string[];
  /** Whether the column's name clearly marks a foreign key, as `customer_id` does and `customer` does not. */
  readonly isClear: boolean;
}

/** At most this many of a column's values are looked up in the table that it may refer to. */
const PROBES = 20;
const MOST_TARGETS = 4;
/** The share of looked-up values that the parent table must hold, for a candidate with `isClear` and without. */
const [CLEAR_OVERLAP, OVERLAP] = [0.5, 0.8];
const KEY_WORD = / (?:id|code|key|number|ref|fk|uuid|sku)$/;
const SUPERIOR = /^(?:(?:manager|supervisor) id|reports to(?: id)?)$/;

/** Returns the guessed foreign keys, by table name. Runs at most one query for each referenced key. */
export async function guessForeignKeys(
  connection: Connection,
  tables: readonly Keyed[],
): Promise<Map<string, ForeignKey[]>> {
  const candidates = candidatesOf(tables);
  const idOf = ({ parent, parentColumns }: Target) => JSON.stringify([parent.name, parentColumns]);
  const sharing = indexBy(candidates, (candidate) => [idOf(candidate)]);
  const found = new Map<string, Set<string>>();
  const guessed = new Map(tables.map(({ name }) => [name, [] as ForeignKey[]]));
  for (const candidate of candidates) {
    const { child, columns, parent, parentColumns, isClear } = candidate;
    const keys = guessed.get(child.name) as ForeignKey[];
    if (keys.some((key) => key.columns.join() === columns.join())) continue;
    const id = idOf(candidate);
    if (!found.has(id)) found.set(id, await lookUp(connection, candidate, sharing(id).flatMap(probesOf)));
    const probes = probesOf(candidate).map((probe) => comparable(probe, candidate));
    const overlap = probes.filter((probe) => found.get(id)?.has(probe)).length / probes.length;
    // Blobs are not looked up, and an empty table has nothing to look up.
    const isUntested = probes.length === 0 || columnsOf(parent, parentColumns).some(({ stored }) => stored === "blob");
    const isAlike = columnsOf(child, columns)[0].stored === columnsOf(parent, parentColumns)[0].stored;
    if (overlap >= (isClear ? CLEAR_OVERLAP : OVERLAP) || (isUntested && isClear && isAlike)) {
      keys.push({ columns, parent: parent.name, parentColumns, isGuessed: true });
    }
  }
  return guessed;
}

/** Lists the possible foreign keys that the column names suggest, the likeliest first. */
function candidatesOf(all: readonly Keyed[]): Candidate[] {
  const tables = all.toSorted((a, b) => Number(a.isView) - Number(b.isView));
  const [byName, byLabel] = [indexBy(tables, ({ name }) => [name]), indexBy(tables, ({ label }) => [label])];
  const byHead = indexBy(tables, ({ label }) => label.split(" ").slice(-1));
  /** The tables whose label is a suffix of the phrase, the longest label first. */
  const calledAfter = (phrase: string) =>
    phrase.split(" ").flatMap((_, at, words) => byLabel(words.slice(at).join(" ")));
  // Whether a table's key is not named after another table. `profiles.user_id` refers to `users`, so other `user_id`
  // columns should not refer to `profiles`.
  const ownsKey = (table: Keyed) =>
    calledAfter(table.labels.get(table.key[0])?.replace(KEY_WORD, "") ?? "").every((other) => other === table);
  const byKey = indexBy(
    tables.filter((table) => table.key.length > 1 || (table.key.length === 1 && ownsKey(table))),
    ({ key }) => [key[0]],
  );
  const declared = indexBy(
    tables.flatMap(({ foreignKeys }) => foreignKeys.filter(({ columns }) => columns.length === 1)),
    ({ columns }) => columns,
  );
  const keyOf = (parent: Keyed): Target[] => (parent.key.length === 1 ? [{ parent, parentColumns: parent.key }] : []);
  const columnCalled = (parent: Keyed, ...rests: string[]): Target[] =>
    parent.columns
      .filter(({ name }) => rests.includes(restOf(parent, name)) && looksUnique(parent.sample, [name]))
      .map(({ name }) => ({ parent, parentColumns: [name] }));

  function targetsOf(child: Keyed, column: string): Omit<Candidate, "child" | "columns">[] {
    const label = child.labels.get(column) as string;
    const stem = label.replace(KEY_WORD, "").replace(/ name$/, "");
    const isClear = KEY_WORD.test(label);
    const isOwnKey = child.key.join() === column;
    const isDistinctive = label.includes(" ") || /^(?!uu|gu).+(?:id|no)$/.test(label);
    const holdsText = child.sample?.columns.get(column)?.some((cell) => cell?.kind === "text");
    // "home team" may hold a team's name, but "goals per game" holds no game.
    const exact = isClear || holdsText ? calledAfter(stem) : byLabel(stem);
    // With no table called "order", `order_id` may refer to the only table whose name ends in it, such as
    // `sales_orders`.
    const isShort = exact.length === 0 && isClear && !isOwnKey && byHead(stem).length === 1;
    const named = (isShort ? byHead(stem).filter((parent) => parent !== child) : exact).filter(
      (parent) => parent !== child || stem !== child.label,
    );
    const ofView = child.isView
      ? [
          ...declared(column).flatMap(({ parent, parentColumns }) =>
            byName(parent).map((each) => ({ parent: each, parentColumns })),
          ),
          ...calledAfter(child.label)
            .flatMap(keyOf)
            .filter(({ parentColumns }) => parentColumns[0] === column),
        ]
      : [];
    const targets = [
      ...named.flatMap((parent) =>
        isClear
          ? [...columnCalled(parent, label.slice(stem.length + 1)), ...keyOf(parent)]
          : [...keyOf(parent), ...columnCalled(parent, "name", "")],
      ),
      ...(isDistinctive && !isOwnKey ? byKey(column).slice(0, MOST_TARGETS).flatMap(keyOf) : []),
      ...(label === "parent id" || (SUPERIOR.test(label) && arePeople(child.label, child.labels.values()))
        ? keyOf(child)
        : []),
      ...(isDistinctive || isOwnKey ? ofView : []),
    ];
    return targets
      .filter(({ parent, parentColumns }) => parent !== child || parentColumns[0] !== column)
      .slice(0, MOST_TARGETS)
      .map((target) => ({ ...target, isClear }));
  }

  return tables.flatMap((child) => {
    const own = indexBy(child.columns, ({ name }) => [name]);
    const taken = child.foreignKeys.flatMap(({ columns }) => columns);
    const single = child.columns.flatMap(({ name }) =>
      targetsOf(child, name).map((target) => ({ ...target, columns: [name] })),
    );
    const composite = child.columns
      .flatMap(({ name }) => byKey(name).filter(({ key }) => key.length > 1))
      .map((parent) => ({
        parent,
        parentColumns: parent.key,
        columns: parent.key.flatMap((name) => own(name)[0]?.name ?? []),
        isClear: false,
      }))
      .filter(
        ({ parent, columns }) =>
          columns.length === parent.key.length && columns.toSorted().join() !== child.key.toSorted().join(),
      )
      .slice(0, MOST_TARGETS);
    return [...single, ...composite]
      .filter(
        (each) =>
          !each.columns.every((name) => taken.includes(name)) && !child.setting.proposed.has(foreignKeyEntry(each)),
      )
      .map((each) => ({ ...each, child }));
  });
}

const columnsOf = (table: Outline, names: readonly string[]) =>
  names.map((name) => table.columns.find((column) => column.name === name) as StoredColumn);

function probesOf({ child, columns }: Candidate): Cell[][] {
  const tuples = tuplesOf(child.sample, columns).filter(
    (tuple): tuple is Cell[] => tuple?.every(isInformative) ?? false,
  );
  const different = [...new Map(tuples.map((tuple) => [tuple.map(({ text }) => text).join("\0"), tuple])).values()];
  return different.filter((_, at) => at % Math.ceil(different.length / PROBES) === 0);
}

/** Joins a tuple into one string for comparison, normalised by the type and collation of the parent's key. */
function comparable(tuple: readonly Cell[], { parent, parentColumns }: Target): string {
  const texts = columnsOf(parent, parentColumns).map(({ stored, collation }, at) => {
    const text = tuple[at].text.trim();
    if (isNumeric(stored)) return text.replace(/^0+(?=\d)|\.0+$/g, "");
    return /nocase/i.test(collation ?? "") ? text.toLowerCase() : text;
  });
  return texts.join("\0");
}

/** Collects key values that exist in the parent table: those in its sample, and any `probes` that a query finds. */
async function lookUp(connection: Connection, target: Target, probes: readonly Cell[][]): Promise<Set<string>> {
  const { engine } = connection;
  const { parent, parentColumns } = target;
  const found = new Set(
    tuplesOf(parent.sample, parentColumns).flatMap((tuple) => (tuple ? comparable(tuple, target) : [])),
  );
  const missing = probes.map((probe) => comparable(probe, target)).filter((probe) => !found.has(probe));
  const columns = columnsOf(parent, parentColumns).map(({ name, stored }) => ({
    sql: quoteIdentifier(name),
    stored,
    engine,
  }));
  if (
    !parent.sample ||
    parent.sample.isWhole ||
    missing.length === 0 ||
    columns.some(({ stored }) => stored === "blob")
  )
    return found;

  const tests = columns.map((column, at) => {
    const texts = [...new Set(missing.map((probe) => probe.split("\0")[at]))];
    if (isNumeric(column.stored))
      return `${column.sql} IN (${["NULL", ...texts.filter((text) => /^-?\d{1,18}$/.test(text))].join(", ")})`;
    const text = column.stored === "text" ? textOf(column) : `CAST(${column.sql} AS TEXT)`;
    return `${text} IN (${texts.map((each) => literal(each, engine)).join(", ")})`;
  });
  const most = missing.length * PROBES;
  const sql = `SELECT DISTINCT ${columns.map(cellSql).join(", ")} FROM ${tableSql(parent)} WHERE ${tests.join(" AND ")} LIMIT ${most}`;
  const rows = await connection.rows(sql, most, parent.isView ? VIEW_TIME_MS : undefined).catch(unlessInputError);
  for (const row of rows ?? [])
    found.add(
      comparable(
        columns.map(({ stored }, at) => cellOf(row[at] ?? "", stored, engine, 1)),
        target,
      ),
    );
  return found;
}
