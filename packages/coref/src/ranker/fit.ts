import { type DcsEdge, type DcsVectors, dcsNodes, dot, phrase as written } from "@espalier/dcs";
import type { Anaphor, Referent } from "../discourse/discourse.ts";
import type { Parse } from "../discourse/parse.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { rememberRecent } from "../recent.ts";
import { NULL_OPTIONS } from "./encoder.ts";

/** The number of DCS scores per candidate: how well its noun fits the pronoun's slot, and how well its context does. */
export const FIT_SCORES = 2;

const CONTEXT_DEPTH = 1;
/** The factor that brings the scores, which are cosines, to about unit variance. */
const SCALE = 8;
/** Sentences of more words get no DCS scores: each of many pronouns might have to compose thousands of dependents. */
const LONGEST_SENTENCE = 1000;

/** Gives `FIT_SCORES` values for each option of a pronoun. */
export type Fit = (anaphor: Anaphor) => number[];

export const noFit: Fit = ({ candidates }) => Array((NULL_OPTIONS + candidates.length) * FIT_SCORES).fill(0);

/** Makes the function that gives DCS scores to the candidates in one document. */
export function fitWith(vectors: DcsVectors): Fit {
  const nodesOf = rememberRecent(({ sentence }: Parse) =>
    sentence.words.length > LONGEST_SENTENCE ? [] : dcsNodes(sentence),
  );
  const nodeOf = ({ parse, head }: Phrase) => nodesOf(parse)[head.id];
  const wordOf = rememberRecent((noun: Phrase) => {
    // Use the vector of "person" for a person's name: the Johns of the training corpus say nothing about this John.
    const word = noun.kind === "name" && noun.meaning.person >= 50 ? "person/NOUN" : nodeOf(noun)?.word;
    return word !== undefined && vectors.rank(word) !== undefined ? vectors.wordAnswer(word) : undefined;
  });
  const contextOf = rememberRecent((phrase: Phrase) => {
    const node = nodeOf(phrase);
    return node?.edges.length ? vectors.context(node, { depth: CONTEXT_DEPTH }) : undefined;
  });
  /** Drops the particle from a phrasal verb that has no vector. */
  const withKnownWord = (edge: DcsEdge): DcsEdge =>
    vectors.rank(edge.node.word) === undefined
      ? { ...edge, node: written(edge.node.word.replace(/ \w+\//, "/")) }
      : edge;

  return (anaphor) => {
    const scores = noFit(anaphor);
    const pronoun = anaphor.referent.phrase;
    const node = nodeOf(pronoun);
    if (!node?.edges.length) return scores;
    // Leave out the verb's other dependents: they would outweigh it, and mostly give the topic that candidates share.
    const slot = vectors.slot(node, { depth: 0, edges: node.edges.map(withKnownWord) });

    // Fills in one score, centred on the mean of the candidates that have it, so that it only reorders them.
    const fill = (column: number, fillerOf: (candidate: Referent) => Float32Array | undefined) => {
      const places: number[] = [];
      let sum = 0;
      anaphor.candidates.forEach((candidate, index) => {
        const filler = fillerOf(candidate);
        if (!filler) return;
        const at = (NULL_OPTIONS + index) * FIT_SCORES + column;
        scores[at] = SCALE * dot(slot, filler);
        sum += scores[at];
        places.push(at);
      });
      for (const at of places) scores[at] -= sum / places.length;
    };
    // A candidate attached to the same word as the pronoun gets no context score: that word is no independent evidence.
    const isShared = ({ node: word }: DcsEdge) => node.edges.some((edge) => edge.node === word);
    fill(0, ({ noun }) => noun && wordOf(noun.phrase));
    fill(1, ({ phrase }) =>
      phrase.parse === pronoun.parse && nodeOf(phrase)?.edges.some(isShared) ? undefined : contextOf(phrase),
    );
    return scores;
  };
}
