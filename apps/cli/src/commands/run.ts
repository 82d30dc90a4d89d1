import type { Command } from "commander";
import { documentFormatOption, jsonOption, withPipelineFlags } from "../options.ts";
import { printResult } from "../output.ts";

export function addRunCommands(program: Command): void {
  withPipelineFlags(program.command("run"))
    .description("resolve pronouns, parse, show precedents and answer; on a terminal, an interactive prompt")
    .argument("[file]", "questions, as text, CoNLL-U or JSON Lines", "-")
    .requiredOption("--model <file>", "a parser model")
    .option("--sql", "show each query")
    .addOption(documentFormatOption())
    .addOption(jsonOption())
    .action(async (file: string, { json, format, sql, timeLimit, ...files }) => {
      const { openPipeline, runFile } = await import("@espalier/pipeline/node");
      const { describeTurn } = await import("../run/describe.ts");
      const pipeline = await openPipeline({ ...files, timeLimitMs: timeLimit && timeLimit * 1000 });
      try {
        if (file === "-" && process.stdin.isTTY && !json && !format) {
          return await (await import("../run/prompt.ts")).prompt(pipeline, { sql });
        }
        for await (const turn of runFile(pipeline, file, format)) {
          await printResult(turn, json, () => `${describeTurn(turn, { sql, echo: true })}\n`);
          // A form that the database could not answer: the rest of the file is still worth reading.
          if (turn.form !== null && turn.reason) {
            console.error(`${files.views ?? files.db}: ${turn.reason}`);
            process.exitCode = 2;
          }
        }
      } finally {
        await pipeline.close();
      }
    });
}
