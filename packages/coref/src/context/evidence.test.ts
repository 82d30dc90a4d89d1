import { gaussian, Random, rowOf, SimdBackend } from "@espalier/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { attentionBetween } from "./evidence.ts";

const [HEADS, WIDTH] = [2, 3];
const network = new SimdBackend("float32").load({});
const sum = (values) => values.reduce((total, value) => total + value, 0);

function plainAttention(attend, { start, passage }, head, [from], to) {
  if (from === undefined) return 0;
  const part = (token, block) => [...rowOf(attend, start + token)].splice((block * HEADS + head) * WIDTH, WIDTH);
  const odds = passage.map((_, token) =>
    Math.exp(sum(part(from, 0).map((value, at) => value * part(token, 1)[at])) / Math.sqrt(WIDTH)),
  );
  return sum(to.map((token) => odds[token])) / sum(odds);
}

const passages = fc.integer({ min: 1, max: 7 }).chain((length) => {
  const passage = [...Array(length).keys()];
  const place = (minLength) => fc.record({ head: fc.subarray(passage, { minLength }), name: fc.subarray(passage) });
  return fc.record({ passage: fc.constant(passage), pronoun: place(1), options: fc.array(place(0), { minLength: 1 }) });
});

it("gives each head's attention from a pronoun to an option and back, as a plain loop does", () => {
  fc.assert(
    fc.property(fc.array(passages, { minLength: 1, maxLength: 3 }), fc.nat(), (drawn, seed) => {
      const lengths = drawn.map(({ passage }) => passage.length);
      const contexts = drawn.map((context, at) => ({ ...context, start: sum(lengths.slice(0, at)) }));
      const attend = gaussian(sum(lengths), 3 * HEADS * WIDTH, 1, new Random(seed));
      const { data } = network.infer((g) =>
        g.read(attentionBetween(g, contexts, [g.constant(attend.rows, attend.cols, attend.data)], HEADS)),
      );
      const expected = contexts.flatMap((context) =>
        context.options.flatMap(({ head, name }) =>
          [
            [context.pronoun.head, name],
            [head, context.pronoun.head],
          ].flatMap(([from, to]) => [0, 1].map((each) => plainAttention(attend, context, each, from, to))),
        ),
      );
      expect([...data]).toEqual(expected.map((share) => expect.closeTo(share, 4)));
    }),
    { seed: 1, numRuns: 40 },
  );
});
