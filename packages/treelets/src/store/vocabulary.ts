import { seek } from "./arrays.ts";
import { NONE } from "./derive.ts";

/** The value of a column that a row does not have. Its text is empty. */
export const ABSENT = 0;

/** A stored vocabulary is one string. It gets a hash table, or is split into an array, only after this many uses. */
const LOOKUPS_BEFORE_HASHING = 16;
const READINGS_BEFORE_SPLITTING = 10_000;

/** Unicode NFC, in which queries and treebanks are compared: "é" is one character, not "e" and an accent. */
export const canonical = (text: string) => (/[^ -\u02FF]/.test(text) ? text.normalize() : text);

/** Whether another text can have the same NFC. In ASCII only three characters can: the Kelvin sign becomes `K`. */
export const hasVariants = (text: string) => /[^ -~]|[K;`]/.test(text);

/** Where each value starts in a vocabulary's lines of text; and last, their length. */
export function lineStartsOf(values: readonly string[]): Int32Array {
  const starts = new Int32Array(values.length + 1);
  for (let id = 0; id < values.length; id++) starts[id + 1] = starts[id] + values[id].length + 1;
  return starts;
}

/** The values of a column, as a list or as lines of text. Given `starts`, a query that needs few never splits the text. */
export class Vocabulary {
  readonly length: number;
  #values?: readonly string[];
  #ids?: Map<string, number>;
  /** For each canonical text, the values that spell it in another way. */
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

  /** The values whose `canonical` text this is. */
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

  /** Gives `NONE` for a value that the column does not have. */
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
