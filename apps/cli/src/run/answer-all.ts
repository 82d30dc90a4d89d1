import type { Turn } from "@espalier/pipeline";
import type { DocumentFormat } from "@espalier/pipeline/documents";
import { openPipeline, type PipelineFiles, runFile } from "@espalier/pipeline/node";
import { warnIfForeign } from "../english.ts";
import { printable, printResult, withoutPasswords, write } from "../output.ts";
import { type DescribeOptions, describeTurn } from "./describe.ts";

type Input = { readonly question: string } | { readonly file: string; readonly format?: DocumentFormat };

interface Options extends DescribeOptions {
  readonly json?: boolean;
  readonly output?: "table" | "csv";
}

/**
 * Answers one question or a file of questions, and prints the results. If the input is a terminal, and no format was
 * asked for, it starts the interactive prompt instead.
 */
export async function answerAll(
  files: PipelineFiles,
  input: Input,
  { json, output, ...options }: Options,
): Promise<void> {
  const isCsv = output === "csv";
  const pipeline = await openPipeline({ ...files, maxRows: files.maxRows ?? (isCsv ? Infinity : undefined) });
  try {
    for (const note of pipeline.notes()) console.error(`note: ${printable(note)}`);
    if ("file" in input && input.file === "-" && process.stdin.isTTY && !json && !isCsv && !input.format) {
      return await (await import("./prompt.ts")).prompt(pipeline, options);
    }
    const turns = "file" in input ? runFile(pipeline, input.file, input.format) : await pipeline.ask(input.question);
    if (isCsv) return await printCsv(turns, options);
    for await (const turn of turns) {
      if (turn.form === null) await warnIfForeign([turn.text]);
      await printResult(turn, json, () => `${describeTurn(turn, { ...options, echo: true })}\n`);
      // The question parsed but its query failed. Report that and set the exit status, but go on to the next question.
      if (turn.form !== null && turn.reason) {
        console.error(withoutPasswords(`${files.views ?? files.db ?? files.model}: ${turn.reason}`));
        process.exitCode = 2;
      }
    }
  } finally {
    await pipeline.close();
  }
}

/**
 * Prints each answer's rows as CSV, with a blank line between answers. Everything else goes to standard error. A
 * question with no answer sets exit status 2, so that it is not mistaken for an empty result.
 */
async function printCsv(turns: Iterable<Turn> | AsyncIterable<Turn>, options: DescribeOptions): Promise<void> {
  const { csvOf } = await import("@espalier/sql/csv");
  let separator = "";
  for await (const { answer, ...turn } of turns) {
    console.error(withoutPasswords(describeTurn({ ...turn, answer: null }, { ...options, echo: true, isBrief: true })));
    if (turn.form === null) await warnIfForeign([turn.text]);
    if (answer) {
      await write(separator);
      for (const chunk of csvOf({ columns: turn.columns ?? [], rows: answer })) await write(chunk);
      separator = "\r\n";
    } else process.exitCode = 2;
  }
}
