import { setTimeout } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { withProgress } from "./progress.ts";

it("shows the share done and the time left once a job has run for a while", async () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await withProgress("waiting", async (onProgress) => {
    onProgress({ done: 0, total: 100 });
    await setTimeout(1100);
    onProgress({ done: 1, total: 100 });
  });
  const shown = write.mock.calls.join("");
  write.mockRestore();
  expect(shown).toMatch(/waiting .* 1%, \d+m\d+s left/);
});
