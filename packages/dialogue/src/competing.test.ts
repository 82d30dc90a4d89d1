import fc from "fast-check";
import { expect, it } from "vitest";
import { doubtOf, leading } from "./competing.ts";

const readings = (...confidences) =>
  confidences.map((confidence, at) => ({ form: `f${at}`, reading: null, confidence }));

it("never lets the readings on offer add up to more than certainty, nor changes the best", () => {
  const property = fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 1 }), (all) => {
    const shown = leading(readings(...all.sort((a, b) => b - a))).map(({ confidence }) => confidence);
    expect(shown[0]).toBe(all[0]);
    expect(shown.reduce((a, b) => a + b)).toBeLessThan(1 + 1e-9);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [[0.97, 0.5, 0.4], undefined, undefined],
  [[0.7, 0.02], true, undefined],
  [[0.65, 0.6, 0.05], true, ["f1"]],
])("marks and offers by the confidences %j", (confidences, isDoubtful, forms) => {
  const [best, ...others] = leading(readings(...confidences));
  const doubt = doubtOf(others, best.confidence);
  expect([doubt.isDoubtful, doubt.choices?.map(({ form }) => form)]).toEqual([isDoubtful, forms]);
});
