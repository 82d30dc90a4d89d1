import { distance } from "fastest-levenshtein";
import { quoteIdentifier } from "../quoting.ts";
import type { Relation } from "./catalog.ts";
import type { Database, Value } from "./database.ts";

/** A row of the database that has a name. */
export interface NamedThing {
  readonly type: string;
  readonly value: Value;
  readonly name: string;
}

/** Where one type's entities and names are found, as SQL: a view `TYPE_name`, or a one-column view of the names. */
interface NameView {
  readonly type: string;
  readonly view: string;
  readonly value: string;
  readonly name: string;
}

/** A view is used for a type's names if it holds at least this share of a sample of the type's known constants. */
const MIN_COVERAGE = 0.8;
const SAMPLE_SIZE = 50;
/** The most entities returned for one name and type. That is enough to show that the name is ambiguous. */
export const MAX_NAMESAKES = 50;
const NEAR_CANDIDATES = 2000;

const IN_LIST = "IN (SELECT value FROM json_each(:list))";

/** Finds names in the live database, one question at a time, so that no table has to fit in memory. */
export class NameIndex {
  private constructor(
    private readonly database: Database,
    private readonly sources: readonly NameView[],
  ) {}

  /**
   * Finds the view that names each type's entities. `known` holds the values of each type's constants. For a type with
   * no `TYPE_name` view, a view that holds those values is used.
   */
  static async open(database: Database, known: ReadonlyMap<string, readonly Value[]>): Promise<NameIndex> {
    const { catalog } = database;
    const nameViews = catalog.relations.filter(({ name, columns }) => columns.length === 2 && /_name$/i.test(name));
    const others = [...nameViews, ...catalog.relations.filter(({ columns }) => columns.length === 1)];
    const sources: NameView[] = [];
    for (const [type, values] of known) {
      const relation =
        catalog.namesOf(type) ?? (await holderOf(values, [catalog.find(type, 1) ?? [], others].flat(), database));
      if (relation) sources.push(sourceOf(type, relation));
    }
    return new NameIndex(database, sources);
  }

  /**
   * Finds the entities with one of these names, in the usual capitalisations. `thorough` finds any capitalisation, but
   * cannot use an index.
   */
  async find(phrases: readonly string[], thorough: boolean): Promise<NamedThing[]> {
    const list = JSON.stringify([...new Set(phrases.flatMap(spellingsOf))]);
    const found = await this.#search(({ name }) => `${thorough ? `trim(${name}) COLLATE NOCASE` : name} ${IN_LIST}`, {
      list,
    });
    const counts = new Map<string, number>();
    return found.filter(({ type, name }) => {
      const key = `${type} ${name}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return (counts.get(key) as number) <= MAX_NAMESAKES;
    });
  }

  /** Whether an entity is certainly absent from the database. False if its type has no view to check. */
  async lacks(type: string, value: Value): Promise<boolean> {
    const source = this.sources.find((candidate) => candidate.type === type);
    if (!source) return false;
    const sql = `SELECT 1 FROM ${source.view} t WHERE ${source.value} = :value LIMIT 1`;
    return (await this.database.rows({ sql, parameters: { value } })).length === 0;
  }

  /** Names that are a typo or two from `phrase`, or that hold it as a word. The nearest come first. */
  async near(phrase: string, limit = 3): Promise<string[]> {
    const text = phrase.toLowerCase();
    const typos = text.length < 4 ? 0 : text.length < 7 ? 1 : 2;
    // Split the phrase into `typos + 1` pieces, so that at least one has no typo, and fetch names that contain any.
    const size = text.length / (typos + 1);
    const pieces = Array.from({ length: typos + 1 }, (_, at) =>
      text.slice(Math.floor(at * size), Math.floor((at + 1) * size)),
    );
    const holdsPiece = ({ name }: NameView) =>
      `EXISTS (SELECT 1 FROM json_each(:list) WHERE instr(lower(${name}), value))`;
    const candidates = await this.#search(holdsPiece, { list: JSON.stringify(pieces) }, NEAR_CANDIDATES);
    const gap = (name: string) => {
      const lower = name.toLowerCase();
      return Math.min(distance(lower, text), ...lower.split(/\s+/).map((word) => distance(word, text) + 0.5));
    };
    const names = [...new Set(candidates.map(({ name }) => name))];
    // Allow one extra edit, since a swap of two letters counts as two.
    return names
      .filter((name) => gap(name) < typos + (typos > 0 ? 1.5 : 1))
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, limit);
  }

  /**
   * A few facts to tell an entity from others of the same name, from views whose first column is named after its type.
   */
  async factsAbout({ type, value }: NamedThing, limit = 3): Promise<[predicate: string, value: Value][]> {
    const { catalog } = this.database;
    const views = catalog.relations.filter(
      (view) => view.columns.length === 2 && view.columns[0] === type && view !== catalog.namesOf(type),
    );
    const facts: [string, Value][] = [];
    for (const view of views.slice(0, limit)) {
      const [thing, fact] = view.columns.map(quoteIdentifier);
      const sql = `SELECT ${fact} FROM ${quoteIdentifier(view.name)} WHERE ${thing} = :value AND ${fact} NOTNULL LIMIT 1`;
      for (const [cell] of await this.database.rows({ sql, parameters: { value } }))
        facts.push([view.name, cell as Value]);
    }
    return facts;
  }

  async #search(test: (source: NameView) => string, parameters: Record<string, Value>, limit = 10_000) {
    const things: NamedThing[] = [];
    // SQLite joins at most 500 SELECTs.
    for (let start = 0; start < this.sources.length; start += 400) {
      const sources = this.sources.slice(start, start + 400);
      const selects = sources.map((source, index) => {
        const { view, value, name } = source;
        const where = `typeof(${name}) = 'text' AND ${value} NOTNULL AND ${test(source)}`;
        return `SELECT * FROM (SELECT DISTINCT ${index}, ${value}, trim(${name}) FROM ${view} t WHERE ${where} LIMIT ${limit})`;
      });
      const query = { sql: selects.join(" UNION ALL "), parameters };
      for (const [index, value, name] of await this.database.rows(query, sources.length * limit)) {
        things.push({ type: sources[index as number].type, value: value as Value, name: name as string });
      }
    }
    return things;
  }
}

function sourceOf(type: string, relation: Relation): NameView {
  const [value, second] = relation.columns.map((column) => `t.${quoteIdentifier(column)}`);
  return {
    type,
    view: quoteIdentifier(relation.name),
    value,
    name: /_name$/i.test(relation.name) ? (second ?? value) : value,
  };
}

/** The first view that holds most of the values. Only texts are tried, since the same numeric keys occur in every table. */
async function holderOf(values: readonly Value[], views: readonly Relation[], database: Database) {
  const sample = [...new Set(values)].filter((value) => typeof value === "string").slice(0, SAMPLE_SIZE);
  if (sample.length === 0) return undefined;
  for (const relation of views) {
    const { view, value } = sourceOf("", relation);
    const sql = `SELECT count(DISTINCT ${value}) FROM ${view} t WHERE ${value} ${IN_LIST}`;
    const [[held]] = await database.rows({ sql, parameters: { list: JSON.stringify(sample) } });
    if ((held as number) >= MIN_COVERAGE * sample.length) return relation;
  }
  return undefined;
}

/** A phrase as typed, and in lower, upper, sentence and title case. */
export function spellingsOf(phrase: string): string[] {
  const lower = phrase.toLowerCase();
  const capital = (letter: string) => letter.toUpperCase();
  return [
    phrase,
    lower,
    phrase.toUpperCase(),
    lower.replace(/^./u, capital),
    lower.replace(/(?<![\p{L}'’])\p{L}/gu, capital),
  ];
}
