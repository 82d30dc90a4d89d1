import { asciiLower } from "../english/words.ts";
import { type Attribute, isText, type World } from "../predicates/world.ts";
import { quoteIdentifier } from "../relations/catalog.ts";
import type { Database } from "../relations/database.ts";
import { spellingsOf } from "../relations/name-index.ts";

/** The columns that have a text or a key, and how each spells it. */
type Spellings = ReadonlyMap<Attribute, readonly string[]>;

export type Holders = ReadonlyMap<string | number, Spellings>;

/** SQLite unites at most 500 SELECTs. */
const UNION_WIDTH = 400;
/** Of all that is sought, in one column. */
const MAX_SPELLINGS = 1000;
/** The readings of one question share their look-ups, and a later question sees the database as it is by then. */
const FRESH_MS = 2000;

/** Finds texts in every column, ignoring case, and numbers among the keys. */
export class HolderIndex {
  readonly #columns: readonly Attribute[];
  readonly #keys: readonly Attribute[];
  readonly #recent = new Map<string | number, { spellings: Spellings; at: number }>();

  constructor(
    world: World,
    private readonly database: Database,
  ) {
    this.#columns = world.attributes.filter(isText);
    this.#keys = world.attributes.filter(({ purpose, sort }) => purpose === "key" && sort === "id");
  }

  /** However many texts there are, each column is read once. */
  async find(values: readonly (string | number)[]): Promise<Holders> {
    for (const [key, { at }] of this.#recent) if (performance.now() - at > FRESH_MS) this.#recent.delete(key);
    const known = new Map(values.map(keyOf).map((key) => [key, this.#recent.get(key)?.spellings]));
    const wanted = [...known.keys()].filter((key) => !known.get(key));
    const texts = wanted.filter((key) => typeof key === "string");
    const numbers = wanted.filter((key) => typeof key === "number");
    // NOCASE folds only ASCII letters; the usual spellings cover the others.
    const rows = [
      ...(await this.#search(this.#columns, texts.flatMap(spellingsOf))),
      ...(await this.#search(this.#keys, numbers)),
    ];
    for (const key of wanted) {
      const forms = new Set(typeof key === "string" ? spellingsOf(key).map(keyOf) : [key]);
      const spellings = new Map<Attribute, string[]>();
      for (const [column, value] of rows.filter(([, value]) => forms.has(keyOf(value))))
        spellings.set(column, [...(spellings.get(column) ?? []), String(value)]);
      known.set(key, spellings);
      this.#recent.set(key, { spellings, at: performance.now() });
    }
    return new Map(values.map((value) => [value, known.get(keyOf(value)) as Spellings]));
  }

  async #search(columns: readonly Attribute[], values: readonly (string | number)[]) {
    const found: [Attribute, string | number][] = [];
    const parameters = { list: JSON.stringify([...new Set(values.map(keyOf))]) };
    for (let start = 0; values.length > 0 && start < columns.length; start += UNION_WIDTH) {
      const selects = columns.slice(start, start + UNION_WIDTH).map(({ view, sort }, at) => {
        const where = `${sort} ${sort === "id" ? "" : "COLLATE NOCASE"} IN "(wanted)"`;
        return `SELECT * FROM (SELECT DISTINCT ${start + at}, ${sort} FROM ${quoteIdentifier(view)} WHERE ${where} LIMIT ${MAX_SPELLINGS})`;
      });
      const sql = `WITH "(wanted)" AS MATERIALIZED (SELECT value FROM json_each(:list)) ${selects.join(" UNION ALL ")}`;
      // These rows are no answer, so the limit on answers does not hold.
      for (const [at, value] of await this.database.rows({ sql, parameters }, selects.length * MAX_SPELLINGS))
        found.push([columns[at as number], columns[at as number].sort === "id" ? Number(value) : String(value)]);
    }
    return found;
  }
}

const keyOf = (value: string | number) => (typeof value === "number" ? value : asciiLower(value.trim()));
