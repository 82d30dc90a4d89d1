import { dot } from "@espalier/dcs";
import { type Matrix, rowOf, simd, train, zeros } from "@espalier/tensor";
import { type Entry, Lexicon, NO_ENTRY, Sense } from "./lexicon.ts";
import { type CommonWord, commonWords, readSynsets, type Synset, type WordNetFiles } from "./wordnet.ts";

const NAME_CLASSES = ["givenName", "surname", "place", "organisation", "other"] as const;

type NameClass = (typeof NAME_CLASSES)[number];
type Vectors = ReadonlyMap<string, Float32Array>;

const GENDER_PAIRS =
  "man/woman boy/girl father/mother son/daughter brother/sister husband/wife king/queen uncle/aunt mr/mrs".split(" ");

const STEPS = 600;
const EXAMPLES_PER_CLASS = 32;

/**
 * Builds the lexicon from WordNet and word vectors. WordNet describes common nouns, but holds few names. So the names
 * that it does hold train a classifier on word vectors, which then classifies every word that has a vector.
 */
export async function buildLexicon(wordnet: WordNetFiles, vectors: Vectors): Promise<Lexicon> {
  const synsets = readSynsets(wordnet.nouns);
  const common = commonWords(wordnet.senses, synsets);
  const words = [...vectors.keys()];
  const classes = await classifyNames(words, nameExamples([...synsets.values()], common, vectors), vectors);
  const genders = nameGenders(words, classes, vectors);

  const entries = new Map<string, Entry>();
  for (const [word, senses] of common) if (vectors.has(word)) entries.set(word, { ...NO_ENTRY, ...senses });
  words.forEach((word, row) => {
    const [givenName, surname, place, organisation] = rowOf(classes, row).map((chance) => 100 * chance);
    const name = { givenName, surname, place, organisation, nameGender: genders[row] };
    entries.set(word, { ...NO_ENTRY, ...common.get(word), ...name });
  });
  return Lexicon.of(entries);
}

function nameExamples(synsets: readonly Synset[], common: ReadonlyMap<string, CommonWord>, vectors: Vectors) {
  const examples = new Map(NAME_CLASSES.map((name) => [name, new Set<string>()]));
  const add = (nameClass: NameClass, word: string) => {
    const key = word.toLowerCase();
    // Skip names that are also common nouns: the vector of "baker" or "union" says little about the name.
    if (vectors.has(key) && (nameClass === "other" || !common.get(key)?.nounSense)) examples.get(nameClass)?.add(key);
  };
  for (const { file, words, isInstance } of synsets) {
    for (const word of words) {
      const parts = word.split("_");
      if (file === Sense.person && isInstance) {
        if (parts.length !== 2 || !parts.every((part) => /^[A-Z][a-z]+$/.test(part))) continue;
        add("givenName", parts[0]);
        add("surname", parts[1]);
      } else if (!/^[A-Z]/.test(word)) add("other", word);
      else if (file === Sense.location) add("place", word);
      else if (file === Sense.group && !isInstance) add("organisation", word);
      else if (file === Sense.time) add("other", word);
    }
  }
  return NAME_CLASSES.map((name) => [...(examples.get(name) ?? [])]);
}

/** Gives each word's probability for each name class, by softmax regression with the classes sampled equally. */
async function classifyNames(words: readonly string[], examples: readonly string[][], vectors: Vectors) {
  const size = (vectors.get(words[0]) as Float32Array).length;
  const inputs = (batch: readonly string[]) => {
    const values = new Float32Array(batch.length * size);
    for (const [row, word] of batch.entries()) values.set(vectors.get(word) as Float32Array, row * size);
    return values;
  };
  const drawn = examples.flatMap((list, label) => Array<number>(list.length && EXAMPLES_PER_CLASS).fill(label));
  const weights = await train(
    { weight: zeros(examples.length, size), bias: zeros(1, examples.length) },
    {
      steps: STEPS,
      adam: (step) => ({ rate: 0.02 * (1 - step / STEPS), weightDecay: 0.05 }),
      loss(g, { weight, bias }, { random }) {
        const batch = g.constant(drawn.length, size, inputs(drawn.map((label) => random.pick(examples[label]))));
        return g.crossEntropy(g.linear(batch, weight, bias), drawn);
      },
    },
  );
  return simd
    .load(weights)
    .infer((g, { weight, bias }) =>
      g.read(g.softmax(g.linear(g.constant(words.length, size, inputs(words)), weight, bias))),
    );
}

/** Projects each word on the gender axis of `GENDER_PAIRS`, scaled so that a typical given name is at -50 or 50. */
function nameGenders(words: readonly string[], classes: Matrix, vectors: Vectors): number[] {
  const axis = new Float32Array((vectors.get(words[0]) as Float32Array).length);
  for (const pair of GENDER_PAIRS) {
    const [masculine, feminine] = pair.split("/").map((word) => vectors.get(word));
    if (masculine && feminine) axis.set(axis.map((value, at) => value + masculine[at] - feminine[at]));
  }
  const places = words.map((word) => dot(axis, vectors.get(word) as Float32Array));
  const givenNames = places.filter((_, row) => rowOf(classes, row)[0] > 0.6);
  const typical = givenNames.reduce((sum, place) => sum + Math.abs(place), 0) / givenNames.length || 1;
  return places.map((place) => Math.max(-100, Math.min(100, (50 * place) / typical)));
}
