// Implements `parser teach` for a folder's model. The new model file holds the lessons and the folder's path.
import { dirname, join } from "node:path";
import { checkOutput, readText, writeAtomically } from "@espalier/io/node";
import { readLessonRows } from "../lesson-rows.ts";
import { folderModelOf, folderModelToBytes, pathFrom, remembered, sourceIn } from "./model.ts";

/** Writes a copy of a folder's model with more lessons, and returns how many. They are checked when it is opened. */
export async function teachFolderModel(path: string, examples: string, out: string): Promise<number> {
  await checkOutput(out, [path, examples]);
  const model = await folderModelOf(path);
  // Read the file first to reject a missing one, which `readLessonRows` would treat as empty.
  await readText(examples);
  const added = (await readLessonRows(examples)).map(({ utterance, form, after }) => ({ utterance, form, after }));
  const taught = {
    ...model,
    source: remembered(sourceIn(model, path), dirname(out)),
    folder: pathFrom(dirname(out), join(dirname(path), model.folder ?? ".")),
    taught: [...(model.taught ?? []), ...added],
  };
  await writeAtomically(out, folderModelToBytes(taught));
  return added.length;
}
