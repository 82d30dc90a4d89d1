import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { ProcessPool } from "./process-pool.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-processes-"));
afterAll(() => rmSync(folder, { recursive: true }));

const built = (path) => JSON.stringify(new URL(`../../dist/${path}`, import.meta.url).href);
const module = join(folder, "worker.mjs");
writeFileSync(
  module,
  `import { InputError } from ${built("index.js")};
   import { notifyPool, serveTasks } from ${built("node/process-pool.js")};
   serveTasks(({ act }) => {
     notifyPool("started");
     notifyPool(0.5);
     if (act === "refuse") throw new InputError("this is wrong.", { line: 3 });
     if (act === "die") process.exit(1);
     while (act === "spin");
     return process.pid;
   });`,
);

function startPool() {
  const pool = new ProcessPool({ module, processes: 1, errorFor: (why) => new Error(why) });
  onTestFinished(() => pool.close());
  return pool;
}

it("keeps its process after an input error, and replaces one that was killed while idle", async () => {
  const pool = startPool();
  const pid = await pool.run({});
  await expect(pool.run({ act: "refuse" })).rejects.toMatchObject({ name: "InputError", details: { line: 3 } });
  expect(await pool.run({})).toBe(pid);
  process.kill(pid, "SIGKILL");
  expect(await pool.run({})).not.toBe(pid);
});

it("fails only the task that is stopped or dies, and goes on with the queue", async () => {
  const pool = startPool();
  const client = new AbortController();
  const tasks = [
    pool.run({ act: "die" }),
    pool.run({ act: "spin" }, { timeLimitMs: 20 }),
    pool.run({ act: "spin" }, { signal: client.signal, onProgress: () => client.abort() }),
    pool.run({}, { signal: client.signal }),
    pool.run({}).then(() => "done"),
    pool.run({ act: "spin" }, { onProgress: () => pool.close() }),
    pool.run({}),
  ];
  const outcomes = await Promise.all(tasks.map((task) => task.catch(({ message }) => message)));
  expect(outcomes).toEqual(["died", "timeout", "aborted", "aborted", "done", "closed", "closed"]);
});
