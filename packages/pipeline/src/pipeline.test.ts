import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { openDatabase } from "@espalier/sql/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { formatConllu } from "@espalier/trees";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { writeSampleParser } from "../../../examples/src/testing/parser.ts";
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
  await writeSampleParser(files.model);
  await writeSampleDatabase(files.db);
  // What the model has never heard of, and what it knows but the database has lost.
  new Sqlite(files.db)
    .exec(`INSERT INTO missions VALUES ('osiris', 'OSIRIS-REx', 'nasa', 2016), ('p1', 'Ranger', 'esa', 1991), ('p2', 'Ranger', 'esa', 1992),
      ('d', 'Discovery', 'esa', 1984), ('w', 'Will', 'esa', 1985), ('g', 'Gravity', 'esa', 1986), ('i', 'Ice Giant', 'esa', 1987),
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
    ["the name, where the answer is a person", "Who discovered Pluto?\nWhat are its moons?", [["Charon"]]],
    ["the answer to who", "Who discovered Titan?\nWhat did he discover?", [["Titan"]]],
    ["a place", "How big is Neptune?\nWhich missions went there?", [["Voyager 2"]]],
    ["a thing by its noun", "What does Io orbit?\nHow many moons does that planet have?", [[5]]],
    ["the other thing by its noun", "What does Io orbit?\nHow big is this moon?", [[1822]]],
    ["a set by its noun", "Which moons orbit Mars?\nWhich of those moons is the smallest?", [["Deimos"]]],
    ["the moons of the answer, and not all moons", "Which planet has the most moons?\nHow many?", [[8]]],
    ["what came before a courtesy", "How big is Mars?\nThanks!\nHow heavy is it?", [[641.7]]],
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
    ["And Venus?", /there is none/],
    ["Which planet is the largest?\nWhat about Mars?", /does not fit the last question/],
    ["Who discovered Titan?\nAnd Voyager 2?", /does not fit the last question/],
    ["Is Mars bigger than Venus?\nAnd Earth?", /several ways/],
    ["Who discovered Phobos?\nHow big is that planet?", /"that planet" has no antecedent/],
    ["Which moons orbit Mars?\nWho discovered that moon?", /no antecedent/],
    ["List the planets.\nWhich of those rocky planets is the heaviest?", /no antecedent/],
    ["When was Titan discovered?\nWhich moons were discovered that year?", /no antecedent/],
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

  it("follows the good turn after a rewording or a form that fails", async () => {
    const dialogue = pipeline.dialogue();
    await dialogue.ask("How big is Mars?");
    expect((await dialogue.reword("qzxv blorf")).isApplied).toBe(false);
    expect((await dialogue.amend("(radiuss venus:planet)")).isApplied).toBe(false);
    expect((await dialogue.ask("How heavy is it?"))[0].form).toBe("(mass mars:planet)");
  });

  it("follows the turns that a dialogue resumes from, as they were corrected", async () => {
    const dialogue = pipeline.dialogue();
    await dialogue.resume([{ text: "How big is Mars?", form: "(radius venus:planet)" }]);
    expect((await dialogue.ask("How heavy is it?"))[0].form).toBe("(mass venus:planet)");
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

describe("a question in new words", () => {
  it.each([
    ["Which planet is nearest the sun", "nearest", "Mercury"],
    ["Who first spotted Titan?", "spotted", "Christiaan Huygens"],
    ["moons of jupitor", "jupitor", "Europa"],
  ])("is answered, with a note: %s", async (text, word, cell) => {
    const { answer, readAs } = await lastTurn(text);
    expect(answer).toContainEqual([cell]);
    expect(readAs).toContainEqual({ word, as: expect.any(String) });
  });

  it.each(["Where was Titan discovered?", "Which moons avoid Jupiter?"])("is not taken for %s", async (text) => {
    expect(await lastTurn(text)).toMatchObject({ form: null, answer: null });
  });
});

describe("a fragment", () => {
  it.each([
    ["How heavy is Mars?\nAnd Venus?", "How heavy is Venus?"],
    ["How heavy is Mars?\nWhat about the largest moon?", "How heavy is the largest moon?"],
    ["How heavy is the largest moon?\nMars?", "How heavy is Mars?"],
    ["How heavy is Mars?\nAnd Vulcan?\nAnd Venus?", "How heavy is Venus?"],
    ["How heavy is Joopiter?\nI meant Jupiter", "How heavy is Jupiter?"],
    ["How big is Mars?\nHow heavy is it?\nAnd Venus?", "How heavy is Venus?"],
    ["Did Voyager 1 visit Saturn?\nAnd Uranus?\nAnd Voyager 2?", "Did Voyager 2 visit Uranus?"],
    ["Is Mars bigger than Venus?\nThan Pluto?", "Is Mars bigger than Pluto?"],
    ["What is the largest moon of Saturn?\nAnd the smallest?", "What is the smallest moon of Saturn?"],
    ["What is the largest moon?\nAnd of Uranus?", "What is the largest moon of Uranus?"],
    ["Which moons were discovered before 1700?\nAfter 1900?", "Which moons were discovered after 1900?"],
    ["How many planets are there?\nAnd moons?", "How many moons are there?"],
    ["Is Titan bigger than Mercury?\nIs it heavier?", "Is Titan heavier than Mercury?"],
    ["Who discovered Titan?\nWhen?", "When was Titan discovered?"],
    ["Who discovered Titan?\nWhat is the radius?", "How big is Titan?"],
    ["Which moons orbit Mars?\nHow many?\nAnd Saturn?", "How many moons orbit Saturn?"],
    ["How many moons orbit Mars?\nWhich ones?", "Which moons orbit Mars?"],
    ["Which moons orbit Mars?\nWhich one is smaller?", "What is the smallest moon of Mars?"],
    ["When was OSIRIS-REx launched?\nBy whom?", "Who launched OSIRIS-REx?"],
    ["How heavy is Mars?\nVenus instead, please", "How heavy is Venus?"],
    ["How heavy is Mars?\nDo the same for Venus", "How heavy is Venus?"],
    ["How heavy is Mars?\nAnd its radius?", "How big is Mars?"],
    ["List the planets.\nOnly the rocky ones", "Which planets are rocky?"],
  ])("completes %j", async (text, whole) => {
    const { answer } = await lastTurn(whole);
    expect(answer?.length).toBeGreaterThan(0);
    expect((await lastTurn(text)).answer).toEqual(answer);
  });

  it.each(["moons of Uranus", "And does Saturn have rings?", "What is the largest moon?"])(
    "is not seen in %j, which stands alone",
    async (text) => {
      const { form } = pipeline.parser.parse(text);
      expect(form).not.toBeNull();
      expect(await lastTurn(`How many moons does Mars have?\n${text}`)).toMatchObject({ resolved: text, form });
    },
  );

  it("may offer a choice of names", async () => {
    expect((await lastTurn("Which is heavier, Titan or Mercury?")).answer).toEqual([["Mercury"]]);
  });

  it("gives the choices for a name of several rows", async () => {
    for (const text of ["When was Juno launched?", "Which planets did Juno visit? How many?"])
      expect((await lastTurn(`${text}\nAnd Ranger?`)).choices).toHaveLength(2);
  });
});

describe("a corrected follow-up", () => {
  it.each([
    ["How big is Mars? What is its heft?", "How heavy is it?", "What is Mars's heft?", "(mass mars:planet)"],
    [
      "Which planet is the largest? What is the heft of that planet?",
      "How heavy is it?",
      "What is the heft of Mercury?",
      "(mass mercury:planet)",
    ],
    [
      "Which moons orbit Mars? Which of them is the heftiest?",
      "Which of them is the heaviest?",
      "Which of the moons is the heftiest?",
      "(argmax $0 (moon $0) (mass $0))",
    ],
  ])("is taught without its antecedent: %j", async (text, reworded, utterance, form) => {
    const dialogue = pipeline.dialogue();
    await dialogue.ask(text);
    expect((await dialogue.reword(reworded)).example).toEqual({ utterance, form });
  });

  it("is not taught where it is a fragment", async () => {
    const dialogue = pipeline.dialogue();
    await dialogue.ask("How big is Mars? And Venus?");
    expect((await dialogue.amend("(mass venus:planet)")).example).toBeUndefined();
  });
});

describe("a name", () => {
  it("can come from the live database, in any case and with any punctuation", async () => {
    expect((await lastTurn("When was osiris-rex launched?")).answer).toEqual([[2016]]);
    expect((await lastTurn(`When was O'Neill"; DROP TABLE missions launched?`)).answer).toEqual([[1999]]);
  });

  it.each([
    ["Which planets did Discovery visit?", []],
    ["when was discovery launched", [[1984]]],
    ["When was Will launched?", [[1985]]],
    ["Who launched Gravity?", [["ESA"]]],
    ["When was Ice Giant launched?", [[1987]]],
    ["What is the gravity on Mars?", [[3.72]]],
    ["How strong is gravity on Mars?", [[3.72]]],
    ["Which missions visited an ice giant?", [["Voyager 2"]]],
  ])("may also be a word of the examples: %j", async (text, rows) => {
    expect((await lastTurn(text)).answer).toEqual(rows);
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

  it("that is one slip from a known one is mended", async () => {
    const readAs = [{ word: "Jupitr", as: "jupiter" }];
    expect(await lastTurn("How big is Jupitr?")).toMatchObject({ form: "(radius jupiter:planet)", readAs });
  });

  it("that is unknown abstains with near matches", async () => {
    expect(await lastTurn("How big is Ganimeed?")).toMatchObject({ form: null, nearMatches: ["Ganymede"] });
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
  await expect(first.correct({ utterance: "x", form: "(radiuss mars:planet)" })).rejects.toThrow("no table or view");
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
  await first.forget((await first.lessons())[0]);
  expect((await first.ask("What is the heft of Mars?"))[0].form).toBeNull();
});
