// Conditions on the rows of a table, and noun phrases that hold several: "open orders over $500 placed last month".
import { countTest, numberTest, periodTest } from "./comparisons.ts";
import { listed, need, plural } from "./speaker.ts";
import type { Entity, Field } from "./survey.ts";
import { adjectiveFor, deedsOf, PLACES, WORKERS, WORKPLACES } from "./thesaurus.ts";
import { type Phrase, quoted, type Vocabulary } from "./vocabulary.ts";

export interface Condition {
  readonly form: string;
  /** What it tests. A question has one condition on each. */
  readonly topic: string;
  /** Its words after a noun, as a predicate of a plural, and before a noun if it can stand there. */
  readonly after: string;
  readonly predicate: string;
  readonly before?: string;
  /** The value alone, for "what about Leeds". */
  readonly value?: string;
  /** Whether it ends in another table's noun, to which later words would seem to belong. */
  readonly isOpen?: boolean;
  /** Makes another condition on the same topic. */
  readonly again?: () => Condition;
}

type Wording = Omit<Condition, "topic" | "again">;

const being = (form: string, after: string, more: Partial<Wording> = {}): Wording => ({
  form,
  after,
  predicate: `are ${after}`,
  ...more,
});
const having = (v: Vocabulary, form: string, what: string, more: Partial<Wording> = {}): Wording => ({
  form,
  after: v.say`(with|with|with|with|having|that have|which have) ${what}`,
  predicate: `have ${what}`,
  ...more,
});

/** "With a price over 5", "whose price is over 5". */
function stated(v: Vocabulary, form: string, name: string, test: string, more: Partial<Wording> = {}): Wording {
  const own = having(v, form, v.say`(|||${/^[aeio]/.test(name) ? "an" : "a"}) ${name} ${test}`, more);
  return v.chance(0.3) ? { ...own, after: v.say`(whose|where [the]) ${name} is ${test.replace(/^of /, "")}` } : own;
}

function onText(v: Vocabulary, field: Field, name: string, among?: Entity): Wording {
  const { symbol } = field;
  const values = v.several(field.values, v.chance(0.15) ? v.pick([2, 2, 3]) : 1);
  const isNegated = values.length === 1 && v.chance(0.13);
  const form = `(${values.length > 1 ? "in" : isNegated ? "!=" : "="} ${symbol} ${values.map(quoted).join(" ")})`;
  const typed = listed(
    values.map((own) => v.typed(own)),
    "or",
  );
  const isTelling = values.every((own) => v.isTelling(own, among));
  const adjective = values.length === 1 && among ? adjectiveFor(values[0], field.label) : undefined;
  const isPlace = PLACES.test(field.label);
  const value = isNegated || !isTelling ? undefined : typed;
  const bare = isTelling && field.role === "category" && !isPlace ? 1 : 0;
  if (isNegated)
    return v.oneOf(
      [1, () => stated(v, form, name, v.say`(other than|not|different from|not equal to) ${typed}`)],
      [isTelling && isPlace ? 3 : 0, () => being(form, v.say`(not in|outside|not from|outside of) ${typed}`)],
      [
        2 * bare,
        () => ({
          form,
          after: v.say`(excluding|except|other than|that are not|that aren't|apart from|but not) ${typed}`,
          predicate: v.say`(are not|aren't) ${typed}`,
        }),
      ],
    );
  return v.oneOf(
    [2, () => stated(v, form, name, v.say`(|||of) ${typed}`, { value })],
    [0.7, () => being(form, v.say`(in|under) (the ${typed} ${name}|${name} ${typed})`, { value })],
    [among ? 5 : 0, () => being(form, `${v.pick(deedsOf(field.label))[0]} by ${typed}`, { value })],
    [
      adjective ? 4 : 0,
      () => ({
        form,
        before: adjective,
        after: `that are ${adjective}`,
        predicate: `are ${adjective}`,
        value: adjective,
      }),
    ],
    [
      isTelling && isPlace ? 6 : 0,
      () =>
        being(form, v.say`(in|in|in|from|from|based in|located in) ${typed}`, {
          value,
          before: v.chance(0.3) ? typed : undefined,
        }),
    ],
    [
      among ? 5 * bare : 0,
      () => ({
        form,
        before: typed,
        after: v.say`(that are|marked [as]|which are|listed as) ${typed}`,
        predicate: `are ${typed}`,
        value,
      }),
    ],
    [among ? 0 : 4 * bare, () => being(form, v.say`(for|in) ${typed}`, { value })],
  );
}

function onPart(v: Vocabulary, field: Field, name: string): Wording {
  const words = v
    .pick(field.values)
    .split(/[ @]/)
    .filter((word) => /^[\p{L}.]{3,}$/u.test(word));
  const [operator, part, gerund, finite] = v.oneOf(
    [
      3,
      () => [
        "contains",
        v.pick(words),
        v.say`(containing|including|mentioning|like) [the (word|text)]`,
        v.say`(contains|includes|mentions|has the word)`,
      ],
    ],
    [
      1.5,
      () => [
        "starts",
        need(/^\p{L}{3}/u.exec(v.pick(field.values))?.[0]).slice(0, v.pick([1, 1, 3])),
        v.say`(starting|beginning) with`,
        v.say`(starts|begins) with`,
      ],
    ],
    [
      1,
      () => [
        "ends",
        need(/\p{L}{3}$/u.exec(v.pick(field.values))?.[0]).slice(v.pick([0, 2])),
        v.say`ending (with|in)`,
        v.say`ends (with|in)`,
      ],
    ],
  );
  const form = `(${operator} ${field.symbol} ${quoted(part)})`;
  const typed = v.say`(${part}|${part}|"${part}"|'${part}')`;
  const own = having(
    v,
    form,
    operator === "contains" && v.chance(0.4) ? v.say`${typed} in (the|their) ${name}` : `a ${name} ${gerund} ${typed}`,
  );
  return v.chance(0.4) ? { ...own, after: `whose ${name} ${finite} ${typed}` } : own;
}

function onQuantity(v: Vocabulary, field: Field, name: string, isOwn: boolean): Wording {
  const { symbol, scale, unit, counted } = field;
  const draw = () => v.amount(field);
  const money = v.pick(["$#", "$#", "£#", "€#", "# dollars"]);
  const spell = (text: string) => (unit ? `${text} ${unit}` : field.isImplied ? money.replace("#", text) : text);
  const tested = (make: (form: string, text: string) => Wording, options = {}) => {
    const test = numberTest(v, draw, options);
    return { value: /^[a-z]+ /.test(test.text) ? test.text : undefined, ...make(test.of(symbol), test.text) };
  };
  const implied = isOwn ? 1 : 0;
  const isMore = v.chance(0.5);
  const sign = isMore ? ">" : "<";
  return v.oneOf(
    [
      4,
      () =>
        tested(
          (form, text) => stated(v, form, name, /^(?:at |\d|\W\d|exactly|a m)/.test(text) ? `of ${text}` : text),
          v.chance(0.3) ? { spell } : {},
        ),
    ],
    [
      counted ? 8 * implied : field.isImplied ? 0.5 : 0,
      () =>
        tested((form, text) => having(v, form, counted && isOwn ? `${text} ${counted}` : `${text} in ${name}`), {
          isCount: true,
        }),
    ],
    [
      unit || (field.isImplied && scale?.verb?.[0] !== "earn") ? 4 * implied : 0,
      () =>
        tested(
          (form, text) =>
            being(form, /^(?:over|under|above|below|between)/.test(text) ? text : `of ${text}`, {
              predicate: `are ${text}`,
            }),
          { spell, isCount: true },
        ),
    ],
    [
      scale?.verb ? 3 * implied : 0,
      () =>
        tested(
          (form, text) => ({
            form,
            after: v.say`(${need(scale?.verb)[1]}|that ${need(scale?.verb)[0]}) ${text}`,
            predicate: `${scale?.verb?.[0]} ${text}`,
          }),
          v.chance(0.5) ? { spell } : {},
        ),
    ],
    [
      scale?.plain === "old" ? 3 * implied : 0,
      () => tested((form, text) => being(form, v.say`(aged ${text}|${text} years old)`), { isCount: true }),
    ],
    [
      scale ? 3 * implied : 0,
      () => {
        const number = draw();
        return being(
          `(${sign} ${symbol} ${number})`,
          `${v.pick(need(scale)[isMore ? "more" : "less"])[0]} than ${spell(v.numeral(number))}`,
        );
      },
    ],
    [
      0.6 * implied,
      () => {
        const side = isMore ? v.say`(above|higher than|greater than|over)` : v.say`(below|lower than|less than|under)`;
        const form = `(${sign} ${symbol} (query (show (avg ${symbol}))))`;
        return v.chance(0.3)
          ? having(v, form, `${isMore ? "above" : "below"} average ${name}`)
          : stated(v, form, name, v.say`${side} [the] average`);
      },
    ],
  );
}

function onTime(v: Vocabulary, field: Field, name: string, isOwn: boolean, isEvent: boolean): Wording {
  const test = periodTest(v, field);
  const form = test.of(field.symbol);
  const value = form.startsWith("(= ") && v.chance(0.5) ? test.text.replace(/^(?:in|on|during) /, "") : test.text;
  return v.oneOf(
    [1, () => stated(v, form, name, test.text, { value })],
    [
      isOwn ? 5 : 0,
      () => {
        const after = `${v.usually(need(field.participles.length > 0 && field.participles))} ${test.text}`;
        return {
          form,
          after,
          predicate: `${/^(?:joined|signed|started|ended|arrived|departed|expired)/.test(after) ? "" : "were"} ${after}`,
          value,
        };
      },
    ],
    [
      isOwn && field.isImplied && (isEvent || field.participles.length === 0) ? 5 : 0,
      () => ({
        form,
        after: v.chance(0.2) ? test.text.replace(/^in /, v.pick(["from ", "for "])) : test.text,
        predicate: `were ${test.text}`,
        value,
      }),
    ],
  );
}

function onFlag(v: Vocabulary, field: Field): Wording {
  const isSet = v.chance(0.6);
  const form = `(= ${field.symbol} ${field.isBoolean ? isSet : Number(isSet)})`;
  const word = field.label.replace(/^(?:is|has|was) | (?:flag|yn|indicator)$/g, "");
  if (field.label.startsWith("has "))
    return isSet
      ? having(v, form, word)
      : { form, after: v.say`(without|with no) ${word}`, predicate: v.say`(have no|don't have) ${word}` };
  const isAdjective = /^is |(?:ed|ive|able|ent|al)$/.test(field.label);
  const state = isAdjective ? word : v.say`(marked|flagged) [as] ${word}`;
  if (isSet)
    return { form, before: isAdjective ? word : undefined, after: `that are ${state}`, predicate: `are ${state}` };
  const opposite =
    word === "active"
      ? "inactive"
      : /^\w+ed$|^paid$|^available$/.test(word) && !/^(?:dis|un|de|cl|can)/.test(word)
        ? `un${word}`
        : `non ${word}`;
  return {
    form,
    before: isAdjective && v.chance(0.5) ? opposite : undefined,
    after: v.say`(that are not|not|that aren't) ${state}`,
    predicate: v.say`(are not|aren't) ${state}`,
  };
}

function onGap(v: Vocabulary, symbol: string, name: string, participles: readonly string[] = []): Wording {
  const form = `(missing ${symbol})`;
  return v.oneOf<Wording>(
    [
      3,
      () => ({
        form,
        after: v.say`(with no ${name}|without [a] ${name}|missing [a] ${name}|(where|whose) ${name} is (missing|empty|blank|null|not set)|with no ${name} (on file|recorded))`,
        predicate: v.say`(have no|don't have a|are missing a|lack a) ${name}`,
      }),
    ],
    [3, () => being(form, v.say`not (yet ${v.pick(participles)}|${v.pick(participles)} [yet])`)],
    [1, () => having(v, `(not ${form})`, v.say`(a ${name} (on file|recorded|set)|a known ${name}|any ${name})`)],
  );
}

/** `owner` is the column's table, where that is not the one spoken of. */
export function onField(v: Vocabulary, entity: Entity, field: Field, owner?: Entity): Condition {
  const name = owner ? v.qualified(field, owner) : v.name(field);
  need(!owner || !entity.fields.some(({ names }) => names.includes(name)));
  const when = (weight: number, ...roles: Field["role"][]) => (roles.includes(field.role) ? weight : 0);
  const wording = v.oneOf(
    [when(9, "category") + when(2, "text"), () => onText(v, field, name, owner ? undefined : entity)],
    [when(1.5, "text", "name"), () => onPart(v, field, name)],
    [when(9, "quantity"), () => onQuantity(v, field, name, !owner)],
    [when(9, "date", "year"), () => onTime(v, field, name, !owner, entity.rowNames.length === 0 && !entity.isPerson)],
    [owner ? 0 : when(9, "flag"), () => onFlag(v, field)],
    [
      owner || field.role === "flag" ? 0 : field.hasGaps ? 2 : when(0.3, "text"),
      () => onGap(v, field.symbol, name, field.participles),
    ],
  );
  return { ...wording, topic: field.symbol, again: () => onField(v, entity, field, owner) };
}

export function ownCondition(v: Vocabulary, entity: Entity): Condition {
  const field = v.oneOf(
    [9, () => v.field(entity, "category", "quantity", "date", "year", "flag")],
    [2, () => need(v.chance(0.4) && v.field(entity, "text", "name"))],
  );
  return onField(v, entity, field);
}

function onRow(v: Vocabulary, other: Entity, preposition: string): Condition {
  const [row, second] = [v.row(other), v.row(other, true)];
  const wording = v.oneOf(
    [
      10,
      () =>
        being(`(= ${other.symbol} ${row.form})`, `${preposition} ${row.text}`, {
          value: row.text,
          before:
            other.rowNames.length > 0 && !/^the /.test(row.text) && v.chance(0.3)
              ? `${row.text}${other.isPerson ? "'s" : ""}`
              : undefined,
        }),
    ],
    [
      row.form === second.form ? 0 : 1,
      () => being(`(in ${other.symbol} ${row.form} ${second.form})`, `${preposition} ${row.text} or ${second.text}`),
    ],
  );
  return { ...wording, topic: other.symbol, again: () => onRow(v, other, preposition) };
}

function onOwner(v: Vocabulary, entity: Entity): Condition {
  const owner = v.pick(v.owners(entity));
  const isDirect = entity.parents.some(({ parent }) => parent === owner);
  const isEmployer = WORKERS.test(entity.nouns[0]) && entity.isPerson && WORKPLACES.test(owner.nouns[0]);
  const verb = v.maybe(isDirect ? 0.6 : 0, () =>
    isEmployer ? v.say`(working|employed|based) (in|at)` : `${v.pick(deedsOf(owner.nouns[0]))[0]} by`,
  );
  const plain = owner.isPerson
    ? v.say`(for|of|by|from|with)`
    : v.say`(for|in|in|at|of|from|(belonging to|linked to|associated with|under))`;
  const preposition = verb ?? plain;
  return v.oneOf(
    [5, () => onRow(v, owner, preposition)],
    [3, () => onField(v, entity, v.field(owner, "category", "category", "quantity", "date"), owner)],
    [
      3,
      () => {
        const inner = ownCondition(v, owner);
        return {
          ...being(inner.form, `${preposition} ${things(v, owner, [inner]).text}`),
          topic: inner.topic,
          isOpen: true,
        };
      },
    ],
  );
}

function onKey(v: Vocabulary, entity: Entity): Condition {
  const { parent, column, role, hasGaps } = v.pick(entity.parents);
  const wording = v.oneOf(
    [hasGaps ? 1 : 0, () => onGap(v, column, role ?? v.one(parent))],
    [
      role ? 3 : 0,
      () => {
        const row = v.row(parent, true);
        const form = `(= (via ${column} ${parent.symbol}) ${row.form})`;
        const done = v.maybe(0.5, () =>
          being(form, `${v.pick(deedsOf(need(role)))[0]} by ${row.text}`, { value: row.text }),
        );
        return done ?? stated(v, form, need(role), row.text, { value: row.text });
      },
    ],
    [
      role ? 1 : 0,
      () => {
        const field = v.field(parent, "category");
        const value = v.pick(field.values);
        return stated(
          v,
          `(= (via ${column} ${field.symbol}) ${quoted(value)})`,
          `${role} ${v.name(field)}`,
          v.typed(value),
        );
      },
    ],
  );
  return { ...wording, topic: column };
}

function onBelongings(v: Vocabulary, entity: Entity): Condition {
  const child = v.pick(v.belongings(entity));
  const some = (chance: number) =>
    things(
      v,
      child,
      v.chance(chance)
        ? [
            v.oneOf(
              [4, () => ownCondition(v, child)],
              [1, () => onRow(v, v.pick(v.owners(child).filter((other) => other !== entity)), "for")],
            ),
          ]
        : [],
    );
  const wording = v.oneOf<Wording>(
    [
      3,
      () => {
        const { text, conditions } = some(1);
        return having(v, conditions[0].form, text);
      },
    ],
    [
      4,
      () => {
        const { text, conditions } = some(0.4);
        const form = `(not (has ${[child.symbol, ...conditions.map((own) => own.form)].join(" ")}))`;
        const predicate = v.say`(have no|have no|(don't|do not) have [any]|never had [any]|have never had any|lack) ${text}`;
        return {
          form,
          predicate,
          after: v.say`(with no ${text}|without [any] ${text}|${entity.isPerson ? "who" : "that"} ${predicate})`,
        };
      },
    ],
    [
      1,
      () =>
        having(
          v,
          `(has ${child.symbol})`,
          v.say`(any ${v.many(child)}|at least one ${v.one(child)}|some ${v.many(child)})`,
        ),
    ],
    [
      3,
      () => {
        const test = countTest(v);
        return having(v, test.of(`(count ${child.symbol})`), `${test.text} ${v.many(child)}`);
      },
    ],
    [
      1,
      () => {
        const field = v.field(child, "quantity");
        const isSum = field.isAdditive && v.chance(0.6);
        const test = numberTest(v, () => v.amount(field) * (isSum ? 10 : 1));
        return stated(
          v,
          test.of(`(${isSum ? "sum" : "avg"} ${field.symbol})`),
          `${isSum ? "total" : "average"} ${v.qualified(field, child)}`,
          test.text,
        );
      },
    ],
    [
      2,
      () => {
        const other = v.pick(v.owners(child).filter((own) => own !== entity && !v.owners(entity).includes(own)));
        const row = v.row(other);
        return having(v, `(= ${other.symbol} ${row.form})`, v.say`${v.many(child)} (for|with|of) ${row.text}`);
      },
    ],
  );
  return { ...wording, topic: "belongings", isOpen: true };
}

function either(v: Vocabulary, entity: Entity): Condition {
  const [a, b] = [ownCondition(v, entity), ownCondition(v, entity)];
  need(a.topic !== b.topic && ![a, b].some(({ form }) => /^\((?:or|and|in) /.test(form)));
  const predicate = v.say`[either] ${a.predicate} or ${b.predicate}`;
  return {
    form: `(or ${a.form} ${b.form})`,
    topic: a.topic,
    after: v.say`(that ${predicate}|${a.after} or ${b.after})`,
    predicate,
    isOpen: true,
  };
}

function againstRow(v: Vocabulary, entity: Entity): Condition {
  const field = v.field(entity, "quantity", "category");
  const [row, name, isMore] = [v.row(entity), v.name(field), v.chance(0.5)];
  const operator = field.role === "category" ? "=" : isMore ? ">" : "<";
  const form = `(${operator} ${field.symbol} (query (show ${field.symbol}) (where (= ${entity.symbol} ${row.form}))))`;
  const wording =
    operator === "="
      ? having(v, form, `the same ${name} as ${row.text}`)
      : field.scale
        ? being(form, `${v.pick(field.scale[isMore ? "more" : "less"])[0]} than ${row.text}`)
        : having(v, form, `a ${isMore ? "higher" : "lower"} ${name} than ${row.text}`);
  return { ...wording, topic: field.symbol, isOpen: true };
}

/** Up to `count` conditions, none on a topic that is `taken`. `isPlain` leaves out those that would restrict an aggregate. */
export function conditionsOn(
  v: Vocabulary,
  entity: Entity,
  count: number,
  taken: readonly string[] = [],
  isPlain = false,
): Condition[] {
  const found: Condition[] = [];
  for (let tries = 0; found.length < count && tries < count + 1; tries++) {
    const next = v.oneOf<Condition | undefined>(
      [11, () => ownCondition(v, entity)],
      [5, () => onOwner(v, entity)],
      // A table with few columns gets fewer conditions, and not stranger ones.
      [2, () => undefined],
      [0.8, () => onKey(v, entity)],
      [isPlain ? 0 : 3, () => onBelongings(v, entity)],
      [isPlain ? 0 : 0.6, () => either(v, entity)],
      [isPlain ? 0 : 0.4, () => againstRow(v, entity)],
    );
    if (!next) continue;
    const clashes = found.some(({ topic, isOpen }) => topic === next.topic || (isOpen && next.isOpen));
    if (!clashes && !taken.includes(next.topic)) found.push(next);
  }
  return found.sort((a, b) => Number(a.isOpen ?? false) - Number(b.isOpen ?? false));
}

export interface Things extends Pick<Phrase, "text"> {
  /** In the order in which they are said. */
  readonly conditions: readonly Condition[];
}

/** The words that follow a noun. */
export const trailing = (v: Vocabulary, conditions: readonly Condition[]) =>
  conditions
    .map(({ after }, at) => {
      const isRepeat = at > 0 && after.split(" ")[0] === conditions[at - 1].after.split(" ")[0];
      if (isRepeat && /^(?:with|whose|where|that) /.test(after))
        return `and ${v.chance(0.6) ? after.replace(/^(?:with|where|that) /, "") : after}`;
      return at > 0 && v.chance(0.2) ? v.say`(and|,) ${after}` : after;
    })
    .join(" ");

export function things(
  v: Vocabulary,
  entity: Entity,
  conditions: readonly Condition[],
  noun = plural(v.one(entity)),
): Things {
  const front = conditions.filter(({ before }) => before && v.chance(0.8)).slice(0, 2);
  front.sort((a, b) => Number(b.before?.endsWith("'s")) - Number(a.before?.endsWith("'s")));
  const back = conditions.filter((own) => !front.includes(own));
  const singular = (text: string) =>
    text.replace(/^(that|which|who) (are|have)\b/, (_, word, verb) => `${word} ${verb === "are" ? "is" : "has"}`);
  const after = trailing(v, back);
  return {
    text: v.say`${front.map(({ before }) => before).join(" ")} ${noun} ${noun.endsWith("s") ? after : singular(after)}`,
    conditions: [...front, ...back],
  };
}
