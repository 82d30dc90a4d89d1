// Opens a pipeline that uses the shipped parser.
import { checkLearned, type Lesson, NOTATION, withAllColumns } from "@espalier/dialogue";
import { openInterpreter } from "@espalier/dialogue/node";
import { InputError } from "@espalier/io";
import { SourcePipeline } from "../source-pipeline.ts";
import { lazySyntax } from "./once.ts";
import type { OpenPipeline, PipelineFiles } from "./types.ts";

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
    name: interpreter.source.name,
    correctionsPath: interpreter.lessonsPath,
    notes: () => interpreter.source.notes?.() ?? [],
    description: interpreter.description,
    async correct(example: Lesson) {
      const lesson = await interpreter.teach(example);
      const form = NOTATION.print(withAllColumns(NOTATION.read(lesson.form), await interpreter.source.schema()));
      return { taught: checkLearned(pipeline, { ...lesson, form }) };
    },
    lessons: () => interpreter.listLessons(),
    forget: (lesson: Lesson) => interpreter.forget(lesson),
    close: () => interpreter.close(),
  });
}
