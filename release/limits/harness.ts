// Each file here tries one section of docs/limits.md, just below each limit and far above it. It needs a built workspace.
import { createHash } from "node:crypto";
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { afterAll, expect } from "vitest";
import { type Caps, startCapped } from "./capped.ts";

export const ROOT = join(import.meta.dirname, "../..");
const PROGRAM = join(ROOT, "apps/cli/bin/espalier.js");

const folder = mkdtempSync(join(tmpdir(), "espalier-limits-"));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "node_modules"));
symlinkSync(join(ROOT, "packages"), join(folder, "node_modules/@espalier"));

/** A path in the test file's own folder, where every command runs. */
export const path = (name: string) => join(folder, name);

/** Writes a file, from pieces if it is too large for one string, and gives its name. */
export async function write(name: string, contents: string | Iterable<string | Uint8Array>): Promise<string> {
  await pipeline(typeof contents === "string" ? [contents] : contents, createWriteStream(path(name)));
  return name;
}

export const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

/** The pieces of a text too long for one string: `piece`, again and again, to within one of `length` characters. */
export function* repeated(piece: string, length: number): Generator<string> {
  const batch = Math.ceil(2 ** 20 / piece.length);
  for (let left = Math.floor(length / piece.length); left > 0; left -= batch) yield piece.repeat(Math.min(left, batch));
}

type Options = Caps & { readonly input?: string };

function run(args: readonly string[], { input, ...caps }: Options) {
  const { child, ended } = startCapped(folder, args, caps);
  child.stdin.end(input);
  return ended;
}

/** Runs the real program, by default within 512 MB and 10 s. */
export const espalier = (args: readonly string[], options: Options = {}) => run([PROGRAM, ...args], options);

/** Starts the real program, for a case that talks to it. */
export const start = (args: readonly string[], caps: Caps = {}) => startCapped(folder, [PROGRAM, ...args], caps);

/** Runs a module that may import any `@espalier` library. */
export const script = async (source: string, options: Options = {}) =>
  run([await write("script.mjs", source)], options);

type Running = ReturnType<typeof espalier>;

/** Expects status 0, and gives the result. */
export async function works(running: Running): Running {
  const result = await running;
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** Expects status 2, and a short message that names the cause and has a remedy on a later line. */
export async function refused(running: Running, cause: string | RegExp): Running {
  const result = await running;
  expect(result.stderr).toMatch(cause);
  expect(result.stderr).toMatch(/\n {2}\S.*\n/);
  expect(result.stderr.length).toBeLessThan(2000);
  expect(result.status).toBe(2);
  return result;
}

/** One of the tiny stored models, such as `parser-default-1`. */
export const storedModel = (name: string) => join(ROOT, "apps/cli/fixtures", `${name}.safetensors`);

/** The sample's parser, database and views. The parser is trained again only when its code or examples change. */
export async function sample() {
  const [examples, entities] = [sampleFile("examples.tsv"), sampleFile("entities.tsv")];
  const code = join(ROOT, "packages/protoparser/dist");
  const modules = readdirSync(code, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  const hash = createHash("sha1");
  for (const file of [examples, entities, ...modules.map((name) => join(code, name))]) hash.update(readFileSync(file));
  const trained = join(ROOT, "out/limits", `${hash.digest("hex")}.safetensors`);
  if (!existsSync(trained)) {
    const args = ["parser", "train", examples, "--entities", entities, "--out", trained, "--threads", "1"];
    await works(espalier(args, { seconds: 60 }));
  }
  await writeSampleDatabase(path("solar.sqlite"));
  const model = path(await write("solar.safetensors", [readFileSync(trained)]));
  return { model, db: path("solar.sqlite"), views: sampleFile("views.sql") };
}
