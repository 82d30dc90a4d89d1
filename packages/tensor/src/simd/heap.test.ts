import { expect, it, vi } from "vitest";
import { Heap } from "./heap.ts";

const MEGABYTE_OF_FLOATS = 1 << 18;

it.each([false, true])("never hands out the same bytes twice (shared: %s)", (shared) => {
  const heap = new Heap({ shared });
  const heaps = [heap, shared ? new Heap({ memory: heap.memory }) : heap];
  const ranges = [1, 300_000, 17, 2_000_000, 5, 262_128, 262_144, 700_000, 16, 3_000_000].map((floats, turn) => {
    const start = heaps[turn % 2].allocate(floats);
    return { start, end: start + 4 * floats };
  });
  let free = 1;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    expect(start).toBeGreaterThanOrEqual(free);
    free = end;
  }
  expect(free).toBeLessThan(heap.memory.buffer.byteLength);
});

it("grows seldom, and still fills all of 4 GB before it refuses", () => {
  const heap = new Heap();
  const grow = vi.spyOn(heap.memory, "grow");
  for (let megabytes = 0; megabytes < 4090; megabytes += 10) heap.allocate(10 * MEGABYTE_OF_FLOATS);
  expect(grow.mock.calls.length).toBeLessThan(50);
  expect(() => heap.allocate(10 * MEGABYTE_OF_FLOATS)).toThrow("do not fit in 4 GB");
});
