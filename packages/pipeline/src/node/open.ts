import type { Example } from "@espalier/lf";
import { loadParser } from "@espalier/protoparser/node";
import type { DatabaseOptions, OpenDatabase } from "@espalier/sql/node";
import { Pipeline, type PipelineParts } from "../pipeline.ts";
import { Corrections } from "./corrections.ts";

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
  constructor(
    parts: PipelineParts,
    private readonly files: PipelineFiles,
    private readonly corrections: Corrections,
    private readonly database?: OpenDatabase,
  ) {
    super(parts);
  }

  get correctionsPath(): string {
    return this.corrections.path;
  }

  /** Resolves when the example is safe on the disk; `taught` does when the parser has learned it too. */
  async correct(example: Example): Promise<{ taught: Promise<void> }> {
    await this.corrections.save(example, this.parser);
    const taught = this.corrections.taughtModel().then(async (model) => {
      this.parser = await loadParser(model, this.files);
    });
    return { taught };
  }

  async close(): Promise<void> {
    await this.database?.close();
  }
}

export async function openPipeline(files: PipelineFiles): Promise<OpenPipeline> {
  const { model, encoder, db, dcs, minConfidence } = files;
  const corrections = new Corrections(model, encoder);
  // The database's process starts while the model loads.
  const opening =
    db === undefined ? undefined : import("@espalier/sql/node").then((sql) => sql.openDatabase(db, files));
  const loading = corrections.taughtModel().then((path) => loadParser(path, files));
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

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}
