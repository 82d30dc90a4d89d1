import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NOTATION, spelledOut } from "@espalier/dialogue";
import type { Tree } from "@espalier/lf";
import { answerQuery } from "@espalier/sql";
import { afterAll, expect, it } from "vitest";
import { runScript, sourceOf, TODAY } from "../questions/sets.ts";
import { writtenSet } from "../questions/written.ts";
import { generatedSet } from "./index.ts";

const cache = mkdtempSync(join(tmpdir(), "generator-"));
const shop = writtenSet(fileURLToPath(new URL("../../data/databases", import.meta.url)), "garden_shop");
afterAll(() => rmSync(cache, { recursive: true }));

it("gives trees that run, with follow-ups and questions that have no answer", { timeout: 60_000 }, async () => {
  const { dialogues } = await generatedSet(shop, 200, 1, cache);
  const source = sourceOf(shop, cache);
  for (const turns of dialogues) {
    let last: Tree | undefined;
    for (const { form } of turns.filter((turn) => turn.form)) {
      last = spelledOut(NOTATION.read(form as string), await source.schema(), last);
      await answerQuery(last, source, { today: TODAY });
    }
  }
  await source.close();
  const turns = dialogues.flat();
  expect(turns).toHaveLength(200);
  expect(turns.length - dialogues.length).toBeGreaterThan(30);
  expect(turns.filter(({ form }) => !form).length).toBeGreaterThan(2);
  expect(turns.filter(({ question }) => /undefined|[|[\]{}]/.test(question))).toEqual([]);
  expect(turns.filter(({ form }) => /\((?:sum|avg) [\w.]*id\)/.test(form ?? ""))).toEqual([]);
});

it("gives the same questions for the same seed", { timeout: 60_000 }, async () => {
  const made = async (seed: number) => (await generatedSet(shop, 20, seed, cache)).dialogues;
  expect(await made(1)).toEqual(await made(1));
  expect(await made(1)).not.toEqual(await made(2));
});

it("ends, with fewer questions, on a database that has little to ask about", { timeout: 60_000 }, async () => {
  const write = (path: string) => runScript("CREATE TABLE flags (id INTEGER PRIMARY KEY)", path);
  const { dialogues } = await generatedSet({ corpus: "tiny", db: "tiny", dialogues: [], write }, 300, 1, cache);
  expect(dialogues.length).toBeLessThan(300);
});
