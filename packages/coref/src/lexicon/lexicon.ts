import type { StoredTensor } from "@espalier/io";

/** What is known of a lower-cased word. Each value fits a byte; shares count to 100. */
export interface Entry {
  /** The WordNet lexicographer file of its commonest sense as a common noun, or 0. */
  readonly nounSense: number;
  readonly verbSense: number;
  /** The share of its uses as a common noun that mean a person. */
  readonly person: number;
  /** Of a common noun, by its definition: 1 for masculine, -1 for feminine. Occupations have none. */
  readonly gender: number;
  /** The chances that, capitalised, it is a given name, a surname, a place or an organisation. */
  readonly givenName: number;
  readonly surname: number;
  readonly place: number;
  readonly organisation: number;
  /** As a name: from -100, feminine, to 100, masculine. */
  readonly nameGender: number;
}

/** The lexicographer files that the code names. */
export const Sense = { animal: 5, group: 14, location: 15, person: 18, time: 28, communicate: 32 } as const;

export const NO_ENTRY: Entry = {
  nounSense: 0,
  verbSense: 0,
  person: 0,
  gender: 0,
  givenName: 0,
  surname: 0,
  place: 0,
  organisation: 0,
  nameGender: 0,
};

const COLUMNS = Object.keys(NO_ENTRY) as (keyof Entry)[];

/** Sorted words, and a row of bytes for each. Searching them spares building a table of all at start-up. */
export class Lexicon {
  readonly #words: readonly string[];
  readonly #rows: Int8Array;
  readonly #found = new Map<string, Entry>();

  private constructor(words: readonly string[], rows: Int8Array) {
    this.#words = words;
    this.#rows = rows;
  }

  static of(entries: ReadonlyMap<string, Entry>): Lexicon {
    const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
    const rows = new Int8Array(sorted.flatMap(([, entry]) => COLUMNS.map((column) => Math.round(entry[column]))));
    return new Lexicon(
      sorted.map(([word]) => word),
      rows,
    );
  }

  static fromTensors({ lexiconWords, lexiconRows }: Readonly<Record<string, StoredTensor>>): Lexicon {
    return new Lexicon(new TextDecoder().decode(lexiconWords.data).split("\n"), lexiconRows.data as Int8Array);
  }

  toTensors(): Record<string, StoredTensor> {
    const words = new TextEncoder().encode(this.#words.join("\n"));
    return {
      lexiconWords: { shape: [words.length], data: words },
      lexiconRows: { shape: [this.#words.length, COLUMNS.length], data: this.#rows },
    };
  }

  get(word: string): Entry {
    const found = this.#found.get(word);
    if (found) return found;
    let [low, high] = [0, this.#words.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#words[middle] < word) low = middle + 1;
      else high = middle;
    }
    if (this.#words[low] !== word) return NO_ENTRY;
    const entry = { ...NO_ENTRY };
    for (const [at, column] of COLUMNS.entries()) entry[column] = this.#rows[low * COLUMNS.length + at];
    this.#found.set(this.#words[low], entry);
    return entry;
  }
}
