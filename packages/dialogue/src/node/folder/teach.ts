// `parser teach` for a folder's model: the result holds the lessons, and leads back to the folder.
import { dirname, join } from "node:path";
import { checkOutput, readText, writeAtomically } from "@espalier/io/node";
import { readLessonRows } from "../lesson-rows.ts";
import { folderModelOf, folderModelToBytes, pathFrom, remembered, sourceIn } from "./model.ts";

/** Gives the number of lessons. They are checked when the result is opened. */
export async function teachFolderModel(path: string, examples: string, out: string): Promise<number> {
  await checkOutput(out, [path, examples]);
  const model = await folderModelOf(path);
  // It refuses a file that is missing.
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
