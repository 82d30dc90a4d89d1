import { type DcsVectors, dcsNodes, dot } from "@espalier/dcs";
import type { Passage } from "@espalier/training/coref";

/** 1 if the slot of a passage's last mention prefers the noun of its own entity to the other, and a half if one is unknown. */
export function pickOf(vectors: DcsVectors, { document: { sentences }, mentions }: Passage, depth: number): number {
  const heads = mentions
    .map(({ entity, words }) => {
      const { sentence } = words[0];
      const nodes = dcsNodes(sentences[sentence]);
      const ids = words.map(({ word }) => word);
      const id = ids.findLast((id) => nodes[id] && !ids.includes(sentences[sentence].words[id - 1].head)) ?? ids[0];
      return { entity, sentence, id, node: nodes[id] };
    })
    .sort((a, b) => a.sentence - b.sentence || a.id - b.id);
  const pronoun = heads.pop();
  const [right, wrong] = [true, false].map((isRight) => {
    const word = heads.find(({ entity }) => (entity === pronoun?.entity) === isRight)?.node?.word;
    if (!pronoun?.node || !word || vectors.rank(word) === undefined) return undefined;
    return dot(vectors.slot(pronoun.node, { depth }), vectors.wordAnswer(word));
  });
  return right === undefined || wrong === undefined ? 0.5 : (Math.sign(right - wrong) + 1) / 2;
}
