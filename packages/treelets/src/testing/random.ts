import type { Forest, Sentence, Tree } from "@espalier/trees";
import fc from "fast-check";

const oneOf = (...values: string[]) => fc.constantFrom(...values);

/** Sentences over a tiny vocabulary, so that pieces recur. Their arcs may cross. */
export function randomSentence(maxLength = 6): fc.Arbitrary<Sentence> {
  const word = fc.record({
    lemma: oneOf("a", "a", "b", "c"),
    upos: oneOf("N", "V"),
    deprel: oneOf("x", "x", "x", "y", "x:z"),
    feats: oneOf("_", "Case=Nom", "Case=Acc|Number=Sing", "Number=Plur"),
    misc: oneOf("_", "SpaceAfter=No"),
    rank: fc.nat(9),
    pick: fc.nat(20),
  });
  return fc.tuple(fc.array(word, { minLength: 1, maxLength, size: "max" }), oneOf("s1", "s2")).map(([words, id]) => {
    const order = [...words.keys()].sort((a, b) => words[a].rank - words[b].rank);
    return {
      comments: [`# sent_id = ${id}`],
      multiwordTokens: [],
      emptyNodes: [],
      words: words.map(({ lemma, upos, deprel, feats, misc, pick }, at) => {
        const place = order.indexOf(at);
        const head = place === 0 ? 0 : order[pick % place] + 1;
        return { id: at + 1, form: lemma.toUpperCase(), lemma, upos, xpos: "_", feats, head, deprel, deps: "_", misc };
      }),
    };
  });
}

export function randomTree(maxLength = 7): fc.Arbitrary<Tree> {
  return fc
    .array(fc.tuple(oneOf("a", "a", "b", "c"), fc.nat(20)), { minLength: 1, maxLength, size: "max" })
    .map((picks) => {
      const nodes = picks.map(([label]) => ({ label, children: [] as Tree[] }));
      for (let at = 1; at < nodes.length; at++) nodes[picks[at][1] % at].children.push(nodes[at]);
      return nodes[0];
    });
}

/** Forests over up to three words. A hyperedge joins one or two earlier nodes, under a new head or a rival's. */
export function randomForest(): fc.Arbitrary<Forest> {
  const words = fc.array(oneOf("a", "b"), { minLength: 1, maxLength: 3 });
  const edges = fc.array(fc.tuple(oneOf("a", "P"), fc.nat(20), fc.nat(20)), { maxLength: 6, size: "max" });
  return fc.tuple(words, edges).map(([words, edges]) => {
    const nodes = words.map((label, at) => ({ label, first: at, last: at }));
    const hyperedges = [];
    for (const [label, leftPick, rightPick] of edges) {
      const left = leftPick % nodes.length;
      const neighbours = [...nodes.keys()].filter((node) => nodes[node].first === nodes[left].last + 1);
      const tails = [left, ...neighbours.slice(rightPick % (neighbours.length + 1)).slice(0, 1)];
      const [first, last] = [nodes[left].first, nodes[tails[tails.length - 1]].last];
      let head = nodes.findIndex(
        (node, at) => at >= words.length && node.label === label && node.first === first && node.last === last,
      );
      if (head < 0) head = nodes.push({ label, first, last }) - 1;
      if (tails.length > 1 || head > left) hyperedges.push({ head, tails, score: -hyperedges.length - 1 });
    }
    return { nodes, wordCount: words.length, hyperedges };
  });
}

export const bankOf = <T>(tree: fc.Arbitrary<T>) => fc.array(tree, { minLength: 1, maxLength: 6, size: "max" });
