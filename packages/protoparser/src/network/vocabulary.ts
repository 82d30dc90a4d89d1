/** Maps strings to the rows of an embedding table. Rows are only ever added, so teaching keeps the old ones. */
export class Vocabulary {
  readonly #rows: Map<string, number>;

  constructor(entries: readonly string[] = []) {
    this.#rows = new Map(entries.map((entry, row) => [entry, row]));
  }

  get size(): number {
    return this.#rows.size;
  }

  find(entry: string): number | undefined {
    return this.#rows.get(entry);
  }

  /** Returns the entry's row, and adds a row if the entry is new. */
  add(entry: string): number {
    if (!this.#rows.has(entry)) this.#rows.set(entry, this.#rows.size);
    return this.#rows.get(entry) as number;
  }

  toJSON(): string[] {
    return [...this.#rows.keys()];
  }
}

const TABLES = ["words", "nodes", "actions", "entities", "variables", "shapes"] as const;

/** What the rows of each of the network's tables stand for. */
export type Vocabularies = Readonly<Record<(typeof TABLES)[number], Vocabulary>>;
export type VocabulariesData = Readonly<Record<keyof Vocabularies, string[]>>;

export function vocabulariesFrom(data?: VocabulariesData): Vocabularies {
  return Object.fromEntries(TABLES.map((table) => [table, new Vocabulary(data?.[table])])) as Vocabularies;
}

export function vocabulariesData(vocabularies: Vocabularies): VocabulariesData {
  return Object.fromEntries(TABLES.map((table) => [table, vocabularies[table].toJSON()])) as VocabulariesData;
}
