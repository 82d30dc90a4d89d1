import { availableParallelism } from "node:os";
import { InvalidArgumentError, Option } from "commander";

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
