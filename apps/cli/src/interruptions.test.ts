import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { sampleFile } from "@espalier/sample";
import { beforeAll, expect, it } from "vitest";
import { PROGRAM, workbench } from "./testing/program.ts";

const { espalier, folder, path, write } = workbench();
const train = (out, ...flags) => [
  "parser",
  "train",
  "examples.tsv",
  "--settings",
  "brief.json",
  "--out",
  out,
  ...flags,
];
const shell = (script, args) =>
  spawnSync("bash", ["-c", script, "bash", process.execPath, PROGRAM, ...args], { cwd: folder, encoding: "utf8" });
const read = (name) => readFileSync(path(name)).toString("base64");

beforeAll(() => {
  write("examples.tsv", readFileSync(sampleFile("examples.tsv"), "utf8").split("\n", 30).join("\n"));
  write("brief.json", JSON.stringify({ training: { epochs: 1, minUpdates: 10, maxUpdates: 10 } }));
  expect(espalier(train("first.safetensors", "--threads", "2")).status).toBe(0);
});

it("gives the same parser for the same seed and thread count, and another for another seed", () => {
  espalier(train("same.safetensors", "--threads", "2"));
  espalier(train("other.safetensors", "--threads", "2", "--seed", "2"));
  expect(
    [read("same.safetensors"), read("other.safetensors")].map((model) => model === read("first.safetensors")),
  ).toEqual([true, false]);
});

it("leaves the earlier file whole, and no other, when the disk takes no more", () => {
  const out = write("full.safetensors", "earlier");
  const { status, stderr } = shell('ulimit -f 64; "$@"', train(out, "--threads", "1"));
  expect([status, readFileSync(path(out), "utf8")]).toEqual([1, "earlier"]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder).filter((name) => name.startsWith("full"))).toEqual([out]);
});

it.each(["SIGINT", "SIGKILL"])("leaves a whole file when %s comes during the write", async (signal) => {
  const out = write(`${signal}.safetensors`, readFileSync(path("first.safetensors")));
  const child = spawn(process.execPath, [PROGRAM, ...train(out, "--threads", "1")], { cwd: folder });
  const watcher = watch(folder, (_, name) => name?.startsWith(`${out}.`) && child.kill(signal));
  await once(child, "exit");
  watcher.close();
  expect(child.killed).toBe(true);
  expect(espalier(["parser", "parse", out], "How big is Mars?").status).toBe(0);
});

it("is quiet when its reader closes the pipe", () => {
  const file = write("many.txt", "How big is Mars?\n".repeat(5000));
  const { status, stdout, stderr } = shell('set -o pipefail; "$@" | head -1', [
    "parser",
    "parse",
    "first.safetensors",
    file,
    "--json",
  ]);
  expect([status, stderr, stdout.split("\n").length]).toEqual([0, "", 2]);
});
