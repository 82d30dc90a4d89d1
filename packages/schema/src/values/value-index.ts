// Finds the spans of a question that name a database's values, with an in-memory index that follows database changes.

import { InputError } from "@espalier/io";
import pLimit from "p-limit";
import { spellingsOf } from "../relations/name-index.ts";
import type { Schema, Table } from "../schema.ts";
import type { Source } from "../source.ts";
import { type FieldMatch, MAX_SPAN_WORDS, matchValues, type ValueMatch } from "./matching.ts";
import { synonymsIn } from "./synonyms.ts";
import { TableReader } from "./table-reader.ts";
import { MAX_VALUE_LENGTH, ValueQueries } from "./value-queries.ts";
import { type Capacity, type Field, ValueStore } from "./value-store.ts";
import { wordsIn } from "./words.ts";

export type ValueIndexOptions = Partial<Capacity>;

/** A column, or a table's row names, in which a look-up may miss a value. */
export interface ValueGap {
  readonly table: string;
  readonly column?: string;
  /** Which matches are still sure to be found. */
  readonly finds: "exact" | "none";
  readonly reason: string;
}

const MAX_QUESTION_WORDS = 250;
const MAX_QUESTION_LENGTH = 20_000;
/** The most columns read in one query. Engines allow only one or two thousand columns in a result. */
const FIELDS_IN_A_QUERY = 100;
/** How long a look-up waits for new tables to be read. Reading then continues in the background. */
const FIRST_WAIT_MS = 1000;

export class ValueIndex {
  readonly #capacity: Capacity;
  #store: ValueStore;
  /**
   * The readers, keyed by the table and columns that each reads, so that a schema change replaces only those affected.
   */
  #readers = new Map<string, TableReader>();
  #schema: Schema | undefined;
  #version = "";
  /** Runs look-ups and pages of background reading one at a time. */
  readonly #inTurn = pLimit(1);
  #isInBackground = false;

  /** Nothing is read until the first look-up. Closing the source ends any reading in the background. */
  constructor(
    private readonly source: Source,
    { maxValues = 3_000_000, maxWorded = 1_000_000 }: ValueIndexOptions = {},
  ) {
    this.#capacity = { maxValues, maxWorded };
    this.#store = new ValueStore(this.#capacity);
  }

  /** Finds the values that spans of a question may name, the best match first. Spans may overlap. */
  async lookUp(question: string): Promise<ValueMatch[]> {
    if (question.length > MAX_QUESTION_LENGTH || wordsIn(question).length > MAX_QUESTION_WORDS) {
      const problem = `the question has over ${MAX_QUESTION_WORDS} words, or ${MAX_QUESTION_LENGTH} characters.`;
      throw new InputError(problem, { remedy: "Ask a shorter one." });
    }
    const matches = await this.#inTurn(async () => {
      const deadline = performance.now() + FIRST_WAIT_MS;
      const added = await this.#catchUp(true);
      await readUntil(deadline, added);
      return [...synonymsIn(question, this.#schema as Schema), ...(await this.#match(question))];
    });
    void this.#readInBackground();
    return matches;
  }

  /** Finishes reading all tables, after which matches no longer depend on timing. */
  async ready(): Promise<void> {
    await this.#inTurn(async () => {
      // Finish any read under way, then check for changes, since that read may have begun before the last change.
      await readUntil(Infinity, [...this.#readers.values()]);
      await this.#catchUp(false);
      await readUntil(Infinity, [...this.#readers.values()]);
    });
  }

  /**
   * A column's distinct values, sorted, as far as `lookUp` or `ready` has read them. Undefined if the column has more
   * than `most`, or if its values are not indexed.
   */
  valuesOf(table: string, column: string, most: number): readonly string[] | undefined {
    for (const reader of this.#readers.values()) {
      if (reader.fields[0].table !== table) continue;
      const field = reader.fields.find(({ columns }) => columns.length === 1 && columns[0] === column);
      if (!field) continue;
      if (field.seen > most || reader.prose.has(field) || reader.overfull.has(field) || reader.readFailure) break;
      const values = this.#store.valuesIn(field);
      if (values.length <= most) return values.map((value) => this.#store.textOf(value)).sort();
    }
    return undefined;
  }

  /** Lists the columns in which a look-up may currently miss a value, each with the reason. */
  gaps(): ValueGap[] {
    return [...this.#readers.values()].flatMap((reader) => {
      const unsure = reader.unsureAt(this.#version);
      const gapOf = (field: Field): [ValueGap["finds"], string] | undefined => {
        if (reader.prose.has(field)) return ["none", "it holds prose."];
        if (unsure.includes(field) && reader.searchFailure) return ["none", reader.searchFailure.problem];
        if (reader.overfull.has(field) || field.lacksWords) return ["exact", "it has too many distinct values."];
        if (unsure.includes(field)) return ["exact", reader.readFailure?.problem ?? "it is yet to be read in full."];
        return undefined;
      };
      return reader.fields.flatMap((field) => {
        const gap = gapOf(field);
        const column = field.columns.length === 1 ? { column: field.columns[0] } : {};
        return gap ? [{ table: field.table, ...column, finds: gap[0], reason: gap[1] }] : [];
      });
    });
  }

  /** Brings the readers up to date with the database, and gives those that it added. */
  async #catchUp(mayRest: boolean): Promise<TableReader[]> {
    const version = await this.source.version();
    const schema = await this.source.schema();
    if (version !== this.#version && this.#isMostlyDeleted()) {
      [this.#store, this.#readers, this.#schema] = [new ValueStore(this.#capacity), new Map(), undefined];
    }
    const added = schema === this.#schema ? [] : this.#follow(schema);
    [this.#version, this.#schema] = [version, schema];
    for (const reader of this.#readers.values()) await reader.catchUp(version, mayRest);
    return added;
  }

  /**
   * Whether to rebuild the store, which never frees a value: true once over a third of its values have been deleted.
   */
  #isMostlyDeleted(): boolean {
    const readers = [...this.#readers.values()];
    const kept = readers.flatMap((reader) =>
      reader.fields.map(({ size, seen }) => (reader.isReading || reader.readFailure ? size : seen)),
    );
    const waste = kept.reduce((left, count) => left - count, this.#store.size);
    return waste > Math.max(this.#store.size / 3, this.#capacity.maxValues / 100);
  }

  #follow(schema: Schema): TableReader[] {
    const [before, added] = [this.#readers, [] as TableReader[]];
    this.#readers = new Map();
    for (const table of schema.tables) {
      const names = fieldsOf(table);
      for (let at = 0; at < names.length; at += FIELDS_IN_A_QUERY) {
        const some = names.slice(at, at + FIELDS_IN_A_QUERY);
        const key = JSON.stringify([table.namespace, table.storedName, table.key, some]);
        let reader = before.get(key);
        if (!before.delete(key) || !reader) {
          const fields = some.map((name) => this.#store.addField(name));
          reader = new TableReader(fields, new ValueQueries(this.source, table), this.#store);
          added.push(reader);
        }
        this.#readers.set(key, reader);
      }
    }
    for (const { fields } of before.values()) for (const field of fields) field.liveFrom = Infinity;
    return added;
  }

  /**
   * Matches from the store. For a column that is not fully read, it also queries the database, to add new values and
   * drop deleted ones.
   */
  async #match(question: string): Promise<ValueMatch[]> {
    const held = matchValues(question, this.#store);
    const confirmed = new Map<Field, readonly string[]>();
    let spans: string[] | undefined;
    for (const reader of this.#readers.values()) {
      const fields = reader.unsureAt(this.#version);
      if (fields.length === 0) continue;
      spans ??= spansOf(question);
      if (spans.length === 0) break;
      const matched = (field: Field) => held.flatMap((each) => (each.field === field ? each.match.values : []));
      const texts = fields.map((field) => [...(spans as string[]), ...matched(field).map(withoutPadding)]);
      const found = await reader.search(
        fields,
        texts.map((each) => each.filter(isWritable)),
      );
      for (const [at, values] of found?.entries() ?? []) confirmed.set(fields[at], values);
    }
    const stillThere = ({ field, match }: FieldMatch) => {
      const values = match.values.filter((value) => confirmed.get(field)?.includes(value) ?? true);
      return values.length > 0 ? [{ ...match, values }] : [];
    };
    return (confirmed.size > 0 ? matchValues(question, this.#store) : held).flatMap(stillThere);
  }

  /**
   * Reads the remaining pages. Stops at the first failure, since the source may be closed. The next look-up restarts
   * it.
   */
  async #readInBackground(): Promise<void> {
    if (this.#isInBackground) return;
    this.#isInBackground = true;
    const readPage = async () => {
      const reader = [...this.#readers.values()].find(({ isReading }) => isReading);
      await reader?.step();
      return reader !== undefined && !reader.readFailure;
    };
    while (await this.#inTurn(readPage).catch(() => false));
    this.#isInBackground = false;
  }
}

/** Reads pages until all readers finish or the deadline passes. Readers alternate, so small tables finish first. */
async function readUntil(deadline: number, readers: readonly TableReader[]): Promise<void> {
  const queue = readers.filter(({ isReading }) => isReading);
  for (let reader = queue.shift(); reader && performance.now() < deadline; reader = queue.shift()) {
    await reader.step();
    if (reader.isReading) queue.push(reader);
  }
}

/**
 * The columns, and full names, whose values are indexed. Integer keys are left out, since any number in a question
 * would match one.
 */
function fieldsOf({ name: table, columns, shownBy, key, foreignKeys }: Table) {
  const keys = [key, ...foreignKeys.map((foreignKey) => foreignKey.columns)].flat();
  const texts = columns
    .filter(({ type }) => type === "text" || type === "code")
    .filter(({ name, stored }) => stored !== "integer" || !keys.includes(name))
    .map(({ name }) => name);
  const isOneName = shownBy.length === 1;
  const fields = texts.map((name) => ({ table, columns: [name], namesRow: isOneName && name === shownBy[0] }));
  const hasFullName = !isOneName && shownBy.every((name) => texts.includes(name));
  return hasFullName ? [...fields, { table, columns: [...shownBy], namesRow: true }] : fields;
}

/** Trims spaces but no other whitespace, as SQL's `trim` does. */
const withoutPadding = (text: string) => text.replace(/^ +| +$/g, "");

/** Whether a text can be put in a query. No engine accepts a NUL or half a surrogate pair. */
const isWritable = (text: string) => !/[\0\p{Cs}]/u.test(text);

/** The spans of up to `MAX_SPAN_WORDS` words in a question, each with and without the punctuation at its ends. */
function spansOf(question: string): string[] {
  const words = wordsIn(question);
  const isPunctuation = (at: number) => /\p{P}/u.test(question[at] ?? "");
  const spans = words.flatMap(({ start }, first) =>
    words.slice(first, first + MAX_SPAN_WORDS).flatMap(({ end }) => {
      const starts = isPunctuation(start - 1) ? [start, start - 1] : [start];
      const ends = isPunctuation(end) ? [end, end + 1] : [end];
      return starts.flatMap((from) => ends.map((to) => question.slice(from, to)));
    }),
  );
  // An engine may fold the case of ASCII letters only, so other spans are tried in each usual capitalisation.
  const spelt = spans.flatMap((span) => (/\P{ASCII}/u.test(span) ? spellingsOf(span) : span));
  return [...new Set(spelt)].filter((span) => span.length <= MAX_VALUE_LENGTH && isWritable(span));
}
