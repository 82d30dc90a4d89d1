import { type Database, quoteIdentifier, spellingsOf } from "@espalier/sql";
import { type Attribute, isText, type World } from "../world.ts";

/** The columns that have a text, and how each spells it. */
type Spellings = ReadonlyMap<Attribute, readonly string[]>;

export type Holders = ReadonlyMap<string, Spellings>;

/** SQLite unites at most 500 SELECTs. */
const UNION_WIDTH = 400;
const MAX_SPELLINGS = 20;
/** The readings of one question share their look-ups, and a later question sees the database as it is by then. */
const FRESH_MS = 2000;

/** Finds texts in every column, ignoring case. */
export class HolderIndex {
  readonly #columns: readonly Attribute[];
  readonly #recent = new Map<string, { spellings: Spellings; at: number }>();

  constructor(
    world: World,
    private readonly database: Database,
  ) {
    this.#columns = world.attributes.filter(isText);
  }

  async find(texts: readonly string[]): Promise<Holders> {
    for (const [text, { at }] of this.#recent) if (performance.now() - at > FRESH_MS) this.#recent.delete(text);
    const holders = new Map<string, Spellings>();
    for (const text of texts) {
      const found = this.#recent.get(text) ?? { spellings: await this.#search(text), at: performance.now() };
      this.#recent.set(text, found);
      holders.set(text, found.spellings);
    }
    return holders;
  }

  async #search(text: string): Promise<Spellings> {
    const found = new Map<Attribute, string[]>();
    // NOCASE folds only ASCII letters; the usual spellings cover the others.
    const parameters = { list: JSON.stringify(spellingsOf(text.trim())) };
    for (let start = 0; start < this.#columns.length; start += UNION_WIDTH) {
      const selects = this.#columns.slice(start, start + UNION_WIDTH).map(({ view, sort }, at) => {
        const where = `${sort} COLLATE NOCASE IN (SELECT value FROM json_each(:list))`;
        return `SELECT * FROM (SELECT DISTINCT ${start + at}, ${sort} FROM ${quoteIdentifier(view)} WHERE ${where} LIMIT ${MAX_SPELLINGS})`;
      });
      for (const [at, spelling] of await this.database.rows({ sql: selects.join(" UNION ALL "), parameters })) {
        const column = this.#columns[at as number];
        found.set(column, [...(found.get(column) ?? []), String(spelling)]);
      }
    }
    return found;
  }
}
