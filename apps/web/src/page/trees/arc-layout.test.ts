import fc from "fast-check";
import { expect, it } from "vitest";
import { layOutArcs } from "./arc-layout.ts";

const size = fc.integer({ min: 1, max: 120 });
const sentences = fc
  .array(fc.record({ head: fc.nat(), width: size, reach: size }), { minLength: 1, maxLength: 60 })
  .map((words) =>
    words.map((word, at) => {
      const head = word.head % (words.length + 1);
      return { ...word, head: head === at + 1 ? 0 : head };
    }),
  );

it("lets no words or arcs run into each other, and leaves room for every label", () => {
  const isTidy = (words) => {
    const { centres, levels } = layOutArcs(words, 10);
    const arcs = words.flatMap(({ head, reach }, at) =>
      head ? { left: Math.min(at, head - 1), right: Math.max(at, head - 1), level: levels[at], reach } : [],
    );
    for (let at = 1; at < words.length; at++)
      expect(centres[at] - centres[at - 1]).toBeGreaterThanOrEqual(10 + (words[at].width + words[at - 1].width) / 2);
    expect(arcs.filter(({ left, right, reach }) => centres[right] - centres[left] < reach)).toEqual([]);
    const collide = (a, b) => a !== b && a.level === b.level && a.left < b.right && b.left < a.right;
    expect(arcs.filter((a) => arcs.some((b) => collide(a, b)))).toEqual([]);
  };
  fc.assert(fc.property(sentences, isTidy), { seed: 1 });
});
