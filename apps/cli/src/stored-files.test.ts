// Later releases must open the models that this one wrote. Add a fixture for a new version; never replace one.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { workbench } from "./testing/program.ts";

const { espalier, write } = workbench();
const FIXTURES = join(import.meta.dirname, "../fixtures");
const fixture = (name) => join(FIXTURES, `${name}.safetensors`);
const sentences = join(import.meta.dirname, "../../../packages/coref/fixtures/examples.conllu");

const COMMANDS = {
  parser: (model) => ["parser", "parse", model],
  syntax: (model) => ["syntax", "parse", "--model", model, "--threads", "1"],
  dcs: (model) => ["dcs", "export", "--model", model],
  coref: (model) => ["coref", "resolve", sentences, "--model", model, "--no-dcs", "--json"],
};

it("has every stored file just as it was written", () => {
  const lines = readFileSync(join(FIXTURES, "SHA256SUMS"), "utf8").trim().split("\n");
  const sums = Object.fromEntries(lines.map((line) => line.split("  ").reverse()));
  const isStored = (name) => !["README.md", "SHA256SUMS"].includes(name) && statSync(join(FIXTURES, name)).isFile();
  const names = [...Object.keys(sums), ...readdirSync(FIXTURES, { recursive: true }).filter(isStored)];
  const sumOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join(FIXTURES, name)))
      .digest("hex");
  expect(Object.fromEntries(names.map((name) => [name, sumOf(name)]))).toEqual(sums);
});

describe("a model of format version 1", () => {
  it.each(["default", "paper"])("parses with the %s recipe", (recipe) => {
    // No example has these very words, so the network must do the work.
    const { stdout } = espalier(COMMANDS.parser(fixture(`parser-${recipe}-1`)), "List all the moons");
    expect(stdout).toBe("(lambda $0 e (moon $0))\n");
  });

  it("can be taught", () => {
    const lesson = write("lesson.tsv", "List the comets.\t(lambda $0 e (comet $0))\n");
    expect(espalier(["parser", "teach", fixture("parser-default-1"), lesson, "--out", "taught"]).status).toBe(0);
    const { stdout } = espalier(COMMANDS.parser("taught"), "Show me all the comets\nList all the moons");
    expect(stdout).toBe("(lambda $0 e (comet $0))\n(lambda $0 e (moon $0))\n");
  });

  it("gives trees", () => {
    const { stdout } = espalier(COMMANDS.syntax(fixture("syntax-1")), "A monkey gets a banana, and eats it.");
    const rows = stdout.match(/^\d.*/gm).map((row) => row.split("\t"));
    expect(rows.slice(0, 5).map(([, form, , , , , head, deprel]) => [form, head, deprel].join())).toEqual([
      "A,2,det",
      "monkey,3,nsubj",
      "gets,0,root",
      "a,5,det",
      "banana,3,obj",
    ]);
  });

  it("gives vectors", () => {
    const { stdout } = espalier(COMMANDS.dcs(fixture("dcs-1")));
    expect(stdout).toMatch(/^77 8\n/);
    expect(stdout).toContain("\nmonkey/NOUN -0.4498 -0.7324 0.2422 0.2018 -0.3056 0.0231 0.2249 0.1326\n");
  });

  it("goes on from a checkpoint of vectors", () => {
    const corpus = join(import.meta.dirname, "../../../packages/treelets/fixtures/version-1.conllu");
    const flags = "--dim 8 --min-count 0 --links none --threads 1 --epochs 3 --out vectors --json".split(" ");
    const pathsWith = (...more) => espalier(["dcs", "train", corpus, ...flags, ...more]).json()[0].paths;
    // Its two epochs had 13 paths.
    expect(pathsWith("--checkpoint", write("two-epochs", readFileSync(fixture("dcs-checkpoint-1"))))).toBe(
      pathsWith() - 13,
    );
  });

  it("resolves pronouns", () => {
    const [first] = espalier(COMMANDS.coref(fixture("coref-1"))).json();
    expect(first).toMatchObject({ pronoun: { text: "it" }, antecedent: { text: "a banana" } });
    expect(first.confidence).toBeCloseTo(0.98, 1);
  });
});

it("opens a parser of format version 2, with the encoder that it names", () => {
  const { stdout } = espalier(COMMANDS.parser(fixture("parser-default-2")), "Enumerate all the moons");
  expect(stdout).toBe("(lambda $0 e (moon $0))\n");
});

it.each([
  ["parser", "parser-default-1", "syntax"],
  ["syntax", "syntax-1", "dcs"],
  ["dcs", "dcs-1", "coref"],
  ["coref", "coref-1", "dcs"],
])("refuses a %s model that is cut short, of another kind or of a later version", (kind, name, otherKind) => {
  const bytes = readFileSync(fixture(name));
  const later = Buffer.from(bytes.toString("latin1").replace('"version":"1"', '"version":"9"'), "latin1");
  for (const [model, problem] of [
    [write("cut.safetensors", bytes.subarray(0, -1)), "this model is cut short or damaged."],
    [fixture(`${otherKind}-1`), `this is a ${otherKind} model.`],
    [write("later.safetensors", later), "this model has format version 9"],
  ]) {
    const { status, stderr } = espalier(COMMANDS[kind](model), "Hello.");
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${model}: ${problem}`)]);
  }
});
