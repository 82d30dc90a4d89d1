import { Random } from "@espalier/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { clause, sentence } from "../testing/sentences.ts";
import { dcsNodes, onwardEdges } from "../tree.ts";
import { NoiseDistribution } from "./noise.ts";
import { samplePaths } from "./paths.ts";
import { ShardEncoder } from "./shard.ts";

/** How often each path is drawn in an epoch, on average. */
function sampled(document, rounds, sampling = { share: 1, persistence: 1 }) {
  const encoder = new ShardEncoder();
  expect([...encoder.add(document)]).toEqual([]);
  const [shard, words, names] = [encoder.flush(), encoder.words.list, encoder.fields.list];
  const counts = new Map();
  const random = new Random(1);
  for (let round = 0; round < rounds; round++) {
    samplePaths(shard, sampling, random, (start, end, fields, edges) => {
      const path = [words[start], ...Array.from(fields.slice(0, 2 * edges), (id) => names[id]), words[end]].join(" ");
      counts.set(path, (counts.get(path) ?? 0) + 1 / rounds);
    });
  }
  return counts;
}

/** Every path with its weight, by the definition. */
function enumerated(nodes) {
  const weights = new Map();
  const extend = (prefix, node, from, weight) => {
    const edges = onwardEdges(node, from);
    for (const { here, there, node: next } of edges) {
      const share = from ? weight / edges.length : 1;
      weights.set(`${prefix} ${here} ${there} ${next.word}`, share);
      extend(`${prefix} ${here} ${there}`, next, node, share);
    }
  };
  for (const node of nodes) if (node) extend(node.word, node, undefined, 1);
  return weights;
}

it("draws each path as often as its weight", () => {
  const dependent = fc.tuple(fc.nat(), fc.constantFrom("nsubj", "obj", "conj", "iobj", "parataxis"));
  fc.assert(
    fc.property(fc.array(dependent, { minLength: 1, maxLength: 6 }), (dependents) => {
      const words = dependents.map(([head, deprel], at) => `w${at}/NOUN/${1 + (head % (at + 1))}/${deprel}`);
      const tree = sentence(["root/VERB/0/root", ...words].join(" "));
      const weights = enumerated(dcsNodes(tree));
      const counts = sampled({ sentences: [tree] }, 1000);
      expect([...counts.keys()].sort()).toEqual([...weights.keys()].sort());
      for (const [path, weight] of weights) expect(Math.abs(counts.get(path) - weight)).toBeLessThan(0.07);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("thins paths by the share, and again at each further edge", () => {
  const counts = sampled({ sentences: [clause("cat", "eat", "fish")] }, 4000, { share: 0.5, persistence: 0.5 });
  expect(counts.get("cat/NOUN ARG SUBJ eat/VERB")).toBeCloseTo(0.5, 1);
  expect(counts.get("cat/NOUN ARG SUBJ COMP ARG fish/NOUN")).toBeCloseTo(0.25, 1);
});

it("adds the paths across a link, and repeats none within a sentence", () => {
  const sentences = [clause("john", "kill", "bob"), clause("police", "arrest", "him")];
  const links = [{ antecedent: { sentence: 0, word: 1 }, anaphor: { sentence: 1, word: 3 } }];
  const counts = sampled({ sentences, links }, 1);
  expect(counts.get("police/NOUN ARG SUBJ COMP ARG ARG SUBJ kill/VERB")).toBe(1);
  expect(counts.get("arrest/VERB COMP ARG john/NOUN")).toBe(1);
  expect(counts.get("john/NOUN ARG SUBJ kill/VERB")).toBe(1);
  expect(counts.get("police/NOUN ARG SUBJ arrest/VERB")).toBe(1);
});

it("draws noise in proportion to the counts", () => {
  const noise = new NoiseDistribution([5, 0, 1, 14]);
  const random = new Random(1);
  const drawn = [0, 0, 0, 0];
  for (let draw = 0; draw < 20_000; draw++) drawn[noise.draw(random)]++;
  expect(drawn.map((count) => Math.round(count / 1000))).toEqual([5, 0, 1, 14]);
  expect(drawn[1]).toBe(0);
});
