import { seek } from "./arrays.ts";
import { NONE } from "./derive.ts";

/** The value ID of a row that has no value in a column. Its text is the empty string. */
export const ABSENT = 0;

/** How many uses a vocabulary stored as one string gets before it is given a hash table, or split into an array. */
const LOOKUPS_BEFORE_HASHING = 16;
const READINGS_BEFORE_SPLITTING = 10_000;

/** Converts text to Unicode NFC, in which queries and treebanks are compared: "é" becomes one character. */
export const canonical = (text: string) => (/[^ -\u02FF]/.test(text) ? text.normalize() : text);

/** Whether a different string could have this text as its NFC. In ASCII, only K (the Kelvin sign), ; and ` can. */
export const hasVariants = (text: string) => /[^ -~]|[K;`]/.test(text);

/** The offset of each value when the values are stored one a line. One extra entry holds the total length. */
export function lineStartsOf(values: readonly string[]): Int32Array {
  const starts = new Int32Array(values.length + 1);
  for (let id = 0; id < values.length; id++) starts[id + 1] = starts[id] + values[id].length + 1;
  return starts;
}

/** A column's distinct values, as an array or one a line in a string. With `starts`, a few lookups need no split. */
export class Vocabulary {
  readonly length: number;
  #values?: readonly string[];
  #ids?: Map<string, number>;
  /** For each NFC text, the IDs of the values that spell it in another normal form. */
  #variants?: Map<string, number[]>;
  #lookups = 0;
  #readings = 0;

  constructor(
    private readonly source: readonly string[] | string,
    private readonly starts?: Int32Array,
  ) {
    if (typeof source !== "string") this.#values = source;
    this.length = starts ? starts.length - 1 : this.values.length;
  }

  get values(): readonly string[] {
    this.#values ??= (this.source as string).split("\n").slice(0, -1);
    return this.#values;
  }

  at(id: number): string {
    if (this.#values || !this.starts || this.#readings++ > READINGS_BEFORE_SPLITTING) return this.values[id];
    return (this.source as string).slice(this.starts[id], this.starts[id + 1] - 1);
  }

  /** The IDs of all values that equal `text` once they are converted to NFC. */
  spellingsOf(text: string): number[] {
    const id = this.idOf(text);
    const variants = (hasVariants(text) && this.#allVariants().get(text)) || [];
    return id === NONE ? variants : [id, ...variants];
  }

  get isCanonical(): boolean {
    return this.#allVariants().size === 0;
  }

  #allVariants(): Map<string, number[]> {
    if (!this.#variants) {
      this.#variants = new Map();
      const isCanonical = typeof this.source === "string" && canonical(this.source) === this.source;
      for (const [id, value] of isCanonical ? [] : this.values.entries()) {
        const plain = canonical(value);
        if (plain !== value) this.#variants.set(plain, [...(this.#variants.get(plain) ?? []), id]);
      }
    }
    return this.#variants;
  }

  /** The ID of a value, or `NONE` if the column does not have it. */
  idOf(value: string): number {
    if (typeof this.source === "string" && this.starts && this.#lookups++ < LOOKUPS_BEFORE_HASHING) {
      const before = value.includes("\n") ? NONE : this.source.indexOf(`\n${value}\n`);
      return before === NONE ? NONE : seek(this.starts, before + 1);
    }
    if (!this.#ids) {
      this.#ids = new Map();
      for (let id = ABSENT + 1; id < this.values.length; id++) this.#ids.set(this.values[id], id);
    }
    return this.#ids.get(value) ?? NONE;
  }
}
