import fc from "fast-check";
import { expect, it } from "vitest";
import { ChainScorer } from "./chains.ts";

/** Each letter is a mention. */
const mentionsOf = (chains) =>
  chains.flatMap((chain, entity) =>
    [...chain].map((letter) => ({
      entity: `${entity}`,
      type: "",
      words: [{ sentence: 0, word: letter.charCodeAt(0) }],
    })),
  );

function scores(key, response) {
  const scorer = new ChainScorer();
  scorer.add(mentionsOf(key), mentionsOf(response));
  return scorer.scores();
}

it("gives the scores of the worked example of Pradhan et al. (2014)", () => {
  const about = (recall, precision) => ({ recall: expect.closeTo(recall, 1), precision: expect.closeTo(precision, 1) });
  expect(scores(["abc", "defg"], ["ab", "cd", "fghi"])).toMatchObject({
    muc: about(40, 40),
    bCubed: about(41.67, 50),
    ceaf: about(65, 43.33),
  });
});

it("pairs chains for CEAF as well as trying every pairing does", () => {
  const chains = fc
    .array(fc.nat(3), { minLength: 10, maxLength: 10 })
    .map((owners) => [0, 1, 2, 3].map((entity) => [..."abcdefghij"].filter((_, at) => owners[at] === entity)))
    .map((all) => all.filter(({ length }) => length > 1));
  const likeness = (a, b) => (2 * a.filter((mention) => b.includes(mention)).length) / (a.length + b.length);
  const best = ([first, ...rest], others) =>
    first
      ? Math.max(
          best(rest, others),
          ...others.map((own, at) => likeness(first, own) + best(rest, others.toSpliced(at, 1))),
        )
      : 0;
  fc.assert(
    fc.property(chains, chains, (key, response) => {
      expect(scores(key, response).ceaf.recall).toBeCloseTo((100 * best(key, response)) / key.length, 6);
    }),
    { seed: 1 },
  );
});
