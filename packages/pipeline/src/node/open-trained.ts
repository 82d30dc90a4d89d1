// Opens a pipeline that uses a parser that a user trained. Query trees are answered from any source, and other forms
// from SQLite views.
import { existsSync } from "node:fs";
import type { ListedLesson } from "@espalier/dialogue";
import { Corrections } from "@espalier/dialogue/corrections";
import { checkLearned } from "@espalier/dialogue/trained";
import { InputError } from "@espalier/io";
import { currentPath } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { readEntities } from "@espalier/lf/node";
import type { Parser } from "@espalier/protoparser";
import type { Source } from "@espalier/schema";
import { soundOutcomeOf } from "@espalier/sql";
import type { OpenDatabase } from "@espalier/sql/node";
import { Pipeline, type PipelineParts } from "../pipeline.ts";
import { lazySyntax, once } from "./once.ts";
import type { OpenPipeline, PipelineFiles } from "./types.ts";

type TrainedFiles = PipelineFiles & { readonly model: string };

export class OpenTrainedPipeline extends Pipeline implements OpenPipeline {
  readonly #stopWatching: () => void;

  constructor(
    parts: PipelineParts,
    private readonly files: TrainedFiles,
    private readonly corrections: Corrections,
    private readonly data?: Pick<Source, "notes" | "close"> & { readonly name?: string },
  ) {
    super(parts);
    // Learn the corrections again when their file changes. If it is invalid, as in mid-edit, the old parser stays.
    this.#stopWatching = corrections.journal.watch(() => void this.#learn().catch(() => {}));
  }

  get name(): string {
    return this.data?.name ?? this.files.db ?? this.files.model;
  }

  get correctionsPath(): string {
    return this.corrections.journal.path;
  }

  notes(): readonly string[] {
    return this.data?.notes?.() ?? [];
  }

  async correct(example: Example): Promise<{ taught: Promise<void> }> {
    if (this.data) await soundOutcomeOf(this.answer(example.form));
    await this.corrections.save(example, this.parser);
    return { taught: this.#learn().then(() => checkLearned(this, example)) };
  }

  async lessons(): Promise<ListedLesson[]> {
    const domain = await this.currentDomain();
    const listed = (await this.corrections.examples()).map(async ({ utterance, form, file, line }) => {
      return { utterance, form, file, line, reading: await domain.readingOf(this.notation.read(form)), canUndo: true };
    });
    return Promise.all(listed);
  }

  async forget(lesson: Example): Promise<void> {
    await this.corrections.remove(lesson);
    await this.#learn();
  }

  async #learn(): Promise<void> {
    const parser = await withNames(this.corrections.taught(), this.files);
    if (parser !== this.parser) this.parser = parser;
  }

  async close(): Promise<void> {
    this.#stopWatching();
    await this.data?.close();
  }
}

/** Like `openPipeline`, but only for a trained parser, which the result exposes as `parser`. */
export async function openTrained(files: TrainedFiles): Promise<OpenTrainedPipeline> {
  const { model, encoder, db, dcs, minConfidence } = files;
  const corrections = new Corrections(model, await currentPath(model), encoder);
  // Start the database's process while the model loads. It is closed again if the parser writes query trees.
  const opening = db === undefined ? undefined : openViews(db, files);
  const discard = () => opening?.then((opened) => opened.close()).catch(() => {});
  opening?.catch(() => {});
  const parser = await withNames(corrections.taught(), files).catch(async (error) => {
    await discard();
    throw error;
  });
  const resolver = once(async () => (await import("@espalier/coref/node")).loadResolver({ dcs, fast: true }));
  const parts = { parser, minConfidence, syntax: lazySyntax(), resolver };
  if (db === undefined || parser.notation.spec.name !== "query") {
    const database = await opening;
    return new OpenTrainedPipeline({ ...parts, database }, files, corrections, database);
  }
  await discard();
  const source = await (await import("@espalier/dialogue/node")).openDescribedSource(db, {
    ...files,
    model: undefined,
  });
  return new OpenTrainedPipeline({ ...parts, source }, files, corrections, source);
}

async function openViews(db: string, files: PipelineFiles): Promise<OpenDatabase> {
  // Reject a URL here, since a later error about a missing file would quote it, and it may hold a password.
  if (/:\/\/|:.*@/.test(db) && !existsSync(db)) {
    const remedy = "Name a SQLite file, or train the parser on query trees.";
    throw new InputError("this parser's forms cannot be answered from a server.", { remedy });
  }
  const views = files.views && (await currentPath(files.views));
  return (await import("@espalier/sql/node")).openDatabase(db, { ...files, views });
}

async function withNames(loading: Promise<Parser>, { entities }: PipelineFiles): Promise<Parser> {
  const parser = await loading;
  return entities === undefined ? parser : parser.withEntities(await readEntities(await currentPath(entities)));
}
