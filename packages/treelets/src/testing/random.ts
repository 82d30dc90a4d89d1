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

/** Sentences with empty nodes, enhanced edges that may be parallel or cyclic, a multiword token and a construct. */
export function randomLayeredSentence(): fc.Arbitrary<Sentence> {
  const picks = fc.array(fc.nat(20), { maxLength: 2 });
  const edges = fc.array(fc.tuple(fc.nat(20), fc.nat(20), oneOf("x", "x", "y", "x:z")), { maxLength: 6, size: "max" });
  return fc
    .tuple(randomSentence(4), picks, edges, picks, fc.nat(4))
    .map(([sentence, empties, edges, construct, first]) => {
      const { length } = sentence.words;
      const emptyNodes = empties
        .map((pick) => pick % (length + 1))
        .sort()
        .map((after, at, all) => {
          const index = all[at - 1] === after ? 2 : 1;
          return { after, index, form: "E", lemma: "a", upos: "V", xpos: "_", feats: "Case=Acc", misc: "_" };
        });
      const ids = [
        ...sentence.words.map(({ id }) => `${id}`),
        ...emptyNodes.map(({ after, index }) => `${after}.${index}`),
      ];
      const depsOf = (at: number) => {
        const incoming = edges.filter(([, to]) => to % ids.length === at);
        return (
          [...new Set(incoming.map(([from, , label]) => `${ids[from % (ids.length + 1)] ?? 0}:${label}`))].join("|") ||
          "_"
        );
      };
      const [anchor, part] = construct.map((pick) => (pick % length) + 1);
      const miscOf = (id: number) =>
        [id === anchor && "Cxn=K", id === part && `CxnElt=${anchor}:K.Part@p`].filter(Boolean).join("|");
      return {
        ...sentence,
        words: sentence.words.map((word, at) => ({ ...word, deps: depsOf(at), misc: miscOf(word.id) || word.misc })),
        emptyNodes: emptyNodes.map((node, at) => ({ ...node, deps: depsOf(length + at) })),
        multiwordTokens:
          first > 0 && first < length ? [{ first, last: first + 1, form: "AB", feats: "_", misc: "_" }] : [],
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

/** Random forests of up to three words. Each hyperedge puts one or two earlier nodes under a new or existing head. */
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
