// Questions that a database cannot answer: they need a column or table of another database, which it has nothing like.
import { formOf } from "./query.ts";
import { question } from "./questions/index.ts";
import { need } from "./speaker.ts";
import type { Entity, Field } from "./survey.ts";
import { MONEY, PLACES, synonymsOf } from "./thesaurus.ts";
import { Vocabulary } from "./vocabulary.ts";

const TRIES = 30;
/** Words of one family may mean the same, though the thesaurus does not say so. */
const FAMILIES = [
  MONEY,
  PLACES,
  /type|category|kind|class|status|state|level|tier/,
  /note|description|comment|detail/,
  /quantity|count|number|unit/,
];

const stemsOf = (names: readonly string[]) => [
  ...names
    .flatMap((name) => name.split(" "))
    .flatMap((word) => [word, ...synonymsOf(word)])
    .map((word) => word.slice(0, 4)),
  ...FAMILIES.filter((family) => names.some((name) => family.test(name))).map(String),
];

export function unanswerables(v: Vocabulary, strangers: readonly Entity[]): () => string {
  const known = new Set(
    stemsOf(v.entities.flatMap(({ nouns, fields }) => [...nouns, ...fields.flatMap(({ names }) => names)])),
  );
  const isNew = (names: readonly string[]) => !stemsOf(names).some((stem) => known.has(stem));
  const hasPeople = v.entities.some(({ isPerson }) => isPerson);
  const tables = strangers.filter(
    ({ nouns, isPerson, isJunction }) => isNew(nouns) && !isJunction && !(isPerson && hasPeople),
  );
  const columns = strangers
    .flatMap(({ fields }) => fields)
    .filter(({ role, names }) => /category|quantity|flag|text/.test(role) && isNew(names));
  const abroad = new Vocabulary(v.random, strangers);

  const withColumn = () => {
    const host = v.entity();
    const field: Field = {
      ...v.pick(columns),
      symbol: `${host.symbol}.absent`,
      scale: undefined,
      unit: undefined,
      isImplied: false,
    };
    for (let tries = 0; tries < TRIES; tries++) {
      const { text, query } = question(v, { ...host, fields: [...host.fields, field, field] });
      if (formOf(query).includes(field.symbol) && field.names.some((name) => text.includes(name))) return text;
    }
    return need<string>(undefined);
  };
  const withTable = () => {
    const table = v.pick(tables);
    const { text } = question(abroad, table);
    return need(table.nouns.some((noun) => new RegExp(`\\b${noun}`).test(text)) && text);
  };
  return () => v.oneOf([3, withColumn], [1, withTable]);
}
