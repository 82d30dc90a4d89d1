// The program as it is where an install has skipped the native packages.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { workbench } from "./testing/program.ts";

const { folder, path, write } = workbench();
const own = (name) => join(import.meta.dirname, "..", name);
const PARSER = own("fixtures/parser-default-1.safetensors");
const options = { cwd: folder, env: { ...process.env, NODE_PATH: "" } };
const argumentsOf = (command) => [
  "bin/espalier.js",
  ...command.split(" ").map((arg) => (arg === "MODEL" ? PARSER : arg)),
];
const run = (command) =>
  spawnSync(process.execPath, argumentsOf(command), { ...options, input: "List all the moons", encoding: "utf8" });

beforeAll(() => {
  for (const name of ["package.json", "bin", "dist"]) cpSync(own(name), path(name), { recursive: true });
  mkdirSync(path("node_modules"));
  for (const name of ["node_modules/@espalier", "node_modules/piscina"])
    symlinkSync(realpathSync(own(name)), path(name));
  write("a.conllu", "1\tShine\tshine\tVERB\t_\t_\t0\troot\t_\t_\n");
  write("a.db", "");
});

it.each([
  ["run --model MODEL", "(lambda $0 e (moon $0))"],
  ["treelets search a.conllu pattern{V[upos=VERB]} --count", "1 match"],
])("does `%s` without them", (command, output) => {
  expect(run(command)).toMatchObject({ status: 0, stdout: expect.stringContaining(output) });
});

it("serves a parser, and reads a text, without them", async () => {
  const server = spawn(process.execPath, argumentsOf("serve --model MODEL --port 0"), options);
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
  for (const route of ["ask", "text"]) {
    const reply = await fetch(`${url}/api/${route}`, { method: "POST", body: '{"text": "List all the moons"}' });
    expect(reply.status).toBe(200);
  }
});

it.each([
  ["run --model MODEL --db a.db", "better-sqlite3"],
  ["init a.db --out box", "better-sqlite3"],
  ["treelets index a.conllu --out new.db", "better-sqlite3"],
  ["treelets search a.db pattern{V[]}", "better-sqlite3"],
  ["serve --index a.db --port 0", "better-sqlite3"],
  ["parser parse MODEL --backend tfjs", "@tensorflow/tfjs-node"],
])("says that `%s` needs %s, and how to get it", (command, name) => {
  const { status, stderr } = run(command);
  expect(stderr).toMatch(new RegExp(`^.* needs ${name}, which is not installed.\n  Run "npm install ${name}@.*\n$`));
  expect(status).toBe(2);
});
