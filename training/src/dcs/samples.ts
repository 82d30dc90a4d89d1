// Draws the sentences that stand in for a large modern corpus: from a masked model's fillers, and from a written table.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError, splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import type { Random } from "@espalier/tensor";
import type { FilledPrompt } from "./prompts.ts";
import type { Term } from "./terms.ts";

export const WRITTEN = join(import.meta.dirname, "../../data/fillers");

const DRAWS_PER_PROMPT = 30;
/** A path between two things that are said of one thing has two edges, and training takes only half of those. */
const PAIR_DRAWS = 3;
/** Some words come up in a template whatever its given word. A filler's chance is divided by this power of its mean. */
const DISCOUNT = 0.3;
/** Below 1, it spreads the draws over more fillers. */
const SHARPNESS = 0.8;
const DRAWS_PER_WRITTEN_WORD = 30;

export function* maskedSamples(prompts: readonly FilledPrompt[], random: Random): Generator<Term[]> {
  const totals = new Map<string, number>();
  for (const { template, fillers } of prompts) {
    for (const [lemma, chance] of fillers) totals.set(template + lemma, (totals.get(template + lemma) ?? 0) + chance);
  }
  for (const { template, given, role, fillers } of prompts) {
    // The model likes to repeat the word that it was given.
    const others = fillers.filter(([lemma]) => lemma !== given.lemma);
    const weights = others.map(
      ([lemma, chance]) => chance ** SHARPNESS / (1 + (totals.get(template + lemma) ?? 0)) ** DISCOUNT,
    );
    const draws = DRAWS_PER_PROMPT * (given.role === "NOUN" || role === "NOUN" ? 1 : PAIR_DRAWS);
    const scale = draws / weights.reduce((sum, weight) => sum + weight, 0);
    for (const [at, [lemma]] of others.entries()) {
      for (let left = Math.floor(scale * weights[at] + random.next()); left > 0; left--) yield [given, { lemma, role }];
    }
  }
}

/** Some nouns, and what is typically said of any of them. */
interface Row {
  readonly nouns: readonly Term[];
  readonly said: readonly Term[];
}

const COLUMNS = ["NOUN", "COMP", "SUBJ", "ADJ", "preposition"];

/** `training/README.md` has the format. */
export async function readWrittenRows(folder: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const file = join(folder, name);
    for (const [index, line] of splitLines(await readText(file)).entries()) {
      const terms = line.split("|").flatMap((cell, column) =>
        (cell.match(/\S+/g) ?? []).map((entry) => {
          const [lemma, role = COLUMNS[column]] = entry.replaceAll("_", " ").split(":");
          if (role && role !== "preposition") return { lemma, role };
          const remedy = "Write: nouns | done to them | what they do | adjectives | verb:preposition";
          throw new InputError(`"${entry}" is in the wrong column.`, { file, line: index + 1, remedy });
        }),
      );
      const said = terms.filter(({ role }) => role !== "NOUN");
      if (said.length > 0) rows.push({ nouns: terms.filter(({ role }) => role === "NOUN"), said });
    }
  }
  return rows;
}

/** Each sample is a noun with two things that are said of it. */
export function* writtenSamples(rows: readonly Row[], random: Random): Generator<Term[]> {
  for (const { nouns, said } of rows) {
    const plain = said.filter(({ role }) => COLUMNS.includes(role));
    const pick = (terms: readonly Term[]) => (terms.length > 0 ? [terms[random.int(terms.length)]] : []);
    for (let left = DRAWS_PER_WRITTEN_WORD * (nouns.length + said.length); left > 0; left--) {
      yield [...new Set([...pick(nouns), ...pick(said), ...pick(plain)])];
    }
  }
}
