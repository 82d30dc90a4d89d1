// What the network reads: a token for each word, each shortlisted predicate, and each part of an earlier query.
import { literalType, nodesOf } from "@espalier/lf";
import { dot } from "@espalier/tensor";
import { fold, isDateWord, isFunctionWord, isPunctuation, readNumber } from "@espalier/text";
import { type Category, PRODUCTION_NUMBERS, type Target } from "./grammar.ts";
import { type LinkedQuestion, NAME_LINK, numeralAt, rowFor, VALUE_LINK } from "./links.ts";
import { literalsOf, type Part } from "./parts.ts";
import { type EncodedPredicate, isYears, meanVector } from "./predicates.ts";

export interface Token {
  readonly target: Target;
  /** The slots that it can fill. */
  readonly fills: readonly Category[];
  readonly vector?: Float32Array;
  /** The names of the token's features. A feature has an embedding only if training saw it often enough. */
  readonly features: readonly string[];
  /** Whether the query should use this token: a number, a date, a word linked to the data, or a part of an earlier query. */
  readonly isDue?: boolean;
  /** For a part of an earlier query: the production number of its clause. `holds` lists the predicates in the part. */
  readonly production?: number;
  readonly holds?: readonly number[];
}

/** The input to one parse: the question, the schema's predicates, and the parts of earlier queries. */
export interface Situation {
  readonly question: LinkedQuestion;
  readonly predicates: readonly EncodedPredicate[];
  /** The indices of the shortlisted predicates, which are the only ones that the network sees. */
  readonly shown: readonly number[];
  readonly parts: readonly Part[];
}

const bucket = (value: number, steps: number) => Math.max(0, Math.min(steps, Math.round(value * steps)));

/** The number of digits before the point. */
const sizeOf = (number: number) => Math.min(7, Math.ceil(Math.log10(Math.abs(number) + 1)));

export function predicatesIn(part: Pick<Part, "form">, predicates: readonly EncodedPredicate[]): number[] {
  const symbols = new Set(nodesOf(part.form).map(({ label }) => label.replace(/\.\*$/, "")));
  return predicates.flatMap(({ symbol }, at) => (symbols.has(symbol) ? at : []));
}

function wordTokens({ question, shown, parts, predicates }: Situation): Token[] {
  const { words, tokens, names, values } = question;
  const texts = words.map(({ text }) => text);
  const [lesson, last] = [true, false].map((kind) => parts.find(({ isLesson }) => isLesson === kind)?.source.question);
  const [tables, columns] = [true, false].map((isTable) =>
    shown.filter((at) => (predicates[at].table === at) === isTable),
  );
  let quotes = 0;
  return words.map(({ text, stem, vector }, at) => {
    const best = (levels: Uint8Array, among: readonly number[]) =>
      among.reduce((most, predicate) => Math.max(most, levels[predicate * words.length + at]), 0);
    const number = readNumber(texts, at);
    const shape = tokens[at].text
      .replace(/\p{Lu}+/gu, "A")
      .replace(/\p{Ll}+/gu, "a")
      .replace(/\d/g, "9")
      .slice(0, 5);
    if (/^["'“”‘’]$/.test(text)) quotes++;
    const features = [
      `word ${text}`,
      `position ${Math.min(at, 24)}`,
      `shape ${at === 0 ? shape.toLowerCase() : shape}`,
      `names table ${best(names, tables)}`,
      `names column ${best(names, columns)}`,
      `names row ${best(values, tables)}`,
      `names value ${best(values, columns)}`,
      last ? "follows" : "opens",
      ...(number ? [number.ordinal ? "ordinal" : "number", `number of size ${sizeOf(Number(number.digits))}`] : []),
      ...(quotes % 2 === 1 ? ["quoted"] : []),
      ...(isDateWord(text) ? ["date"] : []),
      ...(lesson ? [`in lesson ${lesson.words.some((word) => word.stem === stem)}`] : []),
      ...(last?.words.some((word) => word.stem === stem) ? ["in last"] : []),
    ];
    const fills: Category[] = ["first word", "last word", ...(numeralAt(texts, at) ? (["numeral"] as const) : [])];
    const isDue =
      Boolean(number) ||
      isDateWord(text) ||
      best(names, shown) >= NAME_LINK.word ||
      best(values, shown) > VALUE_LINK.meaning;
    return { target: { kind: "word", at }, fills, vector, features, isDue };
  });
}

function slotsFor({ type, refers }: EncodedPredicate): Category[] {
  const fills: Category[] = ["shown", "value", "operand", "reference"];
  if (refers !== undefined) fills.push("foreign key");
  if (type === "number" || type === "measure" || type === "total") fills.push("amount");
  if (type === "row") fills.push("table");
  if (type === "date") fills.push("date");
  return fills;
}

/** Features that say whether a predicate is some word's best match, by name and by vector, among those shown. */
function standings({ question, predicates, shown }: Situation): string[][] {
  const features = shown.map(() => new Set<string>());
  const nearest = shown.map(() => 0);
  for (const [word, { text, vector }] of question.words.entries()) {
    if (isFunctionWord(text) || isPunctuation(text)) continue;
    const cosines = shown.map((at) => dot(vector, predicates[at].prototype));
    const levels = shown.map((at) => rowFor(question, question.names, at)[word] + question.coverage[at] / 2);
    const [mostCosine, mostLevel] = [Math.max(...cosines), Math.max(...levels)];
    const isShared = levels.indexOf(mostLevel) !== levels.lastIndexOf(mostLevel);
    for (const [place, own] of features.entries()) {
      nearest[place] = Math.max(nearest[place], cosines[place]);
      if (cosines[place] === mostCosine) own.add(`nearest to a word ${bucket(mostCosine, 5)}`);
      if (levels[place] === mostLevel && mostLevel >= NAME_LINK.near) own.add(`best named, shared ${isShared}`);
    }
  }
  return features.map((own, place) => [...own, `near ${bucket(nearest[place], 10)}`]);
}

function predicateTokens(situation: Situation, parts: readonly Token[]): Token[] {
  const { question, predicates, shown } = situation;
  const standing = standings(situation);
  const strongest = (levels: Uint8Array, at: number) => Math.max(0, ...rowFor(question, levels, at));
  const referred = new Set(predicates.map(({ refers }) => refers));
  // Where two keys of one table refer to the same other, a query must say which it means.
  const keys = predicates.flatMap(({ table, refers }) => (refers === undefined ? [] : `${table} ${refers}`));
  const twins = keys.filter((key, at) => keys.indexOf(key) !== at);
  return shown.map((at, place) => {
    const predicate = predicates[at];
    const { type, table, isKey, isName, refers, prototype, range, wordings } = predicate;
    const kind = type === "row" ? "table" : "column";
    // Find this column's rank among its table's columns of the same type. A vague word most often means the first.
    const alike = predicates.filter(
      (other) => other.table === table && other.type === type && !other.isKey && other.refers === undefined,
    );
    const features = [
      `type ${type}`,
      `${kind} named ${strongest(question.names, at)}`,
      `${kind} said ${bucket(question.coverage[at], 8)}`,
      `${kind} valued ${strongest(question.values, at)}`,
      `${kind} of table said ${bucket(question.coverage[table], 4)}`,
      `${kind} of ${Math.min(wordings[0].length, 4)} words`,
      type === "row"
        ? `table of ${Math.min(keys.filter((key) => key.startsWith(`${at} `)).length, 3)} foreign keys`
        : `${type} ${Math.min(alike.indexOf(predicate), 2)} of ${Math.min(alike.length, 3)}`,
      ...standing[place],
      ...(isKey ? ["key"] : []),
      ...(isName ? ["name"] : []),
      ...(refers === undefined ? [] : ["foreign key"]),
      ...(refers === table ? ["refers to its own table"] : []),
      ...(twins.includes(`${table} ${refers}`) ? ["one of two keys"] : []),
      ...(twins.some((key) => key.endsWith(` ${at}`)) ? ["has two roles"] : []),
      ...(range
        ? [range.isWhole ? "whole" : "fractional", isYears(range) ? "years" : `size ${sizeOf(range.most)}`]
        : []),
      ...(referred.has(at) ? ["referred to"] : []),
      ...new Set(parts.flatMap(({ holds, features }) => (holds?.includes(at) ? `held by ${features[0]}` : []))),
    ];
    return { target: { kind: "predicate", at }, fills: slotsFor(predicate), vector: prototype, features };
  });
}

/** Features that say whether the question repeats the words that the earlier question had for this part. */
function recurrence(part: Part, holds: readonly number[], question: LinkedQuestion): string[] {
  const earlier = part.source.question;
  const stems = new Set(question.words.map(({ stem }) => stem));
  const naming = earlier.words.filter((_, word) =>
    holds.some((at) => rowFor(earlier, earlier.names, at)[word] >= NAME_LINK.spelling),
  );
  const valuing = earlier.words.filter(
    ({ text }, word) =>
      holds.some((at) => rowFor(earlier, earlier.values, at)[word] > 0) ||
      literalsOf(part.form).some((literal) => fold(literal).split(/\W/).includes(text)),
  );
  const again = (words: typeof naming) => (words.length === 0 ? "unsaid" : words.every(({ stem }) => stems.has(stem)));
  const source = part.isLesson ? "lesson" : "last";
  return [
    `${source} name again ${again(naming)}`,
    `${source} value again ${again(valuing)}`,
    `${source} alike ${bucket(dot(earlier.mean, question.mean), 10)}`,
  ];
}

function partTokens({ parts, predicates, question }: Situation): Token[] {
  return parts.map((part, at) => {
    const { form, clause, fills, isLesson } = part;
    const holds = predicatesIn(part, predicates);
    const labels = nodesOf(form).flatMap(
      ({ label }) => literalType(label) ?? (PRODUCTION_NUMBERS.has(label) ? label : []),
    );
    const features = [
      `${isLesson ? "lesson" : "last"} ${clause}`,
      `head ${form.children.length > 0 ? form.label : form.label.endsWith("*") ? "all" : "name"}`,
      ...new Set(labels.map((label) => `holds ${label}`)),
      ...new Set(holds.map((predicate) => `holds type ${predicates[predicate].type}`)),
      ...recurrence(part, holds, question),
    ];
    const vector = meanVector(
      holds.map((predicate) => predicates[predicate].prototype),
      question.mean.length,
    );
    return {
      target: { kind: "part", at },
      fills,
      vector,
      features,
      production: PRODUCTION_NUMBERS.get(clause),
      holds,
      isDue: true,
    };
  });
}

/** The network's input tokens: words, then predicates, then parts. So a word's token has the word's own index. */
export function tokensOf(situation: Situation): Token[] {
  const parts = partTokens(situation);
  return [...wordTokens(situation), ...predicateTokens(situation, parts), ...parts];
}
