import type { Initialised } from "@espalier/dialogue/node";
import { type Command, Option } from "commander";
import { filesOf, jsonOption, seedOption, threadsOption, wholeNumber, withSourceFlags } from "../options.ts";
import { printable, printResult } from "../output.ts";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Quotes a path for the shell, if it needs quoting. */
const argument = (path: string) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

function describe(out: string, result: Initialised): string {
  const { tables, columns, examples, guessedKeys, guesses, description, questions } = result;
  const section = (heading: string, lines: readonly string[]) =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const lessons = examples > 0 ? `, and ${counted(examples, "lesson")}` : "";
  return [
    `Read ${counted(tables, "table")} with ${counted(columns, "column")}${lessons}.`,
    ...section("Guessed these foreign keys:", guessedKeys),
    ...section(`Check these, and change any in ${description}:`, guesses),
    ...section("To ask questions:", [`espalier ask ${argument(out)}`]),
    ...section("Some to try:", questions),
  ]
    .map(printable)
    .join("\n");
}

export function addInitCommands(program: Command): void {
  withSourceFlags(program.command("init"))
    .description("make a folder for a source's description, views and lessons")
    .argument("<source>", "a database file, a table file or folder, or a postgres:// URL; it is only read")
    .requiredOption("--out <dir>", "the folder; what you have edited there is kept")
    // These three flags are accepted for compatibility, and have no effect.
    .addOption(new Option("--examples <n>").argParser(wholeNumber(100)).hideHelp())
    .addOption(seedOption().hideHelp())
    .addOption(threadsOption().hideHelp())
    .addOption(jsonOption())
    .action(async (db: string, { json, out, ...flags }) => {
      const { init } = await import("@espalier/dialogue/node");
      await printResult(await init({ ...filesOf(flags), db, out }), json, (result) => describe(out, result));
    });
}
