import type { AnyColumn } from "../store/kinds.ts";
import { POSTED_COLUMNS, type Segment } from "../store/segment.ts";
import type { ValueTest } from "./conditions.ts";
import { BATCH_SIZE, type Batch, collectAccepted } from "./kernels.ts";

export const REJECT = 0;
export const ACCEPT = 1;
const UNKNOWN = 2;

/** A regular expression is run up front on a vocabulary up to this size. In a larger one, values are tested lazily. */
const SMALL_VOCABULARY = 256;

/** Several postings lists are merged only if they cover at most this share of the rows. Above it, a scan is faster. */
const MERGED_SHARE = 1 / 64;

/** Scanning this many rows costs as much as running one row through a plan. */
const SCANNED_PER_ROW = 6;

/** A test on nodes, stored as a lookup table: row `r` passes if `verdicts[ids[r]]` is `ACCEPT`. */
export interface NodeFilter {
  readonly ids: Uint16Array;
  readonly verdicts: Uint8Array;
  /** How many rows pass, or Infinity while some verdicts are unknown. */
  readonly count: number;
  /** The cost of starting a search from this filter, in rows that are run through the plan. */
  readonly cost: number;
  /** The rows that pass, ascending. */
  rows(): Int32Array;
}

export class ColumnFilter implements NodeFilter {
  readonly verdicts: Uint8Array;
  count = Infinity;
  readonly #column: AnyColumn;
  readonly #accepted: number[] = [];

  constructor(
    private readonly segment: Segment,
    private readonly test: ValueTest,
  ) {
    const { feature, values, isSlow } = test;
    this.#column = feature.column;
    this.verdicts = new Uint8Array(segment.vocabulary(feature.column).length);
    if (values && feature.entriesOf) {
      for (const value of values) this.#accepted.push(...feature.entriesOf(segment, value));
      for (const id of this.#accepted) this.verdicts[id] = ACCEPT;
      this.#countRows();
    } else {
      this.verdicts.fill(UNKNOWN);
      if (!isSlow || this.verdicts.length <= SMALL_VOCABULARY) this.decideAll();
    }
  }

  get ids(): Uint16Array {
    return this.segment.column(this.#column);
  }

  /** Runs the test on those values of a batch's `nodes` that have not been tested yet. */
  decideFor({ selection, count }: Batch, nodes: Int32Array): void {
    const { ids, verdicts } = this;
    const vocabulary = this.segment.vocabulary(this.#column);
    for (let at = 0; at < count; at++) {
      const id = ids[nodes[selection[at]]];
      if (verdicts[id] === UNKNOWN) this.#decide(id, vocabulary.at(id));
    }
  }

  decideAll(): void {
    const vocabulary = this.segment.vocabulary(this.#column).values;
    for (let id = 0; id < vocabulary.length; id++) if (this.verdicts[id] === UNKNOWN) this.#decide(id, vocabulary[id]);
    this.#countRows();
  }

  #decide(id: number, entry: string): void {
    const passes = this.test.accepts(this.test.feature.read(entry));
    this.verdicts[id] = passes ? ACCEPT : REJECT;
    if (passes) this.#accepted.push(id);
  }

  #countRows(): void {
    const offsets = this.segment.offsets(this.#column);
    this.count = this.#accepted.reduce((sum, id) => sum + offsets[id + 1] - offsets[id], 0);
  }

  get #scans(): boolean {
    const isTooManyToMerge = this.#accepted.length > 1 && this.count > MERGED_SHARE * this.segment.size.rows;
    return isTooManyToMerge || !POSTED_COLUMNS.includes(this.#column);
  }

  get cost(): number {
    return this.count + (this.count > 0 && this.#scans ? this.segment.size.rows / SCANNED_PER_ROW : 0);
  }

  rows(): Int32Array {
    const { segment, count } = this;
    if (this.#scans) return scan(this);
    if (this.#accepted.length === 1) return segment.postings(this.#column, this.#accepted[0]);
    const rows = new Int32Array(count);
    let length = 0;
    for (const id of this.#accepted) {
      const postings = segment.postings(this.#column, id);
      rows.set(postings, length);
      length += postings.length;
    }
    return rows.sort();
  }
}

function scan({ ids, verdicts, count }: NodeFilter): Int32Array {
  const rows = new Int32Array(count + 1);
  for (let start = 0, kept = 0; start < ids.length; start += BATCH_SIZE)
    kept = collectAccepted(ids, verdicts, start, Math.min(start + BATCH_SIZE, ids.length), rows, kept);
  return rows.subarray(0, count);
}

/** The filter for `[…]|[…]`. Alternatives can test different columns, so it builds a new column of 0 and 1. */
export function anyOf(segment: Segment, alternatives: readonly (readonly ValueTest[])[]): NodeFilter {
  const passes = new Uint16Array(segment.size.rows);
  for (const tests of alternatives) {
    if (tests.length === 0) passes.fill(ACCEPT);
    const filters = tests.map((test) => new ColumnFilter(segment, test));
    for (const filter of filters) if (filter.count === Infinity) filter.decideAll();
    const [rarest, ...others] = filters.sort((a, b) => a.count - b.count);
    let rows = rarest?.rows() ?? [];
    for (const { ids, verdicts } of others) rows = rows.filter((row) => verdicts[ids[row]] === ACCEPT);
    for (const row of rows) passes[row] = ACCEPT;
  }
  let count = 0;
  for (let row = 0; row < passes.length; row++) count += passes[row];
  const [verdicts, cost] = [Uint8Array.of(REJECT, ACCEPT), count + passes.length / SCANNED_PER_ROW];
  const filter: NodeFilter = { ids: passes, verdicts, count, cost, rows: () => scan(filter) };
  return filter;
}
