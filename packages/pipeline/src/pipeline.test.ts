import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { readEntities, readExamples } from "@espalier/lf/node";
import { train } from "@espalier/protoparser";
import { saveParser } from "@espalier/protoparser/node";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { openDatabase } from "@espalier/sql/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { formatConllu } from "@espalier/trees";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { openPipeline, runFile } from "./node/index.ts";
import { Pipeline } from "./pipeline.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-pipeline-"));
const files = {
  model: join(folder, "solar.safetensors"),
  db: join(folder, "solar.sqlite"),
  views: sampleFile("views.sql"),
};
let pipeline;

beforeAll(async () => {
  const entities = await readEntities(sampleFile("entities.tsv"));
  await saveParser(await train(await readExamples(sampleFile("examples.tsv")), { entities }), files.model);
  await writeSampleDatabase(files.db);
  // What the model has never heard of, and what it knows but the database has lost.
  new Sqlite(files.db)
    .exec(`INSERT INTO missions VALUES ('osiris', 'OSIRIS-REx', 'nasa', 2016), ('p1', 'Ranger', 'esa', 1991), ('p2', 'Ranger', 'esa', 1992),
      ('odd', 'O''Neill"; DROP TABLE missions', 'esa', 1999); DELETE FROM bodies WHERE id = 'nereid'`)
    .close();
  pipeline = await openPipeline(files);
});

afterAll(async () => {
  await pipeline?.close();
  rmSync(folder, { recursive: true });
});

const lastTurn = async (text) => (await pipeline.ask(text)).at(-1);

describe("a follow-up", () => {
  it("takes the form of the thing that was asked for", async () => {
    expect(await lastTurn("Which planet is the largest?  How many moons orbit it?")).toMatchObject({
      resolved: "How many moons orbit the planet with the largest radius (km)?",
      form: "(count $0 (and (moon $0) (orbits $0 (argmax $1 (planet $1) (radius $1)))))",
      answer: [[5]],
    });
  });

  it.each([
    ["a name", "How big is Saturn?\nWhat is its mass?", [[568300]]],
    ["a described thing", "How heavy is the largest moon?\nWhat does it orbit?", [["Jupiter"]]],
    ["the name, where the answer has the wrong type", "Who discovered Charon?\nHow heavy is it?", [[1.586]]],
    ["the name, where the answer is plural", "Which moons orbit Mars?\nHow big is it?", [[3390]]],
    ["the answer to who", "Who discovered Titan?\nWhat did he discover?", [["Titan"]]],
    ["a place", "How big is Neptune?\nWhich missions went there?", [["Voyager 2"]]],
    ["a set to pick from", "Which moons orbit Mars?\nWhich of them is the smallest?", [["Deimos"]]],
    [
      "the end of a long chain",
      `What is the largest planet?${" What is its heaviest moon? Which planet does it orbit?".repeat(4)}`,
      [["Jupiter"]],
    ],
  ])("refers to %s", async (_, text, rows) => {
    expect((await lastTurn(text)).answer).toEqual(rows);
  });

  it.each([
    ["How big is it?", /"it" has no antecedent/],
    ["How big is Mars?\n\nHow heavy is it?", /no antecedent/],
    ["How big is Mars?\nHow heavy is he?", /no antecedent/],
    ["How big is Mars?\nWhat is the wibble of Zork?\nHow heavy is it?", /abstained on/],
    ["How heavy is Mars?\nAnd Venus?", /what is asked of "Venus"/],
    ["Which planet is the largest?\nHow big is that planet?", /"that planet" points at an earlier turn/],
  ])("abstains on %j", async (text, reason) => {
    expect(await lastTurn(text)).toMatchObject({ form: null, answer: null, reason: expect.stringMatching(reason) });
  });

  it.each([
    "Which planet has the most moons orbiting it?",
    "How far is Io from its planet?",
    "How many planets are there?",
  ])("leaves %j as the parser reads it", async (text) => {
    const { form } = pipeline.parser.parse(text);
    expect(form).not.toBeNull();
    for (const before of ["", "How big is Mars?\n"])
      expect(await lastTurn(before + text)).toMatchObject({ resolved: text, form });
  });

  it("abstains where rival antecedents leave it less than the least confidence", async () => {
    const text = "Is Mars bigger than Venus?\nHow heavy is it?";
    const minConfidence = (await lastTurn(text)).confidence + 0.01;
    const strict = await openPipeline({ model: files.model, minConfidence });
    expect((await strict.ask(text))[1]).toMatchObject({ form: null, reason: expect.stringContaining("is below") });
  });

  it("that is given another antecedent teaches nothing, and passes that one on", async () => {
    const dialogue = pipeline.dialogue();
    await dialogue.ask("What does Charon orbit?\nHow heavy is it?");
    expect((await dialogue.amend("(mass io:moon)")).example).toBeUndefined();
    expect((await dialogue.ask("How big is it?"))[0].form).toBe("(radius io:moon)");
  });

  it("may be numbered in a list", async () => {
    expect((await lastTurn("1. How big is Mars?\n2) How heavy is it?")).answer).toEqual([[641.7]]);
  });

  it("is read from CoNLL-U, where # newdoc ends a dialogue", async () => {
    const syntax = await loadSyntaxParser();
    const trees = (text) => syntax.parse(text).map(formatConllu).join("");
    const path = join(folder, "dialogue.conllu");
    writeFileSync(
      path,
      `${trees("How big is Mars?")}${trees("How heavy is it?")}# newdoc\n${trees("How heavy is it?")}`,
    );
    const answers = [];
    for await (const turn of runFile(pipeline, path)) answers.push(turn.answer);
    expect(answers).toEqual([[[3390]], [[641.7]], null]);
  });
});

describe("a name", () => {
  it("can come from the live database, in any case and with any punctuation", async () => {
    expect((await lastTurn("When was osiris-rex launched?")).answer).toEqual([[2016]]);
    expect((await lastTurn(`When was O'Neill"; DROP TABLE missions launched?`)).answer).toEqual([[1999]]);
  });

  it("that matches several rows gives the choices, and one can be picked", async () => {
    const dialogue = pipeline.dialogue();
    const [turn] = await dialogue.ask("When was Ranger launched?");
    expect(turn).toMatchObject({
      form: null,
      answer: null,
      choices: [{ description: "Ranger (p1)" }, { description: "Ranger (p2)" }],
    });
    expect((await dialogue.amend(turn.choices[1].form)).turn.answer).toEqual([[1992]]);
    expect((await dialogue.ask("Which agency launched it?"))[0].form).toContain("p2:mission");
  });

  it("that cannot be looked up costs one turn, and not the dialogue", async () => {
    const opened = await openDatabase(files.db, files);
    onTestFinished(() => opened.close());
    const rows = vi.fn(opened.rows).mockRejectedValueOnce(new InputError("it is locked.", { remedy: "Wait." }));
    const database = { catalog: opened.catalog, rows };
    const turns = await new Pipeline({ parser: pipeline.parser, database }).ask("How big is Mars?\nHow heavy is Mars?");
    expect(turns).toMatchObject([{ form: null, reason: expect.stringContaining("locked") }, { answer: [[641.7]] }]);
  });

  it("that is unknown abstains with near matches", async () => {
    expect(await lastTurn("How big is Jupitr?")).toMatchObject({ form: null, nearMatches: ["Jupiter"] });
  });

  it("that the database lacks abstains, where a count would say 0", async () => {
    expect(await lastTurn("How many missions have visited Nereid?")).toMatchObject({
      answer: null,
      reason: '"Nereid" is not in the database',
    });
  });
});

it("saves a correction before teaching it, keeps it over a restart, and leaves the model alone", async () => {
  const model = join(folder, "copy.safetensors");
  copyFileSync(files.model, model);
  const first = await openPipeline({ ...files, model });
  onTestFinished(() => first.close());
  const dialogue = first.dialogue();
  await dialogue.ask("What is the heft of Venus?");
  const { example } = await dialogue.reword("How heavy is Venus?");
  await expect(first.correct({ utterance: "x", form: "(mass" })).rejects.toThrow("unclosed");
  expect(existsSync(first.correctionsPath)).toBe(false);

  const { taught } = await first.correct(example);
  expect(JSON.parse(readFileSync(first.correctionsPath, "utf8"))).toEqual({
    utterance: "What is the heft of Venus?",
    form: "(mass venus:planet)",
  });
  await taught;
  const second = await openPipeline({ ...files, model });
  onTestFinished(() => second.close());
  for (const opened of [first, second])
    expect((await opened.ask("What is the heft of Mars?"))[0].answer).toEqual([[641.7]]);
  expect(readFileSync(model).equals(readFileSync(files.model))).toBe(true);
});
