import { englishEncoder } from "@espalier/encoder";
import {
  architectureOf,
  Derivation,
  encodePredicates,
  encodeQuestions,
  inputOf,
  link,
  node,
  PRODUCTIONS,
  PretrainedParser,
  pretrainedFromBytes,
  pretrainedToBytes,
} from "@espalier/protoparser/pretrained";
import { Random, train } from "@espalier/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sketchLoss, startingWeights } from "./network.ts";
import { traceOf } from "./oracle.ts";

const encoder = await englishEncoder();
const predicates = encodePredicates(
  encoder,
  [
    { symbol: "pets", type: "row", table: 0, names: ["pet"] },
    { symbol: "pets.wt", type: "number", table: 0, names: ["weight"] },
    { symbol: "pets.born", type: "date", table: 0, names: ["birth date"] },
    { symbol: "pets.owner_id", type: "code", table: 0, names: ["ownr id"], refers: 4 },
    { symbol: "owners", type: "row", table: 4, names: ["owner"] },
  ],
  new Map(),
);
const linked = (text) => link(encodeQuestions(encoder, [text])[0], predicates, []);
const situationOf = (text) => ({ question: linked(text), predicates, shown: [...predicates.keys()], parts: [] });
const predicate = (at) => ({ kind: "predicate", at });

it("traces any sketch that it derives back to the same actions", () => {
  const { tokens } = inputOf(situationOf("pets over 20 kg"));
  let finished = 0;
  const property = fc.property(fc.integer({ min: 0 }), (seed) => {
    const random = new Random(seed);
    const actions = [];
    let state = Derivation.start(tokens);
    while (!state.sketch && actions.length < 200) {
      const allowed = new Uint8Array(PRODUCTIONS.length + tokens.length);
      state.allow(allowed, 0);
      const choices = [...allowed.keys()].filter((action) => allowed[action]);
      const short = choices.filter((action) => !PRODUCTIONS[action]?.slots.length);
      if (choices.length === 0) return;
      actions.push(random.pick(short.length > 0 && actions.length > 0 && random.next() < 0.6 ? short : choices));
      state = state.after(actions.at(-1));
    }
    if (!state.sketch) return;
    finished++;
    expect(traceOf(state.sketch, tokens).actions).toEqual(actions);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  // The other walks run into the limit on depth.
  expect(finished).toBeGreaterThan(60);
});

it("derives no sum of dates, and no clause twice", () => {
  const { tokens } = inputOf(situationOf("pets"));
  const query = (...clauses) => node("query", ...clauses);
  expect(traceOf(query(node("show", node("sum", predicate(1)))), tokens)).toBeDefined();
  expect(traceOf(query(node("show", node("sum", predicate(2)))), tokens)).toBeUndefined();
  expect(traceOf(query(node("show", predicate(0)), node("distinct"), node("distinct")), tokens)).toBeUndefined();
});

it("learns a few sketches, and a stored model finds them by search", async () => {
  const lessons = [
    ["how many owners", node("query", node("show", node("count", predicate(4))))],
    ["heaviest pet", node("query", node("show", predicate(0)), node("most", predicate(1)))],
    [
      "pet named Rex",
      node(
        "query",
        node("show", predicate(0)),
        node("where", node("=", predicate(0), node("words", { kind: "word", at: 2 }, { kind: "word", at: 2 }))),
      ),
    ],
  ];
  const batch = lessons.map(([text, sketch]) => {
    const input = inputOf(situationOf(text));
    return { ...input, ...traceOf(sketch, input.tokens) };
  });
  const model = {
    shape: { width: 20, layers: 1, heads: 2, inputWidth: encoder.width },
    features: ["type row"],
    encoder: "",
  };
  const architecture = architectureOf(model);
  const weights = await train(startingWeights(architecture, new Random(1)), {
    steps: 120,
    adam: () => ({ rate: 0.01 }),
    loss: (g, p) => sketchLoss(g, p, architecture, batch),
  });
  const parser = new PretrainedParser(pretrainedFromBytes(pretrainedToBytes({ ...model, members: [weights] })));
  for (const [text, sketch] of lessons) {
    const hypotheses = parser.parse(situationOf(text));
    expect(hypotheses[0].sketch).toEqual(sketch);
    expect(hypotheses.reduce((sum, { logProbability }) => sum + Math.exp(logProbability), 0)).toBeLessThanOrEqual(1);
  }
});
