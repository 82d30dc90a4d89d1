import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";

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

export const documentFormatOption = () =>
  new Option("--format <name>", "of the input (default: by its extension)").choices(["text", "conllu", "jsonl"]);

export const seedOption = () =>
  new Option("--seed <n>", "seed of the random numbers").argParser(wholeNumber(0)).default(1);

export const threadsOption = () =>
  new Option("--threads <n>", "threads to use").argParser(wholeNumber(1)).default(availableParallelism(), "all cores");

export const movedEncoderOption = () =>
  new Option("--encoder <folder>", "the encoder that the model was trained with, if its folder has moved");

/** The flags of the commands that open a pipeline, other than its model. */
export function withPipelineFlags(command: Command): Command {
  return command
    .option("--db <file>", "a SQLite database to answer from")
    .option("--views <file>", "SQL with a view for each predicate that is not a table")
    .option("--entities <file>", "names to add to those in the model")
    .addOption(movedEncoderOption())
    .option("--dcs <file>", "DCS vectors for pronouns (default: the English ones)")
    .option("--min-confidence <p>", "abstain below this; 0 always gives the best form", probability)
    .option("--time-limit <seconds>", "stop a query after this long (default: 10)", wholeNumber(1))
    .option("--max-rows <n>", "refuse a longer answer (default: 100000)", wholeNumber(1))
    .hook("preAction", () => {
      const { views, db } = command.opts();
      if (views && !db) command.error("error: --views needs --db");
    });
}
