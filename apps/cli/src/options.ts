import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { warn } from "./output.ts";

export const SOURCE = "a database file, a table file or folder, a postgres:// URL, or a folder that `init` made";

/** A parser for a flag that takes a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
  };
}

export function probability(text: string): number {
  const value = Number(text);
  if (text.trim() !== "" && value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

export const jsonOption = () => new Option("--json", "print one JSON object a line");

export const answerOutputOption = () =>
  new Option("--output <format>", "csv prints only the rows, however many (default: table)")
    .choices(["table", "csv"])
    .conflicts("json");

export const documentFormatOption = () =>
  new Option("--format <name>", "of the input (default: by its extension)").choices(["text", "conllu", "jsonl"]);

export const seedOption = () =>
  new Option("--seed <n>", "seed of the random numbers").argParser(wholeNumber(0)).default(1);

export const threadsOption = () =>
  new Option("--threads <n>", "threads to use").argParser(wholeNumber(1)).default(availableParallelism(), "all cores");

export const movedEncoderOption = () =>
  new Option("--encoder <folder>", "the encoder that the model was trained with, if its folder has moved");

/** Adds the flags of the commands that open a source. */
export function withSourceFlags(command: Command): Command {
  return command
    .option("--description <file>", "names, types, keys and measures, as `init` proposes them")
    .option("--views <file>", "CREATE VIEW statements: more tables, or a trained parser's predicates")
    .option("--encoding <name>", "of CSV or TSV files that are not UTF-8, such as windows-1252")
    .option("--time-limit <seconds>", "stop a query after this long (default: 10)", wholeNumber(1))
    .option("--max-rows <n>", "refuse a longer answer (default: 100000)", wholeNumber(1));
}

/** Adds the flags of the commands that answer questions. */
export function withAskingFlags(command: Command): Command {
  return withSourceFlags(command)
    .option("--min-confidence <p>", "abstain below this; 0 always gives the best form", probability)
    .option(
      "--lessons <file>",
      "where the shipped parser's corrections are kept (default: in the folder, or beside the source)",
    );
}

/** Adds the flags of the commands that answer questions with either the shipped parser or a trained one. */
export function withPipelineFlags(command: Command): Command {
  command
    .option("--model <file>", "a trained parser, or the model that `init` wrote (default: the shipped parser)")
    .option("--db <source>", SOURCE);
  return withAskingFlags(command)
    .option("--entities <file>", "names to add to those in a trained parser")
    .addOption(movedEncoderOption())
    .option("--dcs <file>", "DCS vectors for pronouns (default: the English ones)")
    .hook("preAction", () => {
      const { views, db } = command.opts();
      if (views && !db) command.error("error: --views needs --db");
    });
}

/** Converts command-line flags to the libraries' options. */
export function filesOf<Flags extends { timeLimit?: number }>({ timeLimit, ...flags }: Flags) {
  return { ...flags, timeLimitMs: timeLimit && timeLimit * 1000, onWarning: warn };
}
