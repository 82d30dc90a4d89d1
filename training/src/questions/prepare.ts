// Does the slow work on a set of questions once: converts its SQL, encodes and links its words, and aligns its literals.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { canonical, Lexicon, NOTATION, sampleRanges, type Utterance, withPrevious, yearIn } from "@espalier/dialogue";
import type { Encoder } from "@espalier/encoder";
import { checksumOf } from "@espalier/io";
import { writeAtomically } from "@espalier/io/node";
import { nodesOf, type Tree } from "@espalier/lf";
import { type EncodedPredicate, encodeQuestions, type NameCache, partsOf } from "@espalier/protoparser/pretrained";
import { type Schema, type Source, ValueIndex, type ValueMatch } from "@espalier/schema";
import { formOf } from "@espalier/sql";
import { queryFromSql, treesOf } from "@espalier/sql/from-sql";
import { generatedSet } from "../generator/index.ts";
import { type Aligned, align } from "./alignment.ts";
import { type QuestionSet, runReference, sourceOf, type Turn } from "./sets.ts";
import { orUndefined } from "./trials.ts";

export interface Example {
  readonly question: Utterance;
  /** Both are left out for a question that the data cannot answer. */
  readonly form?: Tree;
  readonly aligned?: Aligned;
  /** The place of the turn before. */
  readonly after?: number;
  readonly isJargon?: boolean;
}

export interface PreparedSet {
  readonly corpus: string;
  readonly db: string;
  readonly predicates: readonly EncodedPredicate[];
  readonly examples: readonly Example[];
}

const MAX_WORDS = 60;

/** A tree that has the SQL's rows. Where the types that were inferred change the rows, it is the plainest tree. */
async function converted(written: string, source: Source, schema: Schema, hasRows: boolean): Promise<Tree | undefined> {
  const { sql } = (await runReference(written, source)) ?? {};
  if (!sql) return undefined;
  const checked = hasRows ? await queryFromSql(sql, source, { byRowsAlone: true }) : undefined;
  const tree = checked && checked.kind !== "sql" ? checked : treesOf(sql, schema)[0];
  return tree && formOf(tree);
}

/** With no rows to look in, a tree's own texts stand for the values that the question would match. */
function matchesIn(form: Tree, question: string, { predicates }: Lexicon): ValueMatch[] {
  return nodesOf(form).flatMap(({ children: [subject, ...others] }) => {
    const own = predicates.find(({ symbol }) => symbol === subject?.label);
    return others.flatMap(({ label }) => {
      const value = NOTATION.symbol(label).name;
      const start =
        own?.type === "text" && label.startsWith('"') && value.length > 1
          ? question.toLowerCase().indexOf(value.toLowerCase())
          : -1;
      if (!own || start < 0) return [];
      const place = { table: own.tableName, column: own.columnName, namesRow: own.isName ?? false };
      return { ...place, start, end: start + value.length, values: [value], kind: "exact" as const, score: 1 };
    });
  });
}

async function prepare(set: QuestionSet, encoder: Encoder, names: NameCache, folder: string): Promise<PreparedSet> {
  const source = sourceOf(set, folder);
  const schema = await source.schema();
  const hasRows = set.corpus !== "bird";
  let pretended: ValueMatch[] = [];
  const index = new ValueIndex(source);
  if (hasRows) await index.ready();
  const values = hasRows ? index : { lookUp: async () => pretended, valuesOf: () => undefined };
  const lexicon = new Lexicon(schema, encoder, { values, ranges: await sampleRanges(source, schema), cache: names });
  const trees = new Map<string, Tree | undefined>();
  const examples: Example[] = [];

  const exampleOf = async (
    { question: text, form: written, sql, isMasked, isJargon }: Turn,
    after?: number,
  ): Promise<Example | undefined> => {
    if (isMasked) return undefined;
    if (sql && !trees.has(sql)) trees.set(sql, await converted(sql, source, schema, hasRows));
    const tree = sql ? trees.get(sql) : written ? NOTATION.read(written) : undefined;
    if (sql && !tree) return undefined;
    const [encoded] = encodeQuestions(encoder, [text]);
    if (encoded.words.length > MAX_WORDS || encoded.words.length === 0) return undefined;
    if (tree && !hasRows) pretended = matchesIn(tree, text, lexicon);
    const question = await lexicon.read(encoded);
    if (!tree) return { question, after };
    const before = examples[after ?? -1];
    const last = before?.form;
    const form = canonical(tree, lexicon, question);
    const usualYear = last && yearIn(partsOf({ question: before.question, form: last }, false));
    return {
      question,
      after,
      isJargon,
      form: withPrevious(form, last),
      aligned: align(form, { lexicon, utterance: question, last, usualYear }),
    };
  };

  for (const turns of set.dialogues) {
    let after: number | undefined;
    for (const turn of turns) {
      const example = await exampleOf(turn, after).catch(orUndefined);
      // What follows may depend on this turn.
      if (!example) break;
      after = examples.push(example) - 1;
    }
  }
  await source.close();
  return { corpus: set.corpus, db: set.db, predicates: lexicon.predicates, examples };
}

/** How many questions the grammar makes for each database of a corpus. */
const GENERATED: Readonly<Record<string, number>> = { written: 160, spider: 70 };

/**
 * The files of the prepared sets, and of those that the grammar makes for their databases. A set is prepared again when
 * its questions change; empty the folder when the code does.
 */
export async function prepareAll(sets: readonly QuestionSet[], encoder: Encoder, folder: string): Promise<string[]> {
  mkdirSync(folder, { recursive: true });
  const names: NameCache = new Map();
  const files: string[] = [];
  const add = async (name: string, make: () => Promise<QuestionSet>) => {
    const file = join(folder, `${name}.bin`);
    if (!existsSync(file)) await writeAtomically(file, serialize(await prepare(await make(), encoder, names, folder)));
    files.push(file);
  };
  for (const set of sets) {
    const { corpus, db, dialogues } = set;
    await add(`${corpus}-${db}-${checksumOf(JSON.stringify(dialogues), new Uint8Array())}`, async () => set);
    if (GENERATED[corpus]) await add(`generated-${db}`, () => generatedSet(set, GENERATED[corpus], 1, folder));
  }
  return files;
}

export const readPrepared = (file: string): PreparedSet => deserialize(readFileSync(file));
