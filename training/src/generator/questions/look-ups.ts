// Questions about one named row: "how old is Ann".

import { onField } from "../conditions/columns.ts";
import type { Condition } from "../conditions/wording.ts";
import { type Asked, columnsOf } from "../query.ts";
import { need } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import { deedsOf, PLACES } from "../thesaurus.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { forms, opening, texts } from "./wording.ts";

/** "How old is", "when was ... hired", or else "what is the price of". */
export function askAbout(
  v: Vocabulary,
  entity: Entity,
  thing: string,
  owner: string,
): { text: string; show: string[] } {
  const field = v.field(entity);
  const of = (text: string) => ({ text, show: [field.symbol] });
  const object = thing.replace(/^he$/, "him").replace(/^she$/, "her");
  const isOnlyPlace = entity.fields.filter(({ label }) => PLACES.test(label) || /address/.test(label)).length === 1;
  return v.oneOf(
    [
      4,
      () => {
        const columns = columnsOf(v, entity).filter(({ text }) => !/^(?:name|title)$/.test(text));
        const names = texts(need(columns.length > 0 && columns));
        const isPronoun = !owner.endsWith("'s");
        const text = isPronoun
          ? v.say`(what is|what's|and|show||) ${owner} ${names}`
          : v.say`(${opening(v)} ${names} (of|of|for) ${thing}|[what is|what's|show me] ${owner} ${names}|${thing} ${names})`;
        return { text, show: forms(columns) };
      },
    ],
    [8, () => of(`who ${v.pick(deedsOf(field.label))[1]} ${object}`)],
    [
      2,
      () => {
        const { parent, role, column } = v.pick(entity.parents);
        const text = `who ${v.pick(deedsOf(role ?? parent.nouns[0]))[1]} ${object}`;
        return { text, show: [role ? `(via ${column} ${parent.symbol})` : parent.symbol] };
      },
    ],
    [6, () => of(`how ${need(field.scale).plain} is ${thing}`)],
    [
      6,
      () =>
        of(
          `${v.say`(how much|what)`} does ${thing} ${need(field.scale?.verb?.[0] !== "last" && field.scale?.verb)[0]}`,
        ),
    ],
    [8, () => of(`how many ${need(field.counted)} does ${thing} have`)],
    [
      8,
      () => of(`${field.role === "year" ? v.say`(when|what year)` : "when"} was ${thing} ${v.pick(field.participles)}`),
    ],
    [isOnlyPlace && PLACES.test(field.label) ? 5 : 0, () => of(v.say`where is ${thing} [located|based|from]`)],
    [
      field.role === "category" ? 2 : 0,
      () => of(v.say`(what|which) ${v.name(field)} (is ${thing} [in]|does ${thing} have)`),
    ],
    [
      1,
      () => {
        const { parent, role, column } = v.pick(entity.parents);
        const noun = role ?? v.one(parent);
        const text = v.say`(${parent.isPerson ? "who" : "what"} is ${owner} ${noun}|which ${noun} (is ${thing} (in|with|for)|does ${thing} belong to)|${owner} ${noun})`;
        return { text, show: [role ? `(via ${column} ${parent.symbol})` : parent.symbol] };
      },
    ],
  );
}

export function lookUp(v: Vocabulary, entity: Entity): Asked {
  const named = (): Condition => {
    const { form, text } = v.row(entity);
    return {
      form: `(= ${entity.symbol} ${form})`,
      topic: entity.symbol,
      after: text,
      predicate: text,
      value: text,
      again: named,
    };
  };
  const row = named();
  const { text, show } = v.oneOf(
    [10, () => askAbout(v, entity, row.after, `${row.after}'s`)],
    [
      1,
      () => ({
        text: v.say`(details (of|for)|everything (about|on)|tell me about|all info on|look up) ${row.after}`,
        show: [`${entity.symbol}.*`],
      }),
    ],
    [
      1,
      () => {
        const { form, predicate } = onField(v, entity, v.field(entity, "flag", "category", "quantity"));
        const [, verb, rest] = need(/^(are|have) (?!not|no )(.*)/.exec(predicate) ?? undefined);
        return { text: verb === "are" ? `is ${row.after} ${rest}` : `does ${row.after} have ${rest}`, show: [form] };
      },
    ],
  );
  return { kind: "look-up", text, query: { entity, show, where: [row] } };
}
