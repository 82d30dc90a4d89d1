// Picks the tables, columns and values of one database, and words them so that each has one meaning.
import type { Random } from "@espalier/tensor";
import { need, plural, Speaker } from "./speaker.ts";
import type { Entity, Field, Role } from "./survey.ts";

/** A piece of a tree, with words for it. */
export interface Phrase {
  readonly form: string;
  readonly text: string;
}

export const quoted = (value: string) => JSON.stringify(value);

const NUMERALS = "zero one two three four five six seven eight nine ten".split(" ");

export class Vocabulary extends Speaker {
  /** The columns that hold each word of a value, and each whole value. */
  readonly #holders = new Map<string, Set<string>>();

  constructor(
    random: Random,
    readonly entities: readonly Entity[],
  ) {
    super(random);
    const texts = entities.flatMap(({ fields }) => fields).filter(({ role }) => /name|category|text/.test(role));
    for (const { symbol, values } of texts)
      for (const value of values.map((own) => own.toLowerCase()))
        for (const part of [value, ...value.split(" ")])
          this.#holders.set(part, (this.#holders.get(part) ?? new Set()).add(`${symbol}\n${value}`));
  }

  /** Tables with more to say are asked about more. */
  entity(): Entity {
    const spoken = this.entities.filter(({ isJunction }) => !isJunction);
    return this.pick(spoken.flatMap((entity) => Array<Entity>(Math.min(8, entity.fields.length)).fill(entity)));
  }

  field = ({ fields }: Entity, ...roles: Role[]) =>
    this.pick(fields.filter(({ role }) => (roles.length > 0 ? roles.includes(role) : role !== "flag")));

  one = ({ nouns }: Entity) => (this.chance(0.5) ? nouns[0] : this.usually(nouns));
  many = (entity: Entity) => plural(this.one(entity));
  name = ({ names }: Field) => this.usually(names);

  /** Whether no other table has a column that could be called so. */
  isUnique = (field: Field, name: string) =>
    this.entities.every(({ fields }) =>
      fields.every((other) => other.symbol === field.symbol || !other.names.includes(name)),
    );

  /** A column's name where its table is not otherwise spoken of: "city" if that is enough, or else "store city". */
  qualified(field: Field, owner: Entity): string {
    const name = this.name(field);
    const isClear =
      owner.nouns.some((noun) => name.includes(noun)) ||
      (this.isUnique(field, name) && name !== "name" && this.chance(0.75));
    return isClear ? name : `${this.one(owner)} ${name}`;
  }

  /** Whether a value says by itself which column is meant, among those of one table or of all. */
  isTelling(value: string, among?: Entity): boolean {
    const holders = [...(this.#holders.get(value.toLowerCase()) ?? [])].filter((holder) =>
      holder.endsWith(`\n${value.toLowerCase()}`),
    );
    const rivals = holders.filter((holder) => !among || holder.startsWith(`${among.symbol}.`));
    return rivals.length <= 1 && /\p{L}{3}/u.test(value) && !/^(?:yes|none|other|all|true|false|unknown)$/i.test(value);
  }

  /** A stored text, as someone would type it. */
  typed(value: string): string {
    const spaced = this.chance(0.85) ? value.replaceAll("_", " ") : value;
    if (this.chance(0.06)) return this.say`("${spaced}"|'${spaced}')`;
    return value.length > 2 && this.chance(0.55) ? spaced.toLowerCase() : spaced;
  }

  /** One row, by its name, a part of that, or its number. */
  row(entity: Entity, isBare = this.chance(0.7)): Phrase {
    if (entity.rowNames.length === 0) {
      const number = this.pick(entity.rowNumbers);
      return { form: number, text: this.say`${this.one(entity)} (|||number|id) ${number}` };
    }
    const name = this.pick(entity.rowNames);
    const parts = name
      .split(" ")
      .filter((word) => /^\p{Lu}\p{L}{3,}$/u.test(word) && this.#holders.get(word.toLowerCase())?.size === 1);
    const typed = this.typed(parts.length > 0 && this.chance(entity.isPerson ? 0.3 : 0.08) ? this.pick(parts) : name);
    const noun = this.one(entity);
    const text =
      isBare && this.isTelling(name) ? typed : this.say`(${noun}|${noun}|the ${noun} [named|called]) ${typed}`;
    return { form: quoted(name), text };
  }

  /** A round number among a column's values. */
  amount(field: Field): number {
    const value = Number(this.pick(field.values));
    return need(value < 1e12 && (value === 0 || value >= 0.01) && Number(value.toPrecision(this.pick([1, 2, 2]))));
  }

  numeral(number: number): string {
    if (number > 1 && this.chance(0.2) && NUMERALS[number]) return NUMERALS[number];
    if (number >= 1000 && number < 1e6 && number % 1000 === 0 && this.chance(0.3)) return `${number / 1000}k`;
    return number >= 1000 && this.chance(0.25) ? number.toLocaleString("en-US") : String(number);
  }

  /** The tables that a row refers to in only one way, up to two steps away. */
  owners(entity: Entity): Entity[] {
    const above = ({ parents }: Entity) => parents.filter(({ role }) => !role).map(({ parent }) => parent);
    const near = above(entity);
    return [...near, ...near, ...near.flatMap(above)].filter((other) => other !== entity && !other.isJunction);
  }

  /** The tables whose rows belong to a row of this one, also by way of a junction. */
  belongings(entity: Entity): Entity[] {
    const below = entity.children.filter(({ role }) => !role).map(({ child }) => child);
    return below
      .flatMap((child) => (child.isJunction ? this.owners(child).slice(0, child.parents.length) : child))
      .filter((other) => other !== entity);
  }
}
