// English names for the rows and columns of a query: `(via flights.origin airports.city)` is "origin airport city".

import { type Column, findNamed, type Named, type Schema, type Table } from "@espalier/schema";
import { participleOf as irregularParticipleOf } from "@espalier/text/word-classes";
import type { Reference, Role } from "../tree/query.ts";
import { inflect, PREPOSITION, pluralOf, wordsOf } from "./wording.ts";

export interface Noun {
  readonly one: string;
  readonly many: string;
}

export interface ColumnNoun extends Noun {
  /** The column's name without its table's: "total", for "order total". */
  readonly own: string;
  /** For a date column, the participle that says what happened on that date: "placed", for `placed_at`. */
  readonly participle?: string;
  /** The column in the schema. It is undefined for a measure. */
  readonly column?: Column;
}

/**
 * The English name of a row, or of a join step that leads to one. `isPlain` means that a column's name can follow it
 * directly: "origin airport city".
 */
interface Step extends Noun {
  readonly table: string;
  readonly isPlain: boolean;
}

const IRREGULAR = (["build", "make", "pay", "see", "send", "sell"] as const).map(irregularParticipleOf);
const PARTICIPLE = new RegExp(String.raw`(?:^| )(?:\p{L}{2,}[^e ]ed|born|${IRREGULAR.join("|")})$`, "u");
const DATE_WORDS = /^(?:date|time) | (?:at|on|date|time|datetime|timestamp)$/g;
const KEY_WORD = /(?:^| )(?:id|key|code|no|number)$/;

/** Makes a name's singular and plural. Only its head noun is inflected: "dates of birth". */
const nounOf = (one: string): Noun => ({ one, many: one.replace(/^.+?(?= of | \(|$)/, pluralOf) });

/** Puts one name before another without saying a word twice: "order item" and "item price" give "order item price". */
function compound(first: string, second: string): string {
  if (` ${second} `.includes(` ${first} `)) return second;
  const words = first.split(" ");
  const overlap = words.findIndex((_, at) => `${second} `.startsWith(`${words.slice(at).join(" ")} `));
  return [...(overlap < 0 ? words : words.slice(0, overlap)), second].join(" ");
}

/** A column's label with its table's label removed from the start: "name", for a product's `product_name`. */
const shortLabel = ({ label }: Named, table: Table) =>
  label.startsWith(`${table.label} `) ? label.slice(table.label.length + 1) : label;

function participleOf(column: Column, table: Table): string | undefined {
  const { name, type } = column;
  const stem = shortLabel(column, table).replace(DATE_WORDS, "");
  // In `shipped_at`, the word before "at" is taken for a participle. One that ends in "s", as in `expires_at`, is not.
  const isBeforeAt = [`${stem} at`, `${stem} on`].includes(wordsOf(name)) && !stem.endsWith("s");
  return type === "date" && (isBeforeAt || PARTICIPLE.test(stem)) ? stem : undefined;
}

function ownName(item: Named | Column, table: Table): string {
  if (!("type" in item)) return item.label;
  const participle = participleOf(item, table);
  return participle ? `${participle} date` : shortLabel(item, table);
}

/** English names for one schema's rows and columns. Where two would be the same, each gets its SQL name added. */
export class Names {
  static readonly #known = new WeakMap<Schema, Names>();
  /** How many things have each full name, and each label. The keys are plural, since two plurals can coincide. */
  readonly #fullNames = new Map<string, number>();
  readonly #labels = new Map<string, number>();
  /** Caches column names, since the English for one query asks for each many times. */
  readonly #columns = new WeakMap<Reference, ColumnNoun>();

  static of(schema: Schema): Names {
    const names = Names.#known.get(schema) ?? new Names(schema);
    Names.#known.set(schema, names);
    return names;
  }

  private constructor(private readonly schema: Schema) {
    const count = (counts: Map<string, number>, name: string) => {
      const { many } = nounOf(name);
      counts.set(many, (counts.get(many) ?? 0) + 1);
    };
    for (const table of schema.tables) {
      count(this.#fullNames, table.label);
      for (const item of [...table.columns, ...table.measures]) {
        count(this.#fullNames, compound(table.label, ownName(item, table)));
        count(this.#labels, ownName(item, table));
      }
    }
  }

  table(name: string): Table {
    return findNamed(this.schema.tables, name) as Table;
  }

  /** Whether nothing else in the schema has this name. */
  isUnique(own: string): boolean {
    const { many } = nounOf(own);
    return this.#labels.get(many) === 1 && !this.#fullNames.has(many);
  }

  row({ table, roles = [] }: Reference): Step {
    const steps = roles.map((role) => this.#step(role));
    if (steps.at(-1)?.table !== this.table(table).name) steps.push(this.#rowOf(this.table(table)));
    const last = steps.pop() as Step;
    if (steps.length === 0) return last;
    const way = steps.map(({ one }) => one);
    const isPlain = last.isPlain && steps.every((step) => step.isPlain);
    const reached = (name: string) =>
      isPlain ? [...way, name].join("'s ") : `${name} (through the ${way.join(", then the ")})`;
    return { table: last.table, isPlain, one: reached(last.one), many: reached(last.many) };
  }

  column(reference: Reference): ColumnNoun {
    const noun = this.#columns.get(reference) ?? this.#nounOfColumn(reference);
    this.#columns.set(reference, noun);
    return noun;
  }

  #nounOfColumn(reference: Reference): ColumnNoun {
    const table = this.table(reference.table);
    const item = findNamed<Named>([...table.columns, ...table.measures], reference.column as string) as Named;
    const column = table.columns.find((other) => other === item);
    const isShared = this.#isShared(compound(table.label, ownName(item, table)));
    const own = isShared ? `${ownName(item, table)} (${table.name}.${item.name})` : ownName(item, table);
    const parts = { own, column, participle: column && !isShared ? participleOf(column, table) : undefined };
    const hasRoles = Boolean(reference.roles?.length);
    if (!column && !hasRoles && this.isUnique(own)) return { ...parts, ...nounOf(own) };
    if (!hasRoles) return { ...parts, ...nounOf(compound(table.label, own)) };
    const row = this.row(reference);
    if (!row.isPlain) return { ...parts, one: `${own} of the ${row.one}`, many: `${nounOf(own).many} of ${row.many}` };
    return { ...parts, ...nounOf(compound(row.one, own)) };
  }

  /** The tables that foreign keys lead to, grouped by their distance. The first group is `tables` itself. */
  levelsFrom(tables: readonly string[]): Table[][] {
    const levels: Table[][] = [];
    const seen = new Set<Table>();
    for (let next = tables; next.length > 0; ) {
      const level = [...new Set(next.map((name) => this.table(name)))].filter((table) => !seen.has(table));
      for (const table of level) seen.add(table);
      levels.push(level);
      next = level.flatMap(({ foreignKeys }) => foreignKeys.map(({ parent }) => parent));
    }
    return levels;
  }

  #isShared(name: string): boolean {
    return (this.#fullNames.get(nounOf(name).many) ?? 0) > 1;
  }

  #rowOf({ name, label }: Table): Step {
    const isShared = this.#isShared(label);
    return { ...nounOf(isShared ? `${label} (${name})` : label), table: name, isPlain: !isShared };
  }

  #step(role: Role): Step {
    const child = this.table(role.table);
    const column = findNamed(child.columns, role.column) as Column;
    const withTail = (table: Table, tail: (plural: boolean) => string): Step => {
      const { one, many } = this.#rowOf(table);
      return { one: `${one} ${tail(false)}`, many: `${many} ${tail(true)}`, table: table.name, isPlain: false };
    };
    if (role.equals) {
      const sides = [role, role.equals].map(({ table, column }) => this.column({ kind: "reference", table, column }));
      const reached = role.isBack ? child : this.table(role.equals.table);
      return withTail(reached, () => `(matching ${sides[0].one} to ${sides[1].one})`);
    }
    const keys = child.foreignKeys.filter(({ columns }) => columns.includes(column.name));
    const parent = this.table(keys.toSorted((a, b) => a.columns.length - b.columns.length)[0].parent);
    const { name, isShared } = this.#roleName(child, column, parent);
    const isPhrase = PREPOSITION.test(name);
    if (role.isBack) {
      if (!isPhrase) return withTail(child, () => `with this ${name}`);
      const isPassive = PARTICIPLE.test(name.replace(PREPOSITION, ""));
      const verb = (plural: boolean) => (isPassive ? name : `that ${inflect(name, { plural })}`);
      return withTail(child, (plural) => `${verb(plural)} this ${parent.label}`);
    }
    const quoted = isPhrase ? `"${name}"` : name;
    const noun = child === parent && !isPhrase ? name : compound(quoted, parent.label);
    const isOwned = isShared || this.#fullNames.has(nounOf(noun).many);
    return { ...nounOf(isOwned ? `${this.#rowOf(child).one}'s ${noun}` : noun), table: parent.name, isPlain: true };
  }

  /** A foreign key's role name: "origin" for `origin_id`. `isShared` means that a key in another table has it too. */
  #roleName(child: Table, column: Column, parent: Table): { name: string; isShared: boolean } {
    const nameOf = (table: Table, name: string, referred: string) =>
      findNamed(table.columns, name)?.label.replace(KEY_WORD, "") || this.table(referred).label;
    const name = nameOf(child, column.name, parent.name);
    const holders = this.schema.tables.flatMap((table) =>
      table.foreignKeys
        .filter((key) => key.columns.some((other) => nameOf(table, other, key.parent) === name))
        .map(() => table),
    );
    const isRepeated = holders.filter((table) => table === child).length > 1;
    return { name: isRepeated ? `${name} (${column.name})` : name, isShared: holders.some((table) => table !== child) };
  }
}
