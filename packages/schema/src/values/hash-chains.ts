// A hash table of numbered entries in typed arrays, which costs 12 bytes an entry where a `Map` of strings costs 100.

export const NONE = -1;

/** Returns the array if it has at least `length` items, and otherwise a longer copy. */
export function withRoom<Items extends Int32Array | Uint8Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const longer = new (items.constructor as new (length: number) => Items)(Math.ceil(length * 1.5) + 64);
  longer.set(items);
  return longer;
}

/**
 * A hash table with chaining. Entries are numbered from 0 as they are added, and each chain runs from newest to oldest.
 */
export class HashChains {
  size = 0;
  #hashes = new Int32Array(0);
  #older = new Int32Array(0);
  #buckets = new Int32Array(256).fill(NONE);

  add(hash: number): number {
    const entry = this.size++;
    this.#hashes = withRoom(this.#hashes, this.size);
    this.#older = withRoom(this.#older, this.size);
    this.#hashes[entry] = hash;
    if (this.size > this.#buckets.length) {
      this.#buckets = new Int32Array(this.#buckets.length * 2).fill(NONE);
      for (let other = 0; other < entry; other++) this.#link(other);
    }
    this.#link(entry);
    return entry;
  }

  /** The newest entry with this hash, or `NONE`. Pass the last result as `before` to get the next older one. */
  find(hash: number, before = NONE): number {
    let entry = before === NONE ? this.#buckets[this.#bucketOf(hash)] : this.#older[before];
    while (entry !== NONE && this.#hashes[entry] !== hash) entry = this.#older[entry];
    return entry;
  }

  #bucketOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.#buckets.length - 1);
  }

  #link(entry: number): void {
    const bucket = this.#bucketOf(this.#hashes[entry]);
    this.#older[entry] = this.#buckets[bucket];
    this.#buckets[bucket] = entry;
  }
}
