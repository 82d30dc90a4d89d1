import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { type LearningOptions, type Parser, type SettingsOverrides, train } from "@espalier/protoparser";
import { onThreads } from "@espalier/protoparser/node";
import { Glossary, generateExamples, sampleValues, standInsFor, viewsOf, worldOf } from "@espalier/schema";
import { readSchema } from "@espalier/schema/node";
import type { Database } from "@espalier/sql";
import { type OpenDatabase, openDatabase } from "@espalier/sql/node";
import { Random } from "@espalier/tensor";
import { Domain } from "../../domain.ts";
import { TEACHING_RATE, withCorrections } from "../../teach.ts";
import { Folder, GENERATED, OWN } from "./folder.ts";
import { addSynonyms, mergeViews, readOwnExamples } from "./own-files.ts";

export interface InitOptions extends Pick<LearningOptions, "seed" | "onProgress" | "onWarning"> {
  /** The SQLite file. It is only read. */
  readonly db: string;
  /** The folder to write to. */
  readonly out: string;
  /** How many examples to make. Training time grows with it, and not with the database. */
  readonly examples?: number;
  readonly threads?: number;
}

export interface Initialised {
  readonly tables: number;
  readonly columns: number;
  /** The foreign keys that the database does not declare, and that were guessed. */
  readonly guessedKeys: readonly string[];
  readonly examples: number;
  /** The paths to give to `openPipeline`. */
  readonly model: string;
  readonly views: string;
  /** Some questions that it answers. */
  readonly questions: readonly string[];
}

export const DEFAULT_EXAMPLES = 20_000;

/** The grammar has made every variant already, so no encoder is needed, and the order of a request's clauses is that of its words. */
const SETTINGS: SettingsOverrides = {
  projectionWidth: 0,
  conjunctOrder: false,
  wordDropout: 0.04,
  training: { epochs: 4, minUpdates: 0, maxUpdates: 100_000, synthesis: 0, dropout: 0.1 },
  teaching: { minUpdates: 200, maxUpdates: 200, rate: TEACHING_RATE.otherForms, synthesis: 0.2, dropout: 0.1 },
};

/** Makes a parser for a database, from nothing but its schema and values. */
export async function init(options: InitOptions): Promise<Initialised> {
  const { db, out, seed = 1, threads, onProgress, onWarning = () => {} } = options;
  const hidden: string[] = [];
  const schema = readSchema(db, (column) => hidden.push(column));
  if (hidden.length > 0)
    onWarning(`These columns were left out, to keep what looks like a secret: ${hidden.join(", ")}.`);
  const folder = new Folder(out);
  await folder.prepare(db);
  const views = mergeViews(await folder.read(OWN.views), viewsOf(schema));
  const database = await openWithViews(db, views, folder.pathOf(OWN.views));
  try {
    const world = worldOf(database.catalog);
    const cells = await sampleValues(world, database);
    const [glossary, random] = [new Glossary(world, cells), new Random(seed)];
    const samples = standInsFor(cells, glossary, random);
    await addSynonyms(folder.pathOf(OWN.synonyms), glossary, database, onWarning);
    const own = await readOwnExamples(folder.pathOf(OWN.examples), database, onWarning);
    const examples = [...generateExamples({ world, glossary, samples }, random, options.examples ?? DEFAULT_EXAMPLES)];
    if (examples.length === 0) {
      throw new InputError("no table or column has a name that is a word.", {
        file: db,
        remedy: `Word some in ${OWN.views}.`,
      });
    }

    const { entities } = glossary;
    const learning = { seed, onProgress, onWarning, optimiser: onThreads(threads) };
    const trained = await train(examples, { ...learning, entities, settings: SETTINGS });
    const parser = own.length > 0 ? await withCorrections(trained, own, learning) : trained;
    const files = {
      [GENERATED.views]: views,
      [GENERATED.entities]: table(["phrase", "constant", "type"], entities),
      [GENERATED.examples]: table(["utterance", "form"], examples),
      [GENERATED.settings]: `${JSON.stringify(SETTINGS, null, 2)}\n`,
      [GENERATED.model]: parser.save(),
    };
    await folder.write(files, onWarning);
    return {
      tables: schema.length,
      columns: schema.flatMap(({ columns }) => columns).length,
      guessedKeys: schema.flatMap(({ name, foreignKeys }) =>
        foreignKeys.flatMap((key) =>
          key.isGuessed ? `${name}.${key.columns} -> ${key.parent}.${key.parentColumns}` : [],
        ),
      ),
      examples: examples.length,
      model: folder.pathOf(GENERATED.model),
      views: folder.pathOf(GENERATED.views),
      questions: await questionsToTry(examples, parser, database),
    };
  } finally {
    await database.close();
  }
}

/** The folder's own views file stays as it is until there is a model to go with the new one. */
async function openWithViews(db: string, views: string, ownPath: string): Promise<OpenDatabase> {
  const scratch = await mkdtemp(join(tmpdir(), "espalier-init-"));
  const path = join(scratch, GENERATED.views);
  try {
    await writeFile(path, views);
    return await openDatabase(db, { views: path });
  } catch (error) {
    throw error instanceof InputError && error.details.file === path
      ? error.at({ file: ownPath })
      : explainFileError(error, path);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

function table<Key extends string>(header: readonly Key[], rows: readonly Partial<Record<Key, string>>[]): string {
  return [header, ...rows.map((row) => header.map((key) => row[key] ?? ""))]
    .map((cells) => `${cells.join("\t")}\n`)
    .join("");
}

/** One plain question of each of these kinds is offered. */
const SHOWCASE: readonly (readonly [utterance: RegExp, form: RegExp])[] = [
  [/^How many \S+ are there\?$/, /^\(show \(count \w+\)\)$/],
  [/^What is the average .* of (?:all )?the \S+s\?$/, /^\(and \(show \(avg \w+\)\) \(of \w+\)\)$/],
  [
    /^(?:List|Show) the .*s of (?:the |all )*\S+s (?:whose|with) /,
    /^\(and \(show \w+\) \(of \w+\) \([<>=] \w+ [^()]+\)\)$/,
  ],
  [/^Which .* has the (?:highest|lowest|most) /, /^\(and \(show \w+\) \((?:high|low)est \w+\)\)$/],
  [/^(?:Show|Find|What is) the number of .* for each /, /^\(and \(show \(count \w+\)\) \(each \w+\)\)$/],
  [/^What is the most common /, /^\(and \(highest \(count\)\) \(show \w+\)(?: \(of \w+\))?\)$/],
];
const TRIES = 3;

async function questionsToTry(examples: readonly Example[], parser: Parser, database: Database): Promise<string[]> {
  const domain = new Domain(parser, { database });
  const questions: string[] = [];
  for (const [wording, shape] of SHOWCASE) {
    // An example's text values are invented.
    const fitting = examples.filter(
      ({ utterance, form }) => shape.test(form) && !form.includes('"') && wording.test(utterance),
    );
    for (const { utterance, form } of fitting.slice(0, TRIES)) {
      if (parser.parse(utterance).form !== form) continue;
      if (!(await domain.answer(parser.notation.read(form))).answer?.length) continue;
      questions.push(utterance);
      break;
    }
  }
  return questions;
}
