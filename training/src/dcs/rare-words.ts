// Words that the corpus has seldom or never take after their nearest common words in GloVe.
import { join } from "node:path";
import { DcsVectors } from "@espalier/dcs";
import { splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import { addScaled, dot, type Matrix, rowOf, simd, zeros } from "@espalier/tensor";
import { readWordVectors } from "@espalier/tensor/node";
import { WORDNET } from "./corpus.ts";

/** A word that starts this many paths an epoch keeps half of its own vector. Commoner words serve as neighbours. */
const TRUSTED_COUNT = 100;
const NEIGHBOURS = 10;
/** A neighbour weighs e times less for each such step down in cosine. */
const TEMPERATURE = 0.07;
/** Only so many of GloVe's commonest words are added. */
const GLOVE_WORDS = 100_000;

const CLASSES = { noun: "NOUN", verb: "VERB", adj: "ADJ" };

/** WordNet's lemmas of one word, other than names. */
async function dictionaryWords(file: string): Promise<string[]> {
  return splitLines(await readText(join(WORDNET, `data.${file}`))).flatMap(
    (line) => (/^\d/.test(line) && line.split(/ \d{3} /)[0].match(/(?<= )[a-z]{3,}(?= )/g)) || [],
  );
}

function toUnitLength(vector: Float32Array): void {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
}

function stacked(rows: readonly Float32Array[]): Matrix {
  const table = zeros(rows.length, rows[0].length);
  for (const [row, values] of rows.entries()) rowOf(table, row).set(values);
  return table;
}

/** The places of the highest values, highest first. */
function highest(values: Float32Array): number[] {
  const best: number[] = [];
  for (let at = 0, least = -Infinity; at < values.length; at++) {
    if (values[at] <= least) continue;
    best.push(at);
    best.sort((a, b) => values[b] - values[a]).splice(NEIGHBOURS);
    if (best.length === NEIGHBOURS) least = values[best[NEIGHBOURS - 1]];
  }
  return best;
}

export async function withRareWords(trained: DcsVectors, glovePath: string): Promise<DcsVectors> {
  let rank = 0;
  const dictionary = await Promise.all(Object.keys(CLASSES).map(dictionaryWords));
  const spellings = new Set([...dictionary.flat(), ...trained.vocabulary.words.map((word) => word.split("/")[0])]);
  const { vectors: glove } = await readWordVectors(glovePath, (word) => rank++ < GLOVE_WORDS && spellings.has(word));
  const gloveOf = (word: string) => glove.get(word.split("/")[0]) as Float32Array;
  const known = new Set(trained.vocabulary.words);
  for (const [at, wordClass] of Object.values(CLASSES).entries()) {
    for (const lemma of dictionary[at]) if (glove.has(lemma)) known.add(`${lemma}/${wordClass}`);
  }
  const words = [...known];
  const wordCounts = words.map((_, id) => trained.vocabulary.wordCounts[id] ?? 0);
  const tables = [trained.weights.query, trained.weights.answer].map((own) => {
    const table = zeros(words.length, own.cols);
    table.data.set(own.data);
    return { own, table };
  });

  for (const wordClass of Object.values(CLASSES)) {
    const ids = [...words.keys()].filter((id) => words[id].endsWith(`/${wordClass}`) && gloveOf(words[id]));
    const common = ids.filter((id) => wordCounts[id] >= TRUSTED_COUNT);
    const network = simd.load({ common: stacked(common.map((id) => gloveOf(words[id]))) }, { frozen: ["common"] });
    const rare = ids.filter((id) => wordCounts[id] < 5 * TRUSTED_COUNT);
    for (let first = 0; first < rare.length; first += 256) {
      const batch = rare.slice(first, first + 256);
      const { rows, cols, data } = stacked(batch.map((id) => gloveOf(words[id])));
      const cosines = network.infer((g, p) =>
        g.read(g.linear(g.unitRows(g.constant(rows, cols, data)), g.unitRows(p.common))),
      );
      for (const [row, id] of batch.entries()) {
        const near = rowOf(cosines, row);
        const neighbours = highest(near).filter((at) => common[at] !== id);
        for (const { own, table } of tables) {
          const guess = new Float32Array(own.cols);
          for (const at of neighbours) addScaled(guess, rowOf(own, common[at]), Math.exp(near[at] / TEMPERATURE));
          toUnitLength(guess);
          const vector = rowOf(table, id);
          addScaled(vector, guess, TRUSTED_COUNT / (wordCounts[id] || 1));
          toUnitLength(vector);
        }
      }
    }
  }
  const [query, answer] = tables.map(({ table }) => table);
  return new DcsVectors({ ...trained.vocabulary, words, wordCounts }, { ...trained.weights, query, answer });
}
