// Holds the distinct values of many columns in typed arrays, indexed by their whole text and by each word.
import { HashChains, NONE, withRoom } from "./hash-chains.ts";
import { Vocabulary } from "./spelling.ts";
import { foldedWords, hashOf, hashOfWords } from "./words.ts";

export interface Capacity {
  /** The most distinct values to hold: 3 million by default. One column may use up to half. */
  readonly maxValues: number;
  /**
   * The most values to index by word, for partial and misspelt matches: a million by default. One column may use a
   * quarter.
   */
  readonly maxWorded: number;
}

/** The average bytes and words allowed for each value. Longer values use up the capacity sooner. */
const BYTES_EACH = 40;
const WORDS_EACH = 4;

/** An indexed column, or several columns that together name a table's rows, such as a first and a last name. */
export interface Field {
  readonly id: number;
  readonly table: string;
  readonly columns: readonly string[];
  readonly namesRow: boolean;
  /**
   * `pass` counts the full reads of the field's values. A value last seen in a pass before `liveFrom` counts as
   * deleted.
   */
  pass: number;
  liveFrom: number;
  /** `seen` counts the distinct values met in the current pass, and `size` all that were ever stored for the field. */
  seen: number;
  size: number;
  /** The ids of the field's first and last value. Other fields' values may lie between them. */
  first: number;
  last: number;
  /** Whether some of the field's values are missing from the word index, because capacity ran out. */
  lacksWords: boolean;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

/**
 * Value `v` is entry `v` of `#values`, under the hash of its words, and its text is `#bytes[#starts[v]..#starts[v + 1]]`.
 * A word is known only by its hash. Its postings form a chain from `#newest[word]`, and each names a value that has it.
 * Nothing is ever removed: a deleted value is one that its field's last pass did not see.
 */
export class ValueStore {
  readonly fields: Field[] = [];
  readonly vocabulary = new Vocabulary();
  readonly #values = new HashChains();
  #bytes = new Uint8Array(0);
  #starts = new Int32Array(1);
  #fieldIds = new Int32Array(0);
  #passes = new Int32Array(0);
  readonly #words = new HashChains();
  #newest = new Int32Array(0);
  #postedValues = new Int32Array(0);
  #olderPostings = new Int32Array(0);
  #postings = 0;
  #worded = 0;

  constructor(private readonly capacity: Capacity) {}

  get size(): number {
    return this.#values.size;
  }

  addField(name: Pick<Field, "table" | "columns" | "namesRow">): Field {
    const empty = { pass: 0, liveFrom: 0, seen: 0, size: 0, first: 0, last: NONE, lacksWords: false };
    const field = { ...name, ...empty, id: this.fields.length };
    this.fields.push(field);
    return field;
  }

  /**
   * Records that the field has this value. Returns false if the store is full. `isAskedFor` marks a value that a
   * question mentions, which is added even then.
   */
  add(field: Field, text: string, isAskedFor = false): boolean {
    const [start, hash] = [this.#starts[this.size], hashOfWords(text)];
    const end = this.#write(text, start);
    let value = this.#values.find(hash);
    while (value !== NONE && !(this.#fieldIds[value] === field.id && this.#hasBytes(value, start, end))) {
      value = this.#values.find(hash, value);
    }
    if (value === NONE) {
      const { maxValues } = this.capacity;
      const isFull = this.size >= maxValues || field.size >= maxValues / 2 || end > maxValues * BYTES_EACH;
      if (isFull && !isAskedFor) return false;
      value = this.#append(field, hash, end);
      this.#addWords(field, value, text);
    } else if (this.#passes[value] === field.pass) return true;
    this.#passes[value] = field.pass;
    field.seen++;
    return true;
  }

  textOf(value: number): string {
    return decoder.decode(this.#bytes.subarray(this.#starts[value], this.#starts[value + 1]));
  }

  fieldOf(value: number): Field {
    return this.fields[this.#fieldIds[value]];
  }

  valuesIn(field: Field): number[] {
    const found: number[] = [];
    for (let value = field.first; value <= field.last; value++) {
      if (this.#fieldIds[value] === field.id && this.#isLive(value)) found.push(value);
    }
    return found;
  }

  /** The values whose words, run together, have this hash. */
  withHash(hash: number): number[] {
    const found: number[] = [];
    for (let value = this.#values.find(hash); value !== NONE; value = this.#values.find(hash, value)) {
      if (this.#isLive(value)) found.push(value);
    }
    return found;
  }

  /** Visits the values that hold a word, or another word of the same hash. */
  forEachWith(word: string, visit: (value: number, fieldId: number) => void): void {
    const entry = this.#words.find(hashOf(word));
    for (let at = entry === NONE ? NONE : this.#newest[entry]; at !== NONE; at = this.#olderPostings[at]) {
      const value = this.#postedValues[at];
      if (this.#isLive(value)) visit(value, this.#fieldIds[value]);
    }
  }

  #isLive(value: number): boolean {
    return this.#passes[value] >= this.fieldOf(value).liveFrom;
  }

  /**
   * Writes text as UTF-8 after the last value, and returns its end offset. It is overwritten unless `#append` keeps it.
   */
  #write(text: string, start: number): number {
    this.#bytes = withRoom(this.#bytes, start + 3 * text.length);
    const bytes = this.#bytes;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127) return start + encoder.encodeInto(text, bytes.subarray(start)).written;
      bytes[start + at] = code;
    }
    return start + text.length;
  }

  #hasBytes(value: number, start: number, end: number): boolean {
    const shift = start - this.#starts[value];
    if (this.#starts[value + 1] + shift !== end) return false;
    for (let at = start; at < end; at++) if (this.#bytes[at] !== this.#bytes[at - shift]) return false;
    return true;
  }

  #append(field: Field, hash: number, end: number): number {
    const value = this.#values.add(hash);
    this.#starts = withRoom(this.#starts, value + 2);
    this.#fieldIds = withRoom(this.#fieldIds, value + 1);
    this.#passes = withRoom(this.#passes, value + 1);
    this.#starts[value + 1] = end;
    this.#fieldIds[value] = field.id;
    if (field.size++ === 0) field.first = value;
    field.last = value;
    return value;
  }

  #addWords(field: Field, value: number, text: string): void {
    const { maxWorded } = this.capacity;
    if (field.size > maxWorded / 4 || this.#worded >= maxWorded || this.#postings >= maxWorded * WORDS_EACH) {
      field.lacksWords = true;
      return;
    }
    this.#worded++;
    for (const word of foldedWords(text)) {
      const hash = hashOf(word);
      let entry = this.#words.find(hash);
      if (entry === NONE) {
        entry = this.#words.add(hash);
        this.#newest = withRoom(this.#newest, entry + 1);
        this.#newest[entry] = NONE;
        this.vocabulary.add(word);
      } else if (this.#postedValues[this.#newest[entry]] === value) continue;
      const posting = this.#postings++;
      this.#postedValues = withRoom(this.#postedValues, posting + 1);
      this.#olderPostings = withRoom(this.#olderPostings, posting + 1);
      this.#postedValues[posting] = value;
      this.#olderPostings[posting] = this.#newest[entry];
      this.#newest[entry] = posting;
    }
  }
}
