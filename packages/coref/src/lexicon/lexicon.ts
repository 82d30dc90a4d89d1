import type { StoredTensor } from "@espalier/io";

/** What the lexicon knows of a lower-cased word. Each value fits in a byte; shares and chances are percentages. */
export interface Entry {
  /** The WordNet lexicographer file of its commonest sense as a common noun, or 0. */
  readonly nounSense: number;
  readonly verbSense: number;
  /** The share of its uses as a common noun that mean a person. */
  readonly person: number;
  /** The gender in a common noun's definition: 1 for masculine, -1 for feminine, 0 for neither, as for occupations. */
  readonly gender: number;
  /** The chances that, capitalised, it is a given name, a surname, a place or an organisation. */
  readonly givenName: number;
  readonly surname: number;
  readonly place: number;
  readonly organisation: number;
  /** The word's gender when used as a name: from -100, feminine, to 100, masculine. */
  readonly nameGender: number;
}

/** The numbers of the WordNet lexicographer files (semantic classes) that the code refers to. */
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

/**
 * A table of word entries, stored as sorted lines of words with a row of bytes for each.
 * Lookup is by binary search, so no hash table has to be built at start-up.
 */
export class Lexicon {
  readonly #lines: string;
  /** The offset at which each line starts, plus a final offset past the last line. */
  readonly #starts: Int32Array;
  readonly #rows: Int8Array;
  readonly #found = new Map<string, Entry>();

  private constructor(lines: string, rows: Int8Array) {
    this.#lines = lines;
    this.#rows = rows;
    this.#starts = new Int32Array(rows.length / COLUMNS.length + 1);
    for (let row = 1; row < this.#starts.length; row++) {
      this.#starts[row] = lines.indexOf("\n", this.#starts[row - 1]) + 1 || lines.length + 1;
    }
  }

  static of(entries: ReadonlyMap<string, Entry>): Lexicon {
    const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
    const rows = new Int8Array(sorted.flatMap(([, entry]) => COLUMNS.map((column) => Math.round(entry[column]))));
    return new Lexicon(sorted.map(([word]) => word).join("\n"), rows);
  }

  static fromTensors({ lexiconWords, lexiconRows }: Readonly<Record<string, StoredTensor>>): Lexicon {
    return new Lexicon(new TextDecoder().decode(lexiconWords.data), lexiconRows.data as Int8Array);
  }

  toTensors(): Record<string, StoredTensor> {
    const words = new TextEncoder().encode(this.#lines);
    return {
      lexiconWords: { shape: [words.length], data: words },
      lexiconRows: { shape: [this.#starts.length - 1, COLUMNS.length], data: this.#rows },
    };
  }

  get(word: string): Entry {
    const found = this.#found.get(word);
    if (found) return found;
    for (let low = 0, high = this.#starts.length - 1; low < high; ) {
      const row = (low + high) >>> 1;
      const listed = this.#lines.slice(this.#starts[row], this.#starts[row + 1] - 1);
      if (listed < word) low = row + 1;
      else if (listed > word) high = row;
      else {
        const entry = { ...NO_ENTRY };
        for (let at = 0; at < COLUMNS.length; at++) entry[COLUMNS[at]] = this.#rows[row * COLUMNS.length + at];
        this.#found.set(listed, entry);
        return entry;
      }
    }
    return NO_ENTRY;
  }
}
