import type { Answerer, Turn } from "@espalier/dialogue";
import { readLineBatches } from "@espalier/io/node";
import { type DocumentFormat, formatOf, readRecords } from "@espalier/syntax/documents";
import { startsDocument } from "@espalier/trees";
import { readConllu, refuseTrees } from "@espalier/trees/node";

/** Answers a file's questions while reading it. A blank line, `# newdoc` or a new JSON line starts a new dialogue. */
export async function* runFile(pipeline: Answerer, path: string, format?: DocumentFormat): AsyncGenerator<Turn> {
  const dialogue = pipeline.dialogue();
  switch (formatOf(path, format)) {
    case "conllu":
      for await (const sentence of readConllu(path)) {
        if (startsDocument(sentence)) dialogue.restart();
        yield dialogue.askTree(sentence);
      }
      return;
    case "jsonl":
      for await (const { text } of readRecords(path)) yield* await pipeline.ask(text);
      return;
    case "text":
      for await (const lines of readLineBatches(path)) {
        refuseTrees(lines.join("\n"), path);
        for (const line of lines) yield* await dialogue.ask(`${line}\n`);
      }
  }
}
