import { addScaled, dot, Random } from "@espalier/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { meanOf } from "./sums.ts";
import { SHRINKAGE, whitened, whiteningOf } from "./whitening.ts";

it("turns the groups' shrunken covariance into the identity", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), (seed, width) => {
      const random = new Random(seed);
      const vector = () => Float32Array.from({ length: width }, (_, at) => (at + 1) * random.normal());
      const groups = [2, 5, 1].map((length) => Array.from({ length }, vector));
      const whitening = whiteningOf(groups);
      const residuals = groups.flatMap((group) => group.map((each) => addScaled(each.slice(), meanOf(group), -1)));
      const variance = residuals.reduce((total, each) => total + dot(each, each), 0) / width;
      const axes = Array.from({ length: width }, (_, axis) =>
        Float32Array.from({ length: width }, (_, at) => +(at === axis) * Math.sqrt(SHRINKAGE)),
      );
      const images = [...residuals.map((each) => each.map((x) => x / Math.sqrt(variance))), ...axes].map((each) =>
        whitened(whitening, each),
      );
      for (const row of axes.keys()) {
        for (const col of axes.keys()) {
          expect(images.reduce((total, image) => total + image[row] * image[col], 0)).toBeCloseTo(+(row === col), 3);
        }
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});
