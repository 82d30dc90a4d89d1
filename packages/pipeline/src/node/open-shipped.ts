// A pipeline on the shipped parser.
import { openInterpreter } from "@espalier/dialogue/node";
import { InputError } from "@espalier/io";
import type { Lesson } from "../answerer.ts";
import { SourcePipeline } from "../source-pipeline.ts";
import { lazySyntax } from "./once.ts";
import type { OpenPipeline, PipelineFiles } from "./open.ts";

export async function openShipped(files: PipelineFiles): Promise<OpenPipeline> {
  if (files.entities !== undefined) {
    const remedy = "Write other words for tables and columns as synonyms, in the description file.";
    files.onWarning?.(
      new InputError("the shipped parser takes no entities.", { file: files.entities, remedy }).message,
    );
  }
  const interpreter = await openInterpreter(files.db, files);
  const pipeline = new SourcePipeline({ interpreter, minConfidence: files.minConfidence, syntax: lazySyntax() });
  return Object.assign(pipeline, {
    correctionsPath: interpreter.lessonsPath,
    notes: () => interpreter.source.notes?.() ?? [],
    correct: (example: Lesson) => interpreter.teach(example).then(() => ({ taught: Promise.resolve() })),
    close: () => interpreter.close(),
  });
}
