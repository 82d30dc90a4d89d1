import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { train } from "@espalier/protoparser";
import { expect, it, onTestFinished } from "vitest";
import { openPipeline } from "./open.ts";

it("teaches a trained parser what another pipeline on its model has saved", { timeout: 120_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "espalier-corrections-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const listing = (noun) => ({ utterance: `list the ${noun}s`, form: `(lambda $0 e (${noun} $0))` });
  const model = join(folder, "model.safetensors");
  // A taught question gets its form however little was learned.
  const brief = { minUpdates: 5, maxUpdates: 5 };
  const settings = { training: brief, teaching: brief };
  writeFileSync(model, (await train(["moon", "planet"].map(listing), { encoder: "none", settings })).save());

  const [one, other] = await Promise.all([openPipeline({ model }), openPipeline({ model })]);
  onTestFinished(() => Promise.all([one.close(), other.close()]));
  const { utterance, form } = listing("comet");
  await (await one.correct({ utterance, form })).taught;
  await expect.poll(async () => (await other.ask(utterance))[0].form, { timeout: 100_000, interval: 200 }).toBe(form);
});
