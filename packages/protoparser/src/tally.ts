/** Adds to a count. */
export function tally<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Returns the value under `key`. If there is none, it is created and stored first. */
export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  const found = map.get(key);
  if (found !== undefined) return found;
  const value = create();
  map.set(key, value);
  return value;
}

/**
 * Merges two lists of `[key, ...]` entries. Those whose key is in `keys` come from `newer`, the rest from `entries`.
 */
export function withEntries<Entry extends readonly [string, ...unknown[]]>(
  entries: readonly Entry[],
  newer: readonly Entry[],
  keys: ReadonlySet<string>,
): Entry[] {
  return [...entries.filter(([key]) => !keys.has(key)), ...newer.filter(([key]) => keys.has(key))];
}

/** Remembers the results of a function of words, which a corpus repeats again and again. */
export function memoised<Value>(compute: (word: string) => Value): (word: string) => Value {
  const results = new Map<string, Value>();
  return (word) => getOrCreate(results, word, () => compute(word));
}

/** Remembers the results of a function of an object that never changes, for as long as the object lives. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));

/** The first item with the highest score. */
export function bestOf<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

const EMPTY: ReadonlyMap<string, number> = new Map();

export type PairCountsData = [row: string, cells: [column: string, count: number][]][];

/** Counts of pairs of strings. */
export class PairCounts {
  readonly #rows: Map<string, Map<string, number>>;

  constructor(data: PairCountsData = []) {
    this.#rows = new Map(data.map(([row, cells]) => [row, new Map(cells)]));
  }

  add(row: string, column: string, amount = 1): void {
    tally(
      getOrCreate(this.#rows, row, () => new Map()),
      column,
      amount,
    );
  }

  get(row: string, column: string): number {
    return this.#rows.get(row)?.get(column) ?? 0;
  }

  row(row: string): ReadonlyMap<string, number> {
    return this.#rows.get(row) ?? EMPTY;
  }

  total(row: string): number {
    return sum(this.row(row).values());
  }

  toJSON(): PairCountsData {
    return [...this.#rows].map(([row, cells]) => [row, [...cells]]);
  }
}
