import { grown } from "../store/arrays.ts";

/** Gives each distinct triple of integers an ID, counting from 0. A `Map` would need a string key for each triple. */
export class TripleTable {
  size = 0;
  // Both arrays start tiny, so that they grow early. If they first grew later, V8 would discard its optimised code.
  /** Triple `t` stands at `3t`, `3t + 1` and `3t + 2`. */
  #triples: Int32Array = new Int32Array(3 * 4);
  /** A hash table, at most half full. A slot is a triple's number plus 1, or else 0. */
  #slots = new Int32Array(8);

  idOf(a: number, b: number, c: number): number {
    const slot = this.#slotFor(a, b, c);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    const at = 3 * this.size;
    if (at === this.#triples.length) this.#triples = grown(this.#triples, at);
    this.#triples[at] = a;
    this.#triples[at + 1] = b;
    this.#triples[at + 2] = c;
    this.#slots[slot] = ++this.size;
    if (2 * this.size > this.#slots.length) this.#rehash();
    return this.size - 1;
  }

  first(id: number): number {
    return this.#triples[3 * id];
  }

  second(id: number): number {
    return this.#triples[3 * id + 1];
  }

  third(id: number): number {
    return this.#triples[3 * id + 2];
  }

  /** The slot that has this triple, or else the empty one that would. */
  #slotFor(a: number, b: number, c: number): number {
    const slots = this.#slots;
    const triples = this.#triples;
    const hash = Math.imul(Math.imul(Math.imul(a, 0x9e3779b1) + b, 0x85ebca6b) + c, 0xc2b2ae35);
    // The high bits of a product are the well-mixed ones.
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = 3 * (slots[slot] - 1);
      if (at < 0 || (triples[at] === a && triples[at + 1] === b && triples[at + 2] === c)) return slot;
    }
  }

  #rehash(): void {
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let id = 0; id < this.size; id++)
      this.#slots[this.#slotFor(this.first(id), this.second(id), this.third(id))] = id + 1;
  }
}
