// What a user gets: the packed tarballs, installed outside the checkout. It needs a built workspace, and Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import which from "which";
import { compilerFlags } from "../scripts/workspace.js";

const ROOT = join(import.meta.dirname, "..");
const LIBRARIES = readdirSync(join(ROOT, "packages"));
const FOLDERS = [...LIBRARIES.map((name) => `packages/${name}`), "apps/cli", "apps/web", "examples"];
const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const tool = (name) => join(ROOT, "node_modules/.bin", name);

const scratch = mkdtempSync(join(tmpdir(), "espalier-packed-"));
const inputs = join(scratch, "inputs");
const tarballs = Object.fromEntries(FOLDERS.map((folder, at) => [manifestOf(folder).name, join(scratch, `${at}.tgz`)]));

function run(cwd, program, args, input?) {
  try {
    return execFileSync(program, args, { cwd, input, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${program} ${args.join(" ")}\n${error.stdout}${error.stderr}`);
  }
}

/** A new project with these dependencies and nothing else, laid out as npm would. */
function install(name, dependencies, packed = tarballs) {
  const project = join(scratch, name);
  mkdirSync(project);
  const overrides = Object.fromEntries(Object.entries(packed).map(([key, path]) => [key, `file:${path}`]));
  const manifest = {
    type: "module",
    dependencies: Object.fromEntries(dependencies.map((key) => [key, overrides[key] ?? "12"])),
    pnpm: { overrides, onlyBuiltDependencies: ["better-sqlite3"] },
  };
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  const flags = [
    "--prefer-offline",
    "--config.nodeLinker=hoisted",
    "--config.autoInstallPeers=false",
    "--no-frozen-lockfile",
    ...compilerFlags(),
  ];
  run(project, tool("pnpm"), ["install", ...flags]);
  return project;
}

/** The root package as `scripts/prepare.js` leaves it for npm to pack, in an install from git. */
function packStandalone() {
  const [folder, tarball] = [join(scratch, "repository"), join(scratch, "standalone.tgz")];
  for (const name of ["package.json", "apps/cli/bin"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const flags = ["--standalone", "--out", join(folder, "apps/cli/dist")];
  run(join(ROOT, "apps/cli"), tool("tsx"), ["src/bundling/bundle.ts", ...flags]);
  run(folder, tool("pnpm"), ["pack", "--config.ignore-scripts=true", "--out", tarball]);
  return tarball;
}

let cli;
const programIn = (project) => join(project, "node_modules/.bin/espalier");

// The files that the examples in the READMEs read are made by the installed CLI.
beforeAll(async () => {
  for (const folder of FOLDERS)
    run(join(ROOT, folder), tool("pnpm"), ["pack", "--out", tarballs[manifestOf(folder).name]]);
  cli = install("cli", ["@espalier/cli"]);
  const espalier = (args, input?) => run(inputs, programIn(cli), args, input);
  await writeSampleDatabase(join(inputs, "solar.sqlite"));
  for (const name of ["examples.tsv", "entities.tsv", "views.sql"]) cpSync(sampleFile(name), join(inputs, name));
  espalier(["parser", "train", "examples.tsv", "--entities", "entities.tsv", "--out", "solar.safetensors"]);
  const corpus = espalier(
    ["syntax", "parse"],
    "Mia gave Tom a banana. The monkey ate it. She drank the cold water.\n\n".repeat(100),
  );
  writeFileSync(join(inputs, "corpus.conllu"), corpus);
  writeFileSync(join(inputs, "corpus.conllu.gz"), gzipSync(corpus));
});

afterAll(() => rmSync(scratch, { recursive: true }));

it.each(FOLDERS)("%s passes publint, and carries its licence and README", async (folder) => {
  const path = tarballs[manifestOf(folder).name];
  const tarball = new Uint8Array(readFileSync(path)).buffer;
  expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  const files = run(scratch, "tar", ["tzf", path]).split("\n");
  expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
  expect(files.filter((file) => /\.test\.|\/testing\//.test(file))).toEqual([]);
});

describe.each([
  ["from its tarball", () => cli],
  ["as from git, with no packages beside it", () => install("git", ["espalier"], { espalier: packStandalone() })],
])("the CLI, installed %s", (_, installed) => {
  let program;
  const espalier = (args, input?) => run(inputs, program, args, input);
  beforeAll(() => {
    program = programIn(installed());
  });

  it("runs the sample pipeline", () => {
    const flags = ["--model", "solar.safetensors", "--db", "solar.sqlite", "--views", "views.sql", "--json"];
    const turns = espalier(["run", ...flags], "Which planet is the largest? How many moons orbit it?")
      .trim()
      .split("\n");
    expect(turns.map((line) => JSON.parse(line).answer)).toEqual([[["Jupiter"]], [[5]]]);
  });

  it("answers with the parser that ships", () => {
    expect(JSON.parse(espalier(["ask", "solar.sqlite", "How many agencies are there?", "--json"])).sql).toContain(
      "count",
    );
  });

  it("serves its page", async () => {
    const server = spawn(program, ["serve", "--model", "solar.safetensors", "--port", "0"], { cwd: inputs });
    onTestFinished(() => server.kill());
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    const page = await (await fetch(url)).text();
    const [, script] = /src="([^"]+\.js)"/.exec(page);
    expect((await fetch(new URL(script, url))).status).toBe(200);
  });

  it("serves an agent", async () => {
    const client = new Client({ name: "test", version: "1" });
    onTestFinished(() => client.close());
    const args = ["mcp", "--db", "solar.sqlite", "--time-limit", "120"];
    await client.connect(new StdioClientTransport({ command: program, args, cwd: inputs }));
    const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
    expect((await call("ask", { question: "How many missions are there?" })).turns[0].answer).toEqual([[20]]);
    expect((await call("resolve", { text: "Mia left. She was tired." })).entities[0].name).toBe("Mia");
  });
});

it.each(LIBRARIES)("@espalier/%s installs alone, and its README's example compiles and runs", (name) => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, "packages", name, "README.md"), "utf8"));
  const project = install(name, [
    `@espalier/${name}`,
    ...(example.includes("treelets/sqlite") ? ["better-sqlite3"] : []),
  ]);
  cpSync(inputs, project, { recursive: true });
  writeFileSync(join(project, "example.ts"), example);
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"), "--skipLibCheck"];
  run(project, tool("tsc"), ["example.ts", "--strict", "--module", "nodenext", "--target", "es2023", ...types]);
  const execute = () => run(project, process.execPath, ["example.js"]);
  // Its engine is an optional peer, which no install brings; `.ci/tfjs-node` runs the real one.
  if (name === "tensor-tfjs") expect(execute).toThrow("npm install @tensorflow/tfjs-node");
  else execute();
});

it("runs the parser, syntax and coref in Chromium, from a bundle", async () => {
  const contents = `
    import { Ranker, Resolver } from "@espalier/coref";
    import { DcsVectors } from "@espalier/dcs";
    import { Encoder, encoderFromBytes } from "@espalier/encoder";
    import { load } from "@espalier/protoparser";
    import { SyntaxParser } from "@espalier/syntax";
    globalThis.understand = async (models) => {
      const [parser, syntax, ranker, vectors, english] = models.map((text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
      const sentences = SyntaxParser.fromBytes(syntax).parse("Mia and Tom cooked. They ate.");
      const [{ antecedent }] = new Resolver(Ranker.fromBytes(ranker), DcsVectors.fromBytes(vectors)).resolve({ sentences });
      const encoder = new Encoder(encoderFromBytes(english));
      return [(await load(parser, { encoder })).parse("How big is Venus?").form, antecedent.text, typeof SharedArrayBuffer];
    };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: cli },
    bundle: true,
    write: false,
    platform: "browser",
  });
  const shipped = ["syntax", "coref", "dcs", "encoder"].map((name) =>
    join(cli, "node_modules/@espalier", name, "models/english.safetensors"),
  );
  const models = [join(inputs, "solar.safetensors"), ...shipped].map((path) => readFileSync(path, "base64"));

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-first-run",
    ],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  expect(await page.evaluate((files) => globalThis.understand(files), models)).toEqual([
    "(radius venus:planet)",
    "Mia and Tom",
    "undefined",
  ]);
});
