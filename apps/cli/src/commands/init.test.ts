import { spawnSync } from "node:child_process";
import { appendFileSync, chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { manualReader, ROOT } from "../testing/manual.ts";
import { PROGRAM, workbench } from "../testing/program.ts";

const { folder, path, write, espalier } = workbench();
const DB = "library.sqlite";
const read = (name) => readFileSync(path(name), "utf8");
const filesIn = (name) => ["--model", `${name}/model.safetensors`, "--db", DB, "--views", `${name}/views.sql`];
/** The first column of each answer. Each question is a dialogue of its own. */
function answers(flags, questions) {
  const { json, stderr } = espalier(["run", ...flags, "--json"], questions.join("\n\n"));
  return { stderr, firsts: json().map(({ answer, reason }) => answer?.map(([first]) => first).sort() ?? reason) };
}

vi.setConfig({ testTimeout: 120_000 });
beforeAll(() => {
  new Sqlite(path(DB)).exec(readFileSync(join(ROOT, "packages/schema/fixtures/library.sql"), "utf8")).close();
});

it("the tutorial prints what it says that each command prints", async () => {
  expect(await manualReader(folder).follow("tutorial.md")).toBeGreaterThan(7);
});

it("takes the command lines of release 0.1, with its flags, files and forms", () => {
  const [made] = espalier([
    "init",
    DB,
    "--out",
    "box",
    "--examples",
    "4000",
    "--seed",
    "2",
    "--threads",
    "1",
    "--json",
  ]).json();
  expect(made).toMatchObject({
    tables: 5,
    columns: 29,
    examples: 0,
    guessedKeys: ["books.AuthorID -> authors.author_id"],
  });
  expect([made.model, made.views, made.questions.length > 0]).toEqual(["box/model.safetensors", "box/views.sql", true]);

  const lesson = write("one.tsv", "Which book is the bulkiest?\t(and (show book) (highest page))\n");
  expect(espalier(["parser", "teach", made.model, lesson, "--out", "taught.safetensors"]).status).toBe(0);
  write("box/my-synonyms.tsv", "scribe\tauthor\n");
  const { firsts } = answers(
    ["--model", "taught.safetensors"],
    ["Which book is the bulkiest?", "How many scribes are there?"],
  );
  expect(firsts).toEqual([["Northern Signal"], [6]]);
});

it("refuses a file that is no database, and a source as its own folder", () => {
  const { status } = espalier(["init", write("notes.db", "plain text, ".repeat(20)), "--out", "never"]);
  expect([status, existsSync(path("never"))]).toEqual([2, false]);
  cpSync(path(write("towns.csv", "name,people\nEly,20\n")), path("tables/towns.csv"));
  expect(espalier(["init", "tables", "--out", "tables/"]).stderr).toContain("the source itself");
});

describe("a folder of release 0.1", () => {
  const STORED = join(ROOT, "apps/cli/fixtures/folder-1");
  /** From its examples, its views, its corrections and its synonyms. */
  const TAUGHT = {
    "Which book is the bulkiest?": ["Northern Signal"],
    "Which books outprice Salt Roads?": ["Northern Signal", "River of Brass"],
    "Which book is the best value?": ["Northern Signal"],
    "List the bargains.": ["A Winter Harbour"],
    "Which branch is the busiest?": ["Harbourside"],
    "How many scribes are there?": [6],
  };
  const isUnchanged = (copy) =>
    readdirSync(STORED)
      .filter((name) => name !== ".checksums")
      .every((name) => readFileSync(join(STORED, name)).equals(readFileSync(path(join(copy, name)))));

  it("is migrated on first use, with its originals kept and all that it was taught in force", () => {
    cpSync(STORED, path("old"), { recursive: true });
    expect(espalier(["ask", "old", "x"]).stderr).toContain("does not name its database");
    const first = answers(filesIn("old"), Object.keys(TAUGHT));
    expect(first).toEqual({
      firsts: Object.values(TAUGHT),
      stderr: expect.stringMatching(/my-synonyms.tsv:6: .*migrated/s),
    });
    expect(isUnchanged("old/before-migration")).toBe(true);
    expect(read("old/my-examples.tsv")).not.toContain("lambda");
    expect(answers(["--db", "old"], Object.keys(TAUGHT))).toEqual({ firsts: Object.values(TAUGHT), stderr: "" });
  });

  it("is migrated by init too", () => {
    cpSync(STORED, path("renewed"), { recursive: true });
    appendFileSync(path("renewed/my-examples.tsv"), "What is the zorp?\tSELECT count(*) FROM loans\n");
    expect(espalier(["init", DB, "--out", "renewed", "--json"]).json()[0].examples).toBe(7);
    expect(readdirSync(path("renewed")).sort()).toEqual([
      ".checksums",
      "before-migration",
      "description.yaml",
      "model.corrections.jsonl",
      "model.safetensors",
      "my-examples.tsv",
      "views.sql",
    ]);
  });

  it("answers when only its model and views were copied out", () => {
    for (const name of ["model.safetensors", "views.sql"]) cpSync(join(STORED, name), path(`deployed/${name}`));
    expect(answers(filesIn("deployed"), ["Which book is the bulkiest?"]).firsts).toEqual([["Northern Signal"]]);
    expect(readdirSync(path("deployed"))).toHaveLength(2);
  });

  it.skipIf(process.platform === "win32")("is migrated in memory where it is read-only", () => {
    cpSync(STORED, path("fixed"), { recursive: true });
    chmodSync(folder, 0o755);
    chmodSync(path("fixed"), 0o555);
    onTestFinished(() => chmodSync(path("fixed"), 0o755));
    // Nothing is read-only to root.
    const user = process.getuid() === 0 ? { uid: 65534 } : {};
    const input = Object.keys(TAUGHT).join("\n\n");
    const { stdout } = spawnSync(process.execPath, [PROGRAM, "run", ...filesIn("fixed"), "--json"], {
      cwd: folder,
      input,
      ...user,
    });
    const firsts = String(stdout)
      .trim()
      .split("\n")
      .map((line) =>
        JSON.parse(line)
          .answer?.map(([first]) => first)
          .sort(),
      );
    expect([firsts, isUnchanged("fixed")]).toEqual([Object.values(TAUGHT), true]);
  });
});
