import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workbench } from "../testing/program.ts";

const { espalier, path, write } = workbench();
const run = (command: string, input = "") => espalier(command.split(" "), input);
const jsonLines = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

for (const folder of ["notes/old", "notes/.git", "empty"]) mkdirSync(path(folder), { recursive: true });
write("notes/b.txt", "Anna sang. She left.");
write("notes/a.jsonl", jsonLines([{ id: "x", text: "Owls hoot." }, { text: "" }, { text: "Tom fell. He laughed." }]));
write("notes/old/c.conllu", "1\tHi\thi\tINTJ\tUH\t_\t0\troot\t_\t_\n\n");
write("notes/logo.png", "not text");
write("notes/.git/d.txt", "Hidden.");
// Indentation makes much input of few words.
const padded = (at: number) => ({ id: `n${at}`, text: `${" ".repeat(5000)}Anna has ${at} owls. She feeds them.` });
write("many.jsonl", jsonLines(Array.from({ length: 40 }, (_, at) => padded(at))));

describe("syntax parse", () => {
  it("reads a folder in order, names each document, and says what it left out", () => {
    const { stdout, stderr } = run("syntax parse notes");
    const ids = ["x", "notes/a.jsonl:3", "notes/b.txt", "notes/old/c.conllu"];
    expect(stdout.match(/(?<=^# newdoc id = ).*/gm)).toEqual(ids);
    expect(stdout.match(/(?<=^# sent_id = ).*/gm)).toEqual(["1", "2", "3", "4", "5", "6"]);
    expect(stderr).toMatch(/^warning: left out notes\/logo\.png\./);
  });

  it("gives each sentence its file, its line and its place in its own text", () => {
    expect(run("syntax parse notes/a.jsonl notes/b.txt --json").json()).toMatchObject([
      { file: "notes/a.jsonl", id: "x", line: 1 },
      { file: "notes/a.jsonl", line: 3, text: "Tom fell." },
      { line: 3, spans: [{ start: 10, end: 12 }, {}, {}] },
      { file: "notes/b.txt", text: "Anna sang." },
      { text: "She left." },
    ]);
  });
});

describe("coref resolve", () => {
  it("names each document, and numbers sentences through the whole input", () => {
    expect(run("coref resolve notes --json --fast").json()).toMatchObject([
      { document: "notes/a.jsonl:3", pronoun: { sentence: 3 }, antecedent: { text: "Tom" } },
      { document: "notes/b.txt", pronoun: { sentence: 5 }, antecedent: { text: "Anna" } },
    ]);
  });

  it("does not run the texts of several files together", () => {
    const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("Add --json") };
    expect(run("coref resolve notes --output replaced")).toMatchObject(refusal);
  });
});

describe.each(["syntax parse", "coref resolve --fast --output chains"])("%s", (command) => {
  it("prints the same on one thread as on two", () => {
    const [one, two] = [1, 2].map((threads) => run(`${command} many.jsonl notes/b.txt --json --threads ${threads}`));
    expect(one.stdout).toContain('"n39"');
    expect(two.stdout).toBe(one.stdout);
  });

  it.each([
    ["notes/b.txt missing.txt", "missing.txt: there is no such file"],
    ["empty", "empty: this folder has no documents"],
  ])("refuses `%s` before it prints anything", (paths, message) => {
    expect(run(`${command} ${paths}`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("prints what precedes a faulty line, and names that line", () => {
    const { status, stdout, stderr } = run(
      `${command} --format jsonl`,
      '{"text": "Anna sang. She left."}\n{"text": 1}\n',
    );
    expect([status, stdout, stderr]).toEqual([2, expect.stringContaining("Anna"), expect.stringContaining("input:2:")]);
  });
});

describe("text that is not English", () => {
  const GERMAN = "Die Kanzlerin hat am Montag in Berlin eine Rede gehalten.";
  write("de.txt", `We waited for the news.\n\n${GERMAN}\n`);
  write("towns.csv", "town,people\nLund,94000\n");

  it.each([
    "syntax parse de.txt",
    "coref resolve de.txt --fast",
    "treelets index de.txt --out de.index",
    "dcs eval de.txt",
  ])("gets a warning from `%s`", (command) => {
    expect(run(command).stderr).toContain("warning: de.txt:3: this sentence does not look like English");
  });

  it.each([[["ask", "towns.csv", GERMAN]], [["dcs", "neighbours", GERMAN]]])("gets one from %j", (args) => {
    expect(espalier(args).stderr).toMatch(/warning: "Die Kanzlerin .*" does not look like English/);
  });
});
