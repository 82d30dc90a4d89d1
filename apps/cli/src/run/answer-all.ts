import type { DocumentFormat } from "@espalier/pipeline/documents";
import { openPipeline, type PipelineFiles, runFile } from "@espalier/pipeline/node";
import { printable, printResult, withoutPasswords } from "../output.ts";
import { type DescribeOptions, describeTurn } from "./describe.ts";

type Input = { readonly question: string } | { readonly file: string; readonly format?: DocumentFormat };

/** Prints the turns of a question or a file. Standard input on a terminal gets the prompt. */
export async function answerAll(
  files: PipelineFiles,
  input: Input,
  { json, ...options }: DescribeOptions & { readonly json?: boolean },
): Promise<void> {
  const pipeline = await openPipeline(files);
  try {
    for (const note of pipeline.notes()) console.error(`note: ${printable(note)}`);
    if ("file" in input && input.file === "-" && process.stdin.isTTY && !json && !input.format) {
      return await (await import("./prompt.ts")).prompt(pipeline, options);
    }
    const turns = "file" in input ? runFile(pipeline, input.file, input.format) : await pipeline.ask(input.question);
    for await (const turn of turns) {
      await printResult(turn, json, () => `${describeTurn(turn, { ...options, echo: true })}\n`);
      // A form that the database could not answer: the rest of the file is still worth reading.
      if (turn.form !== null && turn.reason) {
        console.error(withoutPasswords(`${files.views ?? files.db ?? files.model}: ${turn.reason}`));
        process.exitCode = 2;
      }
    }
  } finally {
    await pipeline.close();
  }
}
