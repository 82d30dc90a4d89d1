// Keeps the values of one table in the store, by reading them a page at a time so that other queries can run between.
import { InputError } from "@espalier/io";
import type { Value } from "../relations/database.ts";
import { MAX_VALUE_LENGTH, type Page, type ValueQueries } from "./value-queries.ts";
import type { Field, ValueStore } from "./value-store.ts";

/** The rows in a table's first page. A table with fewer is read again in full after every change. */
const FIRST_PAGE_ROWS = 5000;
const PAGE_CELLS = 100_000;
/** The most distinct values read from a column whose table has no key to page by, since they come in one result. */
const MAX_UNPAGED = 250_000;
/** A column is prose if most of its values have more words than this. */
const PROSE_WORDS = 20;
/** After reading a table, wait this many times as long as that took before reading it again, to limit database load. */
const REST = 10;

const isProse = (text: string) => text.length > MAX_VALUE_LENGTH || text.split(" ").length > PROSE_WORDS;

/** Turns a query's error into a value, so that one broken or slow view does not stop the reading of other tables. */
function asFailure(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

export class TableReader {
  readonly prose = new Set<Field>();
  /** The fields with more distinct values than could be stored. */
  readonly overfull = new Set<Field>();
  /** The errors, if any, from the last read of the table and from the last direct search of the database. */
  readFailure: InputError | undefined;
  searchFailure: InputError | undefined;
  /** The database's version when the last completed read of the table began. */
  #version: string | undefined;
  #pass: AsyncGenerator<void> | undefined;
  #isSmall = true;
  #lastKey: Value | undefined;
  #busyMs = 0;
  #restsUntil = 0;
  #searchRestsUntil = 0;

  constructor(
    readonly fields: readonly Field[],
    private readonly queries: ValueQueries,
    private readonly store: ValueStore,
  ) {}

  get isReading(): boolean {
    return this.#pass !== undefined;
  }

  /** The fields whose values in the store may be incomplete, or out of date for this version of the database. */
  unsureAt(version: string): Field[] {
    return this.fields.filter(
      (field) => !this.prose.has(field) && (this.#version !== version || this.overfull.has(field)),
    );
  }

  /**
   * Does the quick part of catching up with a change: reads a small table whole, or the first or newest rows of a large
   * one.
   */
  async catchUp(version: string, mayRest = true): Promise<void> {
    if (this.#version === version) return;
    const isResting = mayRest && performance.now() < this.#restsUntil;
    if (!this.isReading && (!isResting || (this.#isSmall && !this.readFailure))) {
      this.#pass = this.#read(version);
      if (this.#isSmall) return this.step();
    }
    if (this.#lastKey === undefined || this.readFailure) return;
    const added = await this.#readPage(FIRST_PAGE_ROWS, this.#lastKey).catch(asFailure);
    if (!(added instanceof InputError)) this.#lastKey = added.last;
  }

  /** Reads the next page of the table, if a read is under way. If it fails, look-ups query the database directly. */
  async step(): Promise<void> {
    const [pass, start] = [this.#pass, performance.now()];
    if (!pass) return;
    this.#pass = undefined;
    const next = await pass.next().catch(asFailure);
    this.#busyMs += performance.now() - start;
    this.readFailure = next instanceof InputError ? next : undefined;
    if (next instanceof InputError || next.done) {
      this.#restsUntil = performance.now() + REST * this.#busyMs;
      this.#busyMs = 0;
    } else this.#pass = pass;
  }

  /**
   * Queries the database for which of `texts[i]` occur in `fields[i]`, and stores and returns them. Returns undefined
   * if the query fails, or failed recently.
   */
  async search(fields: readonly Field[], texts: readonly (readonly string[])[]): Promise<string[][] | undefined> {
    const start = performance.now();
    if (start < this.#searchRestsUntil) return undefined;
    const found = await this.queries.among(fields, texts).catch(asFailure);
    this.searchFailure = found instanceof InputError ? found : undefined;
    if (found instanceof InputError) {
      this.#searchRestsUntil = performance.now() + REST * (performance.now() - start);
      return undefined;
    }
    for (const [at, values] of found.entries()) for (const text of values) this.store.add(fields[at], text, true);
    return found;
  }

  async *#read(version: string): AsyncGenerator<void> {
    for (const field of this.fields) Object.assign(field, { pass: field.pass + 1, seen: 0 });
    let page = await this.#firstPage();
    this.overfull.clear();
    this.prose.clear();
    for (const [at, field] of this.fields.entries()) {
      const values = page.values[at];
      if (!field.namesRow && values.filter(isProse).length > values.length / 2) this.prose.add(field);
      else this.#hold(field, values);
    }
    this.#isSmall = page.rows < FIRST_PAGE_ROWS;
    if (this.queries.key) {
      const pageRows = Math.max(FIRST_PAGE_ROWS / 10, Math.floor(PAGE_CELLS / Math.max(2, this.fields.length)));
      for (let rows = FIRST_PAGE_ROWS; page.rows === rows; rows = pageRows) {
        yield;
        page = await this.#readPage(pageRows, page.last);
      }
      this.#lastKey = page.last;
    } else if (!this.#isSmall) {
      for (const field of this.#open()) {
        yield;
        const values = await this.queries.distinct(field, MAX_UNPAGED + 1);
        if (values.length > MAX_UNPAGED) this.overfull.add(field);
        this.#hold(field, values);
      }
    }
    for (const field of this.fields) field.liveFrom = field.pass;
    this.#version = version;
    this.searchFailure = undefined;
  }

  /** Reads the first page. If that shows that there is no rowid, as in a view, reads it again without paging. */
  async #firstPage(): Promise<Page> {
    const read = () => this.queries.page(this.fields, FIRST_PAGE_ROWS);
    return read().catch((error) => {
      if (!/no such column: t\._rowid_/.test(error.message)) throw error;
      this.queries.key = undefined;
      return read();
    });
  }

  #open(): Field[] {
    return this.fields.filter((field) => !this.prose.has(field) && !this.overfull.has(field));
  }

  async #readPage(rows: number, after: Value | undefined): Promise<Page> {
    const fields = this.#open();
    if (fields.length === 0) return { rows: 0, last: after, values: [] };
    const page = await this.queries.page(fields, rows, after);
    for (const [at, field] of fields.entries()) this.#hold(field, page.values[at]);
    return page;
  }

  #hold(field: Field, values: readonly string[]): void {
    for (const text of values) {
      if (text.length <= MAX_VALUE_LENGTH && !this.store.add(field, text)) this.overfull.add(field);
    }
  }
}
