import { beforeAll, expect, it } from "vitest";
import { workbench } from "../../testing/program.ts";

const { espalier, write } = workbench();
const treelets = (...args) => espalier(["treelets", ...args]);

const clause = (verb, object) =>
  `1\t${verb}\t${verb}\tVERB\t_\t_\t0\troot\t_\t_\n${object ? `2\t${object}\t${object}\tNOUN\t_\t_\t1\tobj\t_\t_\n` : ""}\n`;
const documentOf = (genre, text) => `# newdoc id = ${genre}\n# genre = ${genre}\n${text}`;
const VERBS = ["pattern { V [upos=VERB] }", "--group-by", "V.lemma"];

beforeAll(() => {
  write("recipes.conllu", documentOf("recipe", clause("add", "=salt").repeat(4) + clause("wait")));
  write("tales.conllu", documentOf("tale", clause("sleep").repeat(4) + clause("add", "wood")));
  treelets("index", "recipes.conllu", "tales.conllu", "--out", "both.db");
});

it("prints an association as a line of JSON for each group, or exports it", () => {
  const associate = (...flags) => treelets("search", "both.db", ...VERBS, "--associate", "V -[obj]-> O", ...flags);
  expect(associate("--json").json()).toMatchObject([
    { values: ["add"], matches: 5, observed: 5, logLikelihood: expect.closeTo(13.863), direction: "attracted" },
    { values: ["wait"], direction: "repelled", pmi: null },
    { values: ["sleep"], direction: "repelled" },
  ]);
  const [header, row, end] = associate("--output", "tsv", "--within", "genre = tale", "--reverse", "--limit", "1")
    .stdout.split("\n")
    .map((line) => line.split("\t"));
  const cells = Object.fromEntries(header.map((name, at) => [name, row[at]]));
  expect(cells).toMatchObject({ "V.lemma": "sleep", matches: "4", expected: "0.8", pmi: "" });
  expect(end).toEqual([""]);
});

it.each([
  [["recipes.conllu", "tales.conllu"]],
  [["both.db", "--within", "genre = recipe"]],
  [["both.db", "--against", "genre = tale"]],
  [["recipes.conllu", "both.db", "--against", "genre = tale"]],
])("compares %j", (corpora) => {
  expect(treelets("compare", ...corpora, "--json").json()).toMatchObject([
    { words: 9, referenceWords: 6, rows: [{ values: ["VERB(obj>NOUN)"], matches: 4, referenceMatches: 1 }] },
  ]);
});

it("warns when a part of an index is compared with the whole", () => {
  expect(treelets("compare", "both.db", "./both.db", "--within", "genre = tale").stderr).toContain("has 5 of");
});

it("exports a sketch with its words as text", () => {
  expect(treelets("sketch", "both.db", "add", "--output", "tsv").stdout).toMatch(/\nobj\t'=salt\t4\t.*\tadd =salt\t/);
});

it.each([
  [["search", "both.db", VERBS[0], "--associate", "V -> O"], "needs groups"],
  [["search", "both.db", ...VERBS, "--associate", "V -[obj"], "expected"],
  [["search", "both.db", ...VERBS, "--reverse"], "need --associate"],
  [["compare", "both.db"], "give a second index"],
  [["compare", "both.db", "--within", "genre = tales"], 'Did you mean "tale"?'],
  [["compare", "recipes.conllu", "tales.conllu", "--request", VERBS[0], "--complete"], "cannot be used with"],
])("refuses %j", (args, message) => {
  expect(treelets(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
