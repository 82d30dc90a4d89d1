import fc from "fast-check";
import { expect, it } from "vitest";
import { parseEgret } from "./egret.ts";

const FOREST = `sentence 1 :
time flies
NN[0,0] => time ||| -0.1
NNS[1,1] => flies ||| -1
VBZ[1,1] => flies ||| -2e-1
S^g[0,1] => NN[0,0] VBZ[1,1]  ||| 0.0
S^g[0,1] => NN[0,0] NNS[1,1]  ||| -inf
`;

it("packs rival analyses under one node", () => {
  const [{ nodes, wordCount, hyperedges }] = parseEgret(FOREST);
  expect([wordCount, nodes.map(({ label }) => label)]).toEqual([2, ["time", "flies", "NN", "NNS", "VBZ", "S"]]);
  expect(hyperedges.slice(3)).toEqual([
    { head: 5, tails: [2, 4], score: 0 },
    { head: 5, tails: [2, 3], score: -Infinity },
  ]);
});

it("keeps the words of a failed parse", () => {
  const forests = parseEgret(`sentence 1 :\nno parse\n\n\n${FOREST}`);
  expect(forests.map(({ line, wordCount, hyperedges }) => [line, wordCount, hyperedges.length])).toEqual([
    [1, 2, 0],
    [5, 2, 5],
  ]);
});

it.each([
  ["X[0,2] => S^g[0,1] ||| 0", /line 8: X\[0,2\] is not a span/],
  ["X[0,1] => VBZ[1,1] NN[0,0] ||| 0", /line 8: these tails do not make up/],
  ["X[0,1] => Y[0,1] ||| 0", /line 8: a tail .* does not lead down/],
  ["S^g[0,1] => S^g[0,1] ||| 0", /line 8: a tail .* does not lead down/],
  ["X[0,0] => time", /line 8: this is not a hyperedge/],
])("refuses %s", (line, message) => {
  expect(() => parseEgret(FOREST + line)).toThrow(message);
});

it("either refuses damaged text with a line, or gives hyperedges within their forest", () => {
  const property = fc.property(
    fc.nat(FOREST.length),
    fc.nat(4),
    fc.constantFrom("", " ", "\n", "1", "["),
    (at, cut, added) => {
      try {
        for (const { nodes, hyperedges } of parseEgret(FOREST.slice(0, at) + added + FOREST.slice(at + cut))) {
          expect(hyperedges.every(({ head, tails }) => [head, ...tails].every((node) => nodes[node]))).toBe(true);
        }
      } catch (error) {
        expect(error.details.line).toBeGreaterThan(0);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
