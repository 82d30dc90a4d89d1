import { type DcsEdge, type DcsVectors, dcsNodes, dot, phrase as written } from "@espalier/dcs";
import type { Anaphor, Referent } from "../discourse/discourse.ts";
import type { Parse } from "../discourse/parse.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { rememberRecent } from "../recent.ts";
import { NULL_OPTIONS } from "./encoder.ts";

/** How well the candidate's noun fits the pronoun's slot, and how well what was said of the candidate does. */
export const FIT_SCORES = 2;

const CONTEXT_DEPTH = 1;
/** Brings the scores, which are cosines, to about unit variance. */
const SCALE = 8;
/** In a longer one, each of many pronouns might have to compose a verb's thousands of dependents. */
const LONGEST_SENTENCE = 1000;

/** Gives `FIT_SCORES` values for each option of a pronoun. */
export type Fit = (anaphor: Anaphor) => number[];

export const noFit: Fit = ({ candidates }) => Array((NULL_OPTIONS + candidates.length) * FIT_SCORES).fill(0);

/** The DCS scores of one document's candidates. */
export function fitWith(vectors: DcsVectors): Fit {
  const nodesOf = rememberRecent(({ sentence }: Parse) =>
    sentence.words.length > LONGEST_SENTENCE ? [] : dcsNodes(sentence),
  );
  const nodeOf = ({ parse, head }: Phrase) => nodesOf(parse)[head.id];
  const wordOf = rememberRecent((noun: Phrase) => {
    // That the corpus had a John says nothing of this one, so a person's name stands for "person".
    const word = noun.kind === "name" && noun.meaning.person >= 50 ? "person/NOUN" : nodeOf(noun)?.word;
    return word !== undefined && vectors.rank(word) !== undefined ? vectors.wordAnswer(word) : undefined;
  });
  const contextOf = rememberRecent((phrase: Phrase) => {
    const node = nodeOf(phrase);
    return node?.edges.length ? vectors.context(node, { depth: CONTEXT_DEPTH }) : undefined;
  });
  /** A verb that the vectors lack with its particle is taken without it. */
  const withKnownWord = (edge: DcsEdge): DcsEdge =>
    vectors.rank(edge.node.word) === undefined
      ? { ...edge, node: written(edge.node.word.replace(/ \w+\//, "/")) }
      : edge;

  return (anaphor) => {
    const scores = noFit(anaphor);
    const pronoun = anaphor.referent.phrase;
    const node = nodeOf(pronoun);
    if (!node?.edges.length) return scores;
    // The verb's other dependents would drown the verb: they mostly tell the topic, which the candidates share.
    const slot = vectors.slot(node, { depth: 0, edges: node.edges.map(withKnownWord) });

    // Each score is centred on the candidates that have it, so that it reorders them and does nothing else.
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
    // A word that the candidate shares with the slot is no earlier knowledge of it.
    const isShared = ({ node: word }: DcsEdge) => node.edges.some((edge) => edge.node === word);
    fill(0, ({ noun }) => noun && wordOf(noun.phrase));
    fill(1, ({ phrase }) =>
      phrase.parse === pronoun.parse && nodeOf(phrase)?.edges.some(isShared) ? undefined : contextOf(phrase),
    );
    return scores;
  };
}
