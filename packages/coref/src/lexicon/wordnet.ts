import { type Entry, Sense } from "./lexicon.ts";

/** The lines of WordNet's `data.noun` and `index.sense`. */
export interface WordNetFiles {
  readonly nouns: readonly string[];
  readonly senses: readonly string[];
}

export interface Synset {
  readonly file: number;
  /** The synset's words, with capitals kept and `_` between the words of a phrase. */
  readonly words: readonly string[];
  readonly isInstance: boolean;
  readonly gloss: string;
}

export type CommonWord = Pick<Entry, "nounSense" | "verbSense" | "person" | "gender">;

const FEMININE = /\b(\w*woman|female|girl|wife|mother|sister|daughter|lady|queen|widow)\b/;
const MASCULINE = /\b(man|nobleman|male|boy|husband|father|brother|son|king)\b/;
/** Matches the end of the noun phrase that opens a definition: the "of" in "the brother of your mother". */
const AFTER_GENUS = /[;(]|\b(of|who|whom|whose|that|with|in|for|to|from|by|on)\b|'s /;

/** Parses the lines of `data.noun` into synsets, keyed by their offsets. */
export function readSynsets(lines: readonly string[]): Map<string, Synset> {
  const synsets = new Map<string, Synset>();
  for (const line of lines) {
    if (!/^\d{8} /.test(line)) continue;
    const [data, gloss = ""] = line.split(" | ");
    const [offset, file, , count, ...rest] = data.split(" ");
    const words = Array.from({ length: Number.parseInt(count, 16) }, (_, index) => rest[2 * index]);
    synsets.set(offset, { file: Number(file), words, isInstance: rest.includes("@i"), gloss });
  }
  return synsets;
}

/** Summarises the senses of each one-word common noun and verb, weighting each sense by its frequency. */
export function commonWords(senseLines: readonly string[], synsets: ReadonlyMap<string, Synset>) {
  const senses = new Map<string, { file: number; weight: number; synset: Synset | undefined }[]>();
  for (const line of senseLines) {
    const [, word, partOfSpeech, file, offset, rank, seen] =
      /^([a-z-]+)%([12]):(\d+)\S* (\d+) (\d+) (\d+)/.exec(line) ?? [];
    const synset = partOfSpeech === "1" ? synsets.get(offset) : undefined;
    if (!word || (partOfSpeech === "1" && !isCommonSense(word, synset))) continue;
    const sense = { file: Number(file), weight: Number(seen) + 2 / Number(rank) ** 2, synset };
    senses.set(word, [...(senses.get(word) ?? []), sense]);
  }
  const words = new Map<string, CommonWord>();
  for (const [word, all] of senses) {
    all.sort((a, b) => b.weight - a.weight);
    const nouns = all.flatMap(({ synset, weight }) => (synset ? { synset, weight, file: fileOf(synset) } : []));
    const people = nouns.filter(({ file }) => file === Sense.person);
    const total = (list: typeof nouns) => list.reduce((sum, { weight }) => sum + weight, 0);
    const person = (100 * total(people)) / (total(nouns) || 1);
    words.set(word, {
      nounSense: nouns[0]?.file ?? 0,
      verbSense: all.find(({ synset }) => !synset)?.file ?? 0,
      person,
      gender: person >= 20 ? genderOf(people[0].synset) : 0,
    });
  }
  return words;
}

/** Whether a sense is a common noun's. "American" counts despite its capital; "Paris" does not. */
function isCommonSense(word: string, synset: Synset | undefined): boolean {
  return synset !== undefined && (synset.words.includes(word) || (synset.file === Sense.person && !synset.isInstance));
}

/** A synset's lexicographer file. WordNet files roots such as "person" apart, so they get their hyponyms' file. */
function fileOf({ file, words }: Synset): number {
  const root = words[0] as keyof typeof Sense;
  return Object.hasOwn(Sense, root) && file === 3 ? Sense[root] : file;
}

function genderOf({ words, gloss }: Synset): number {
  const genus = `${words[0]} ${gloss.replace(/^\([^)]*\)/, "").split(AFTER_GENUS)[0]}`;
  return Number(MASCULINE.test(genus)) - Number(FEMININE.test(genus));
}
