import { NONE } from "./derive.ts";
import { seek } from "./sorted.ts";

/** The value of a column that a row does not have. Its text is empty. */
export const ABSENT = 0;

/** A vocabulary as text is split, and hashed, only after this many look-ups or readings. */
const LOOKUPS_BEFORE_HASHING = 16;
const READINGS_BEFORE_SPLITTING = 10_000;

/** The values of a column, given as a list or as lines of text. A query that needs only a few never splits the text. */
export class Vocabulary {
  #values?: readonly string[];
  #ids?: Map<string, number>;
  #lineStarts?: Int32Array;
  #lookups = 0;
  #readings = 0;

  constructor(private readonly source: readonly string[] | string) {
    if (typeof source !== "string") this.#values = source;
  }

  get length(): number {
    return this.#values?.length ?? this.#starts.length - 1;
  }

  get values(): readonly string[] {
    this.#values ??= (this.source as string).split("\n").slice(0, -1);
    return this.#values;
  }

  get #starts(): Int32Array {
    if (!this.#lineStarts) {
      const starts = [0];
      for (let end = this.source.indexOf("\n"); end >= 0; end = this.source.indexOf("\n", end + 1))
        starts.push(end + 1);
      this.#lineStarts = new Int32Array(starts);
    }
    return this.#lineStarts;
  }

  at(id: number): string {
    if (this.#values || this.#readings++ > READINGS_BEFORE_SPLITTING) return this.values[id];
    return (this.source as string).slice(this.#starts[id], this.#starts[id + 1] - 1);
  }

  /** Gives `NONE` for a value that the column does not have. */
  idOf(value: string): number {
    if (typeof this.source === "string" && this.#lookups++ < LOOKUPS_BEFORE_HASHING) {
      const before = value.includes("\n") ? NONE : this.source.indexOf(`\n${value}\n`);
      return before === NONE ? NONE : seek(this.#starts, before + 1);
    }
    if (!this.#ids) {
      this.#ids = new Map();
      for (let id = ABSENT + 1; id < this.values.length; id++) this.#ids.set(this.values[id], id);
    }
    return this.#ids.get(value) ?? NONE;
  }
}
