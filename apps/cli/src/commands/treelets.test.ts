import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { workbench } from "../testing/program.ts";

const fixture = (name) => join(import.meta.dirname, "../../../../packages/trees/fixtures", name);
const { espalier, path, write } = workbench();
const treelets = (args, input?) => espalier(["treelets", ...args], input);
const json = (args, input?) => treelets([...args, "--json"], input).json();

const [SWIM, CRLF] = [fixture("multiword-token.conllu"), fixture("crlf.conllu")];
const SUBJECTS = "pattern { V -[nsubj]-> S }";

beforeAll(() => {
  expect(json(["index", SWIM, CRLF, fixture("empty-node.conllu"), "--out", "all.db"])).toEqual([
    { trees: 4, nodes: 10 },
  ]);
});

describe("index", () => {
  it("refuses a cycle with its line, and exit status 2", () => {
    expect(treelets(["index", fixture("cycle.conllu"), "--out", "all.db"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cycle.conllu:8: in sentence y2"),
    });
  });

  it("parses text with the model that it is given, and names each sentence by its file", () => {
    const texts = [write("a.txt", "Owls hoot."), write("b.jsonl", '{"text": "Dogs bark."}\n{"text": "Cats purr."}')];
    const sentences = (...flags) => {
      treelets(["index", ...texts, "--out", "text.db", ...flags]);
      return json(["search", "text.db", "global { is_tree }"]);
    };
    const english = sentences("--threads", "1");
    expect(english.map(({ sentId }) => sentId)).toEqual(["a-1", "b-1", "b-2"]);
    expect(sentences("--model", join(import.meta.dirname, "../../fixtures/syntax-1.safetensors"))).not.toEqual(english);
  });

  it("reads standard input, to its last sentence", () => {
    const input = readFileSync(fixture("no-final-blank-line.conllu"), "utf8");
    expect(json(["index", "--format", "conllu", "--out", "piped.db"], input)).toEqual([{ trees: 2, nodes: 4 }]);
  });
});

describe("files and remove", () => {
  it("mention a file that has gone, list it and drop it", () => {
    treelets(["index", write("gone.conllu", readFileSync(SWIM)), "--out", "files.db"]);
    rmSync(path("gone.conllu"));
    expect(treelets(["index", CRLF, "--out", "files.db"]).stderr).toContain("1 tree of gone.conllu, which no longer");
    expect(treelets(["files", "files.db"]).stdout).toContain("1\t4\tmissing\tgone.conllu\n2\t4\tunchanged\t");
    expect(json(["remove", "files.db", "--missing"])).toEqual([{ trees: 2, nodes: 4 }]);
  });
});

describe("search", () => {
  it("counts a file of requests", () => {
    const expected = {
      "pattern { X [upos] }": 10,
      'pattern { X [form="We"]; Y [form="ca"]; X < Y }': 1,
      'pattern { X [form="can\'t"] }': 0,
      "pattern { X -[discourse]-> Y }": 1,
      "pattern { X [Gloss=call] }": 1,
      'global { sent_id = "c2" }': 1,
    };
    const results = json(["search", "all.db", "--requests", "-", "--count"], Object.keys(expected).join("\r\n\r\n"));
    expect(results).toEqual(
      Object.values(expected).map((matches) => ({
        matches,
        sentences: Math.min(matches, 4),
        words: 10,
        perMillion: matches * 100_000,
        truncated: false,
        ms: expect.any(Number),
      })),
    );
  });

  it("names the line and column of a faulty request", () => {
    write("requests.txt", `${SUBJECTS}\npattern { X []; X << Y }\n`);
    expect(treelets(["search", "all.db", "--requests", "requests.txt", "--count"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("requests.txt:2:22: Y is not declared"),
    });
  });

  it.each([
    ["kwic", `[We] can't [swim]  ${SWIM}:1\n`],
    ["tree", "└─ root  4 swim VERB  ◀ V\n   ├─ nsubj  1 We PRON  ◀ S\n"],
    ["conllu", readFileSync(SWIM, "utf8")],
    ["tsv", `${SWIM}\t1\tm1\t\tWe can't swim\t\t4\tswim\tswim\tVERB\troot\t1\tWe`],
  ])("prints hits as %s", (view, expected) => {
    expect(treelets(["search", "all.db", SUBJECTS, "--output", view, "--limit", "1"]).stdout).toContain(expected);
  });

  it("pages through hits as JSON", () => {
    expect(json(["search", "all.db", SUBJECTS, "--offset", "2"])).toMatchObject([
      { file: CRLF, line: 6, sentId: "c2", text: "Owls hoot", nodes: { V: 2, S: 1 } },
    ]);
  });

  it("groups counts, and keeps a word from becoming a formula", () => {
    write("formula.conllu", "1\t=1+1\t_\tX\t_\t_\t0\troot\t_\t_\n");
    const { stdout } = treelets([
      "search",
      "formula.conllu",
      "pattern { X [upos] }",
      "--group-by",
      "X.form",
      "--whether",
      "X -> Y",
    ]);
    expect(stdout).toBe("X.form\twhether { X -> Y }\tmatches\tsentences\tperMillion\n'=1+1\tNo\t1\t1\t1000000\n");
  });

  it("exports a negative number and a dash as they are", () => {
    write("dash.conllu", "1\t-\t_\tX\t_\t_\t2\tdep\t_\t_\n2\tgo\t_\tX\t_\t_\t0\troot\t_\t_\n");
    const keys = ["--group-by", "Y.form", "--group-by", "delta(X,Y)"];
    expect(treelets(["search", "dash.conllu", "pattern { X -[dep]-> Y }", ...keys]).stdout).toContain("\n-\t-1\t1\t");
  });

  it("gives a request of several lines its one answer", () => {
    write("one.req", `${SUBJECTS}\nwithout { V -[aux]-> A }\n`);
    expect(json(["search", "all.db", "--requests", "one.req", "--count"])).toMatchObject([{ matches: 2 }]);
  });

  it("keeps to a subcorpus, sorts its hits, and numbers them as the index does", () => {
    const within = ["--within", "file = /.*crlf.*/"];
    expect(json(["search", "all.db", SUBJECTS, ...within, "--count"])).toMatchObject([{ matches: 2, perMillion: 5e5 }]);
    expect(json(["search", "all.db", SUBJECTS, "--sort", "match"]).map(({ tree }) => tree)).toEqual([1, 2, 0]);
    expect(json(["search", "all.db", SUBJECTS, "--within", "sent_id = c2", "--sample", "1"])).toMatchObject([
      { tree: 2 },
    ]);
    expect(json(["retrieve", "all.db", SWIM, ...within])).toMatchObject([{ treelets: [] }]);
    expect(json(["similar", "all.db", CRLF, ...within])).toMatchObject([
      { trees: [{ tree: 1 }] },
      { trees: [{ tree: 2 }] },
    ]);
  });
});

it("retrieves the treelets of each query", () => {
  const [first] = json(["retrieve", "all.db", CRLF]);
  expect(first).toEqual({
    treelets: [{ nodes: [1, 2], text: "bark(nsubj>dog)", occurrences: 1, trees: 1, perMillion: 100_000 }],
    truncated: false,
    ms: expect.any(Number),
  });
});

it("retrieves from Penn brackets the pieces that hold a word", () => {
  const [{ treelets }] = json(
    ["retrieve", fixture("escaped-brackets.ptb"), "--format", "penn", "--all"],
    "(NP (DT a) (NN tea))",
  );
  expect(treelets.map(({ text }) => text)).toEqual(["NP(NN(tea))", "NN(tea)", "tea"]);
});

it("lists similar sentences and frequent treelets", () => {
  expect(json(["similar", "all.db", SWIM])).toMatchObject([
    { trees: [{ text: "We can't swim", file: SWIM, line: 1 }] },
  ]);
  expect(json(["frequent", "all.db", "--label", "upos", "--limit", "1"])).toMatchObject([
    { treelets: [{ text: "VERB(nsubj>NOUN)", trees: 2 }] },
  ]);
});

it("extracts rules from a subcorpus of the source", () => {
  write("second.txt", "\n0-0 1-1\n");
  const flags = ["--target", CRLF, "--alignments", "second.txt", "--within", "sent_id = c2"];
  const [first, second] = json(["rules", CRLF, CRLF, ...flags]);
  expect(first.rules).toEqual([]);
  expect(second.rules).toContainEqual(expect.objectContaining({ source: "owl", target: "owl" }));
});

it("extracts rules", () => {
  write("links.txt", "0-0 1-1\n0-0 1-1\n");
  const [{ rules }] = json(["rules", CRLF, CRLF, "--target", CRLF, "--alignments", "links.txt"]);
  expect(rules).toContainEqual({
    nodes: [2],
    source: "bark(nsubj>[X1])",
    target: "bark(nsubj<[X1])",
    count: 1,
    occurrences: 1,
  });
});
