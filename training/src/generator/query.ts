// A generated question, with its query in clauses that a follow-up can change; and the figures and groups that it is made of.
import type { Condition } from "./conditions/wording.ts";
import { need } from "./speaker.ts";
import type { Entity, Field } from "./survey.ts";
import { MONEY } from "./thesaurus.ts";
import type { Phrase, Vocabulary } from "./vocabulary.ts";

export interface Query {
  /** The table that its conditions are about. */
  readonly entity: Entity;
  readonly show: readonly string[];
  readonly where: readonly Pick<Condition, "form" | "topic" | "again">[];
  readonly by?: readonly string[];
  readonly having?: string;
  readonly isDistinct?: boolean;
  /** A superlative, or with `isSorted` a sort key. */
  readonly rank?: { readonly value: string; readonly isDescending: boolean; readonly isSorted: boolean };
  readonly limit?: number;
}

export interface Asked {
  readonly text: string;
  /** A text is a whole tree, which nothing follows up. */
  readonly query: Query | string;
  /** Which follow-ups fit it. */
  readonly kind?: "list" | "look-up" | "total" | "groups" | "best";
}

export function formOf(query: Query | string): string {
  if (typeof query === "string") return query;
  const { show, where, by, having, isDistinct, rank, limit } = query;
  const conditions = where
    .map(({ form }) => (where.length > 1 ? form.replace(/^\(and (.*)\)$/, "$1") : form))
    .join(" ");
  const clauses = [
    `(show ${show.join(" ")})`,
    where.length > 0 && `(where ${where.length > 1 ? `(and ${conditions})` : conditions})`,
    by && `(by ${by.join(" ")})`,
    having && `(having ${having})`,
    isDistinct && "(distinct)",
    rank?.isSorted && `(order (${rank.isDescending ? "desc" : "asc"} ${rank.value}))`,
    rank && !rank.isSorted && `(${rank.isDescending ? "most" : "least"} ${rank.value})`,
    limit && `(limit ${limit})`,
  ];
  return `(query ${clauses.filter(Boolean).join(" ")})`;
}

export function aggregateWord(v: Vocabulary, operator: string): string {
  const words = {
    sum: "total|total|total|sum of|combined|overall",
    avg: "average|average|average|avg|mean",
    max: "maximum|highest|max|largest",
    min: "minimum|lowest|min|smallest",
    median: "median",
  };
  return v.pick(words[operator as keyof typeof words].split("|"));
}

export const operatorFor = (v: Vocabulary, { isAdditive }: Field) =>
  v.pick([
    ...(isAdditive ? Array(7).fill("sum") : []),
    "avg",
    "avg",
    "avg",
    "avg",
    "max",
    "max",
    "min",
    "min",
    ...(v.chance(0.5) ? ["median"] : []),
  ]);

export interface Figure extends Phrase {
  readonly field?: Field;
}

/** An aggregate of a column. With `isAlone`, its words must also say which table is meant. */
export function totalOf(
  v: Vocabulary,
  entity: Entity,
  isAlone: boolean,
  field = v.field(entity, "quantity"),
  operator = operatorFor(v, field),
): Figure {
  const name = isAlone ? v.qualified(field, entity) : v.name(field);
  const isBare =
    operator === "sum" &&
    (/^total/.test(name) || (isAlone && (MONEY.test(name) || /quantity|units|hours/.test(name)) && v.chance(0.6)));
  return {
    form: `(${operator} ${field.symbol})`,
    text: isBare ? name : `${aggregateWord(v, operator)} ${name}`,
    field,
  };
}

export const countOf = (v: Vocabulary, entity: Entity): Figure => ({
  form: `(count ${entity.symbol})`,
  text: v.say`(number of ${v.many(entity)}|number of ${v.many(entity)}|count of ${v.many(entity)}|${v.one(entity)} count)`,
});

export const figureOf = (v: Vocabulary, entity: Entity) =>
  v.oneOf([2, () => countOf(v, entity)], [3, () => totalOf(v, entity, true)]);

export interface Group extends Phrase {
  readonly topic: string;
  readonly isPeriod?: boolean;
}

export function periodOf(v: Vocabulary, entity: Entity): Group {
  const field = v.field(entity, "date");
  const unit = v.pick(["month", "month", "month", "year", "year", "quarter", "week", "day", "weekday"]);
  const word = unit === "weekday" ? v.say`(weekday|day of [the] week)` : unit;
  const text = field.isImplied
    ? word
    : v.oneOf([1, () => `${word} of ${v.name(field)}`], [2, () => `${word} ${v.pick(field.participles)}`]);
  return { form: `(${unit} ${field.symbol})`, text, topic: "period", isPeriod: unit !== "weekday" };
}

export function ownerOf(v: Vocabulary, entity: Entity): Group {
  const owner = v.pick(v.owners(entity));
  return { form: owner.symbol, text: v.one(owner), topic: owner.symbol };
}

/** Something to group a table's rows by. With `isNamed`, the question speaks of that table. */
export function groupOf(v: Vocabulary, entity: Entity, isNamed = true): Group {
  const column = (field: Field, text: string) => ({ form: field.symbol, text, topic: field.symbol });
  return v.oneOf<Group>(
    [
      5,
      () => {
        const field = v.field(entity, "category", "year");
        return column(field, isNamed ? v.name(field) : v.qualified(field, entity));
      },
    ],
    [4, () => ownerOf(v, entity)],
    [
      2.5,
      () => {
        const owner = v.pick(v.owners(entity));
        const field = v.field(owner, "category");
        const name = v.qualified(field, owner);
        return column(field, need(!entity.fields.some(({ names }) => names.includes(name)) && name));
      },
    ],
    [
      0.7,
      () => {
        const { column: key, parent, role } = v.pick(entity.parents.filter((link) => link.role));
        return { form: `(via ${key} ${parent.symbol})`, text: need(role), topic: key };
      },
    ],
    [2.5, () => periodOf(v, entity)],
  );
}

/** Some columns of a table, and now and then one of a table that it refers to. */
export function columnsOf(v: Vocabulary, entity: Entity, count = v.pick([1, 1, 1, 2, 2, 3])): Phrase[] {
  const own = v
    .several(
      entity.fields.filter(({ role }) => role !== "flag"),
      count,
    )
    .map((field) => ({ form: field.symbol, text: v.name(field) }));
  const other = v.maybe(0.18, () => {
    const { parent, column, role } = v.pick(entity.parents);
    const field = v.maybe(0.6, () => v.field(parent, "category", "text", "quantity", "date"));
    const form = (field ?? parent).symbol;
    const noun = role ?? v.one(parent);
    const name = field ? v.name(field) : "";
    return { form: role ? `(via ${column} ${form})` : form, text: name.includes(noun) ? name : v.say`${noun} ${name}` };
  });
  return other ? [...own.slice(count > 1 || v.chance(0.5) ? 1 : 0), other] : own;
}

/** "Sorted by price, highest first". */
export function sorting(v: Vocabulary, entity: Entity): { text: string; rank: NonNullable<Query["rank"]> } {
  const field = v.field(entity, "quantity", "quantity", "date", "year", "name");
  const [name, isDescending] = [v.name(field), v.chance(field.role === "name" ? 0.2 : 0.55)];
  const isTime = field.role === "date" || field.role === "year";
  const ends =
    field.role === "name"
      ? ["z", "a"]
      : isTime
        ? v.pick([
            ["latest", "earliest"],
            ["most recent", "oldest"],
            ["newest", "oldest"],
          ])
        : v.pick([
            ["highest", "lowest"],
            ["high", "low"],
            ["largest", "smallest"],
          ]);
  const [first, last] = isDescending ? ends : ends.toReversed();
  const way = isDescending
    ? v.say`(descending|descending|decreasing|desc|reverse)`
    : v.say`(ascending|ascending|increasing|asc)`;
  const by = v.say`(sorted by|sorted by|ordered by|order by|sort by|in order of) ${name}`;
  const text = v.oneOf(
    [isDescending ? 0 : 3, () => by],
    [3, () => v.say`(${by} ${way}|${by} in ${way} order|in ${way} order (of|by) ${name})`],
    [2, () => v.say`${by} [from] ${first} to ${last}`],
    [first.length > 4 ? 2 : 0, () => v.say`(${by}, ${first} first|, ${first} ${name} first)`],
    [field.scale ? 4 : 0, () => `, ${v.pick(need(field.scale)[isDescending ? "more" : "less"])[1]} first`],
    [isTime && field.isImplied ? 4 : 0, () => `, ${first} first`],
    [
      field.role === "name" && !isDescending && /^(?:name|title)$/.test(name) ? 4 : 0,
      () => v.say`(alphabetically|in alphabetical order)`,
    ],
  );
  return { text, rank: { value: field.symbol, isDescending, isSorted: true } };
}

export const extreme = (v: Vocabulary, isMost: boolean) =>
  isMost
    ? v.say`(highest|highest|highest|largest|greatest|most|biggest|top|maximum)`
    : v.say`(lowest|lowest|lowest|smallest|least|minimum)`;

/** A superlative of a column: an adjective if there is one, and what the thing "has". */
export function superlative(
  v: Vocabulary,
  entity: Entity,
  isMost: boolean,
): { field: Field; isDescending: boolean; has: string; adjective?: string } {
  const field = v.field(entity, "quantity", "quantity", "date", "year");
  if (field.role === "quantity") {
    const has = field.counted
      ? `the ${isMost ? "most" : "fewest"} ${field.counted}`
      : `the ${extreme(v, isMost)} ${v.name(field)}`;
    return {
      field,
      isDescending: isMost,
      has,
      adjective: field.scale && v.pick(field.scale[isMost ? "more" : "less"])[1],
    };
  }
  const has = `the ${isMost ? v.say`(latest|most recent)` : "earliest"} ${v.name(field)}`;
  const deed =
    field.participles.length > 0 && !/born|due/.test(field.participles[0]) ? v.pick(field.participles) : undefined;
  const adjective = field.participles.includes("born")
    ? isMost
      ? "youngest"
      : "oldest"
    : field.isImplied && (!deed || v.chance(0.7))
      ? isMost
        ? v.say`(latest|newest|most recent|last)`
        : entity.isPerson
          ? v.say`(first|earliest)`
          : v.say`(first|earliest|oldest)`
      : deed && `${isMost ? v.say`(most recently|last)` : v.say`(first|earliest)`} ${deed}`;
  return { field, isDescending: isMost, has, adjective };
}
