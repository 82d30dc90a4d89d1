import { type Command, Option } from "commander";
import { jsonOption, probability, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";

export function addRunCommands(program: Command): void {
  program
    .command("run")
    .description("resolve pronouns, parse, show precedents and answer; on a terminal, an interactive prompt")
    .argument("[file]", "questions, as text, CoNLL-U or JSON Lines", "-")
    .requiredOption("--model <file>", "a parser model")
    .option("--db <file>", "a SQLite database to answer from")
    .option("--views <file>", "SQL with a view for each predicate that is not a table")
    .option("--entities <file>", "names to add to those in the model")
    .option("--dcs <file>", "DCS vectors for pronouns (default: the English ones)")
    .option("--min-confidence <p>", "abstain below this; 0 always gives the best form", probability)
    .option("--time-limit <seconds>", "stop a query after this long (default: 10)", wholeNumber(1))
    .option("--max-rows <n>", "refuse a longer answer (default: 100000)", wholeNumber(1))
    .option("--sql", "show each query")
    .addOption(
      new Option("--format <name>", "of the input (default: by its extension)").choices(["text", "conllu", "jsonl"]),
    )
    .addOption(jsonOption())
    .action(async (file: string, { json, format, sql, timeLimit, ...files }, command: Command) => {
      if (files.views && !files.db) command.error("error: --views needs --db");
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
