import fc from "fast-check";
import { expect, it } from "vitest";
import { COLOURS, coloursOf } from "./marks.ts";

it("gives an entity a colour of its own among those that share a sentence with it, while there are enough", () => {
  const chains = fc.array(fc.array(fc.nat(30), { minLength: 1, maxLength: 6 }), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(chains, (all) => {
      const colours = coloursOf(all);
      const neighboursOf = (at) =>
        [...all.keys()].filter((other) => other !== at && all[other].some((sentence) => all[at].includes(sentence)));
      for (const at of all.keys())
        for (const other of neighboursOf(at).filter((each) => colours[each] === colours[at]))
          expect(Math.max(neighboursOf(at).length, neighboursOf(other).length)).toBeGreaterThanOrEqual(COLOURS);
    }),
    { seed: 1 },
  );
});
