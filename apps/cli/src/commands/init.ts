import type { Initialised } from "@espalier/pipeline/init";
import type { Command } from "commander";
import { jsonOption, seedOption, threadsOption, wholeNumber } from "../options.ts";
import { printResult, warn } from "../output.ts";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** As a shell needs it. */
const argument = (path: string) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

function describe(
  db: string,
  { tables, columns, guessedKeys, examples, model, views, questions }: Initialised,
): string {
  const section = (heading: string, lines: readonly string[]) =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `Read ${counted(tables, "table")} with ${counted(columns, "column")}, and learned ${counted(examples, "example")}.`,
    ...section("Guessed these foreign keys:", guessedKeys),
    ...section("To ask questions:", [
      `espalier run --model ${argument(model)} --db ${argument(db)} --views ${argument(views)}`,
    ]),
    ...section("Some to try:", questions),
  ].join("\n");
}

export function addInitCommands(program: Command): void {
  program
    .command("init")
    .description("make a parser for a SQLite database, with no examples written")
    .argument("<db>", "a SQLite database; it is only read")
    .requiredOption("--out <dir>", "where to write the views, entities, examples and model")
    .option("--examples <n>", "how many examples to make and learn (default: 20000)", wholeNumber(100))
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (db: string, { json, ...flags }) => {
      const [{ init }, { withProgress }] = await Promise.all([
        import("@espalier/pipeline/init"),
        import("../progress.ts"),
      ]);
      const result = await withProgress("Training", (onProgress) =>
        init({ ...flags, db, onProgress, onWarning: warn }),
      );
      await printResult(result, json, () => describe(db, result));
    });
}
