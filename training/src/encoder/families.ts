// The encoder's training data. A line is one meaning in several wordings, and a family is a few lines that are easily confused.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readText } from "@espalier/io/node";
import type { Random } from "@espalier/tensor";

export interface Family {
  /** For each meaning, its wordings. */
  readonly meanings: readonly (readonly string[])[];
  /** False where the wordings of a line share only their intent, and differ in their details. */
  readonly isExact: boolean;
}

/** A sentence as the parser gives it to the encoder. */
export interface Wording {
  readonly words: readonly string[];
  readonly meaning: number;
}

const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+|[.,:]\d+)*|[$£€%&<>=]/gu;
/** A run of capitalised words, and any number that ends it. */
const NAME = /\b(?!I\b)\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)*(?: \d+\b)?/gu;
/** The share of draws in which a family's names are hidden, as the parser hides them. */
const HIDDEN_NAMES = 0.6;
/** The most of a family that one draw takes. */
export const DRAW = { meanings: 6, wordings: 4 };

export async function readFamilies(folder: string): Promise<Family[]> {
  const families: Family[] = [];
  for (const file of (await readdir(folder)).sort()) {
    for (const block of (await readText(join(folder, file))).trim().split(/\n\s*\n/)) {
      const meanings = block.split("\n").map((line) => line.split("|").map((wording) => wording.trim()));
      families.push({ meanings, isExact: !file.startsWith("intents") });
    }
  }
  return families;
}

/** Some wordings of some of a family's meanings. No two have the same words. */
export function drawFrom({ meanings, isExact }: Family, random: Random): Wording[] {
  const names = isExact && random.next() < HIDDEN_NAMES ? namesIn(meanings.flat()) : [];
  const drawn = random
    .sample(meanings, DRAW.meanings)
    .flatMap((wordings, meaning) =>
      random.sample(wordings, DRAW.wordings).map((text) => ({ words: wordsOf(text, names), meaning })),
    );
  const distinct = new Map(drawn.map((wording) => [wording.words.join(" "), wording]));
  return [...distinct.values()].filter(({ words }) => words.length > 0);
}

/** The names that stand inside several of the sentences, longest first. */
function namesIn(sentences: readonly string[]): string[] {
  const found = sentences.flatMap((sentence) => sentence.replace(/^\S+/, "").match(NAME) ?? []);
  const recurring = found.filter((name, at) => found.indexOf(name) < at);
  return [...new Set(recurring)].sort((a, b) => b.length - a.length);
}

/** In lower case, without punctuation, and with identifiers split into words. */
export function wordsOf(text: string, names: readonly string[] = []): string[] {
  const hidden = names.reduce((rest, name) => rest.replace(new RegExp(`\\b${name}\\b`, "giu"), "x"), text);
  const split = hidden.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return split.toLowerCase().replaceAll("’", "'").match(WORD) ?? [];
}
