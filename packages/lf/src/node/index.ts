import { InputError } from "@espalier/io";
import { displayName, readTable } from "@espalier/io/node";
import type { Entity, Example } from "../examples.ts";

/** Reads `utterance` and `form` from a `.tsv`, `.txt`, `.csv`, `.jsonl` or `.json` file. */
export async function readExamples(path: string): Promise<Example[]> {
  const rows = await readTable(path, {
    required: ["utterance", "form"],
    aliases: {
      question: "utterance",
      sentence: "utterance",
      text: "utterance",
      input: "utterance",
      "logical form": "form",
      lf: "form",
      parse: "form",
      output: "form",
    },
  });
  if (rows.length === 0) {
    const remedy = "Write an utterance, a tab and its logical form on each line.";
    throw new InputError("this file has no examples.", { file: displayName(path), remedy });
  }
  return rows.map(({ file, line, cells, source }) => {
    const column = source.includes("\n") ? 0 : source.lastIndexOf(cells.form) + 1;
    return { ...cells, file, line, ...(column > 0 && { column }) };
  });
}

/** Reads `phrase`, `constant` and the optional `value` and `type`, from the same formats as examples. */
export async function readEntities(path: string): Promise<Entity[]> {
  const rows = await readTable(path, {
    required: ["phrase", "constant"],
    optional: ["value", "type"],
    aliases: { name: "phrase" },
  });
  return rows.map(({ file, line, cells }) => ({ ...cells, file, line }));
}
