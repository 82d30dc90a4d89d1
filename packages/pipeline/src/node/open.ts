import type { Example } from "@espalier/lf";
import { readEntities } from "@espalier/lf/node";
import type { Parser } from "@espalier/protoparser";
import type { DatabaseOptions, OpenDatabase } from "@espalier/sql/node";
import { Pipeline, type PipelineParts } from "../pipeline.ts";
import { Corrections } from "./corrections.ts";
import { currentPath } from "./init/replacement.ts";

export interface PipelineFiles extends DatabaseOptions {
  readonly model: string;
  /** Names to add to those in the model. */
  readonly entities?: string;
  /** The folder of the encoder that the model was trained with, if that has moved. */
  readonly encoder?: string;
  readonly db?: string;
  /** DCS vectors, in place of those that ship. */
  readonly dcs?: string;
  readonly minConfidence?: number;
}

/** A pipeline that was opened from files, and keeps its corrections in one. */
export class OpenPipeline extends Pipeline {
  readonly #stopWatching: () => void;

  constructor(
    parts: PipelineParts,
    private readonly files: PipelineFiles,
    private readonly corrections: Corrections,
    private readonly database?: OpenDatabase,
  ) {
    super(parts);
    // While the file is faulty, as in the middle of an edit, the parser stays as it is.
    this.#stopWatching = corrections.watch(() => void this.#learn().catch(() => {}));
  }

  get correctionsPath(): string {
    return this.corrections.path;
  }

  /** Resolves when the example is safe on the disk; `taught` does when the parser has learned it too. */
  async correct(example: Example): Promise<{ taught: Promise<void> }> {
    await this.corrections.save(example, this.parser);
    return { taught: this.#learn() };
  }

  async #learn(): Promise<void> {
    const parser = await withNames(this.corrections.taught(), this.files);
    if (parser !== this.parser) this.parser = parser;
  }

  async close(): Promise<void> {
    this.#stopWatching();
    await this.database?.close();
  }
}

export async function openPipeline(files: PipelineFiles): Promise<OpenPipeline> {
  const { model, encoder, db, dcs, minConfidence } = files;
  const source = await currentPath(model);
  const views = files.views && (await currentPath(files.views));
  const corrections = new Corrections(model, source, encoder);
  // The database's process starts while the model loads.
  const opening =
    db === undefined
      ? undefined
      : import("@espalier/sql/node").then((sql) => sql.openDatabase(db, { ...files, views }));
  const loading = withNames(corrections.taught(), files);
  const [database, parser] = await Promise.all([opening, loading]).catch(async (error) => {
    await opening?.then(
      (opened) => opened.close(),
      () => {},
    );
    throw error;
  });
  const syntax = once(async () => (await import("@espalier/syntax/node")).loadSyntaxParser());
  const resolver = once(async () => (await import("@espalier/coref/node")).loadResolver({ dcs }));
  return new OpenPipeline({ parser, database, minConfidence, syntax, resolver }, files, corrections, database);
}

async function withNames(loading: Promise<Parser>, { entities }: PipelineFiles): Promise<Parser> {
  const parser = await loading;
  return entities === undefined ? parser : parser.withEntities(await readEntities(await currentPath(entities)));
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}
