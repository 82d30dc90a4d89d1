// Conditions on one column, by what it holds: "from Leeds", "over $500", "with no phone".

import { numberTest, periodTest } from "../comparisons.ts";
import { listed, need } from "../speaker.ts";
import type { Entity, Field } from "../survey.ts";
import { adjectiveFor, deedsOf, PLACES } from "../thesaurus.ts";
import { quoted, type Vocabulary } from "../vocabulary.ts";
import { being, type Condition, having, stated, type Wording } from "./wording.ts";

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

export function onGap(v: Vocabulary, symbol: string, name: string, participles: readonly string[] = []): Wording {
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
