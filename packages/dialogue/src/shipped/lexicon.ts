// Links the words of a question to one database's predicates (tables, columns and measures) and stored values.
import type { Encoder } from "@espalier/encoder";
import type { Tree } from "@espalier/lf";
import {
  type EncodedPredicate,
  encodeNames,
  encodePredicates,
  type LinkedQuestion,
  link,
  type NameCache,
  type NumberRange,
  type Question,
  VALUE_LINK,
  type ValueMention,
} from "@espalier/protoparser/pretrained";
import type { Schema, ValueIndex, ValueMatch } from "@espalier/schema";
import { dot } from "@espalier/tensor";
import { isFunctionWord } from "@espalier/text";
import { glossesOf } from "./glosses.ts";
import { predicatesOf, type SchemaPredicate } from "./predicates.ts";

/** A stretch of a question that names a stored value. */
export interface NamedValue extends Pick<ValueMatch, "start" | "end" | "values" | "kind" | "score"> {
  readonly predicate: number;
}

export interface Utterance extends LinkedQuestion {
  readonly named: readonly NamedValue[];
}

export interface GlossedValue {
  readonly value: string;
  /** The value in words. */
  readonly gloss: string;
}

/**
 * Limits on the category columns, such as statuses, whose values are compared with every question by embedding: values
 * in a column, values in all, and characters in a value. Each value takes about a millisecond to encode.
 */
const CATEGORIES = { valuesEach: 12, values: 200, length: 40 };
/** The most values that a column may have for them to be compared by embedding, once the parser has chosen it. */
const MAX_COMPARED = 250;
const NEAR_IN_MEANING = 0.5;
const LEAST_SCORE = 0.25;

export interface LexiconSources {
  /** The index of stored values. Without it, words are linked only to the names of tables and columns. */
  readonly values?: Pick<ValueIndex, "lookUp" | "valuesOf">;
  readonly ranges?: ReadonlyMap<string, NumberRange>;
  readonly cache?: NameCache;
  /** Extra names for predicates, learned from lessons. */
  readonly taught?: readonly (readonly [symbol: string, name: string])[];
}

export class Lexicon {
  readonly predicates: readonly (SchemaPredicate & EncodedPredicate)[];
  readonly #bySymbol: ReadonlyMap<string, number>;
  readonly #byName: ReadonlyMap<string, number>;

  private readonly values: LexiconSources["values"];
  private readonly cache: NameCache;

  constructor(
    readonly schema: Schema,
    private readonly encoder: Encoder,
    { values, ranges, cache = new Map(), taught = [] }: LexiconSources = {},
  ) {
    this.values = values;
    this.cache = cache;
    const predicates = predicatesOf(schema, ranges).map((own) => {
      const more = taught.flatMap(([symbol, name]) => (symbol === own.symbol ? name : []));
      return { ...own, names: [...new Set([...own.names, ...more])] };
    });
    this.predicates = encodePredicates(encoder, predicates, cache);
    this.#bySymbol = new Map(this.predicates.map(({ symbol }, at) => [symbol, at]));
    this.#byName = new Map(
      this.predicates.map(({ tableName, columnName }, at) => [JSON.stringify([tableName, columnName]), at]),
    );
  }

  find(symbol: string): number | undefined {
    return this.#bySymbol.get(symbol);
  }

  /** The predicate that a leaf of a query tree names, if it names one. */
  predicateOf({ label }: Tree): (SchemaPredicate & EncodedPredicate) | undefined {
    return this.predicates[this.find(label) ?? -1];
  }

  async read(question: Question): Promise<Utterance> {
    const named = ((await this.values?.lookUp(question.text)) ?? []).flatMap(({ table, column, namesRow, ...match }) =>
      [...(column === undefined ? [] : [column]), ...(namesRow ? [undefined] : [])].flatMap((name) => {
        const predicate = this.#byName.get(JSON.stringify([table, name]));
        return predicate === undefined ? [] : { ...match, predicate };
      }),
    );
    const spelled = named
      .filter(({ score }) => score >= LEAST_SCORE)
      .map((match) => ({ ...match, level: match.kind === "exact" ? VALUE_LINK.exact : VALUE_LINK.partial }));
    return { ...link(question, this.predicates, [...spelled, ...this.#meant(question)]), named };
  }

  /** The values of a column, or the names of a table's rows, unless there are too many to compare. */
  valuesOf(predicate: number): GlossedValue[] {
    const values = this.#stored(predicate, MAX_COMPARED);
    return glossesOf(values).map((gloss, at) => ({ value: values[at], gloss }));
  }

  /** The vectors of stored values' glosses, which are kept for later questions. */
  vectorsOf(glosses: readonly string[]): Float32Array[] {
    return encodeNames(this.encoder, glosses, this.cache).map(({ mean }) => mean);
  }

  vectorOf(text: string): Float32Array {
    return encodeNames(this.encoder, [text], new Map())[0].mean;
  }

  #stored(predicate: number, most: number): readonly string[] {
    const { tableName, columnName, type } = this.predicates[predicate];
    const shownBy = type === "row" ? this.schema.tables.find(({ name }) => name === tableName)?.shownBy : undefined;
    const column = shownBy?.length === 1 ? shownBy[0] : columnName;
    const values = column === undefined ? [] : (this.values?.valuesOf(tableName, column, most) ?? []);
    return values.filter((value) => value.length <= CATEGORIES.length && /\p{L}/u.test(value) && !value.includes("@"));
  }

  #meant({ words, tokens }: Question): ValueMention[] {
    const columns = this.predicates
      .flatMap(({ type, isName }, predicate) =>
        type === "text" && !isName ? { predicate, values: this.#stored(predicate, CATEGORIES.valuesEach) } : [],
      )
      .sort((a, b) => a.values.length - b.values.length);
    const mentions: ValueMention[] = [];
    let room = CATEGORIES.values;
    for (const { predicate, values } of columns) {
      room -= values.length;
      if (room < 0) break;
      const encoded = this.vectorsOf(glossesOf(values));
      for (const [at, { text, vector }] of words.entries()) {
        if (isFunctionWord(text) || !encoded.some((value) => dot(value, vector) >= NEAR_IN_MEANING)) continue;
        mentions.push({ start: tokens[at].start, end: tokens[at].end, predicate, level: VALUE_LINK.meaning });
      }
    }
    return mentions;
  }
}
