import { readFileSync, renameSync } from "node:fs";
import { encoderToBytes, englishEncoder } from "@espalier/encoder";
import { beforeAll, describe, expect, it } from "vitest";
import { workbench } from "../testing/program.ts";

const { espalier, path, write } = workbench();
const run = (command, input) => espalier(command.split(" "), input);

const EXAMPLES = ["io", "titan", "europa"].flatMap((moon) =>
  ["mass", "radius"].map((measure) => `What is the ${measure} of ${moon}?\t(${measure} ${moon}:moon)\n`),
);
const BRIEF = { minUpdates: 60, maxUpdates: 60, rate: 0.02 };

describe("parser", { timeout: 60_000 }, () => {
  beforeAll(() => {
    write("examples.tsv", EXAMPLES.join(""));
    write("lesson.tsv", "What is the albedo of Io?\t(albedo io:moon)\n");
    write("small.json", JSON.stringify({ encoderWidth: 16, decoderWidth: 32, training: BRIEF, teaching: BRIEF }));
    expect(run("parser train examples.tsv --settings small.json --threads 2 --out first.model").status).toBe(0);
  }, 60_000);

  it("teaches, and parses each line with added names", () => {
    expect(run("parser teach first.model lesson.tsv --threads 1 --out second.model").status).toBe(0);
    write("names.tsv", "Rhea\trhea:moon\n");
    const parses = run(
      "parser parse second.model --entities names.tsv --json",
      "what is the albedo of Rhea\n\nqzxv blorf\n",
    ).json();
    expect(parses).toMatchObject([
      { form: "(albedo rhea:moon)", unknownWords: [] },
      { utterance: "", form: null },
      { form: null, unknownWords: ["qzxv", "blorf"] },
    ]);
  });

  it("finds another encoder again after a lesson, and asks for it once it has moved", async () => {
    const { model } = await englishEncoder();
    write("shallow", encoderToBytes({ ...model, name: "shallow", architecture: { ...model.architecture, layers: 1 } }));
    expect(run("parser train examples.tsv --settings small.json --encoder shallow --out own.model").status).toBe(0);
    expect(run("parser teach own.model lesson.tsv --no-fine-tune --out deeper/own.model").status).toBe(0);
    const parse = (flags = "") => run(`parser parse deeper/own.model --min-confidence 0${flags}`, "albedo of Titan");
    expect(parse().stdout).toBe("(albedo titan:moon)\n");
    renameSync(path("shallow"), path("moved"));
    expect(parse()).toMatchObject({ status: 2, stderr: expect.stringContaining('needs the encoder "shallow"') });
    expect(parse(" --encoder moved").stdout).toBe("(albedo titan:moon)\n");
  });

  it("never writes over the model that it is taught from", () => {
    const before = readFileSync(path("first.model"));
    expect(run("parser teach first.model lesson.tsv --out ./first.model")).toMatchObject({ status: 2 });
    expect(readFileSync(path("first.model")).equals(before)).toBe(true);
  });

  it("starts the paper's recipe from word vectors", () => {
    write("vectors.txt", "mass 0.1 0.2 0.3\nradius 0.3 0.2 0.1\n");
    write("once.json", '{"encoderWidth": 8, "decoderWidth": 8, "training": {"epochs": 1}}');
    const command =
      "parser train examples.tsv --recipe paper --vectors vectors.txt --settings once.json --threads 1 --out paper.model";
    expect(run(command).status).toBe(0);
    expect(readFileSync(path("paper.model"), "latin1")).toContain('wordWidth\\":3,');
  });

  it.each([
    ["a malformed example", "train bad --out x.model", "a\t(f a)\nb\t(f b\n", /^bad:2:\d+: .*unclosed/],
    ["an unknown setting", "train examples.tsv --settings bad --out x.model", '{\n"beams": 2}', /^bad:2: .*"beams"/],
    ["a file that is no model", "parse bad", "hello", /^bad: this is not a model/],
  ])("explains %s", (_, command, contents, message) => {
    write("bad", contents);
    expect(run(`parser ${command}`, "")).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});
