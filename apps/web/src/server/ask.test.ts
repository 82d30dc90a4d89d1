import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { MAX_UPLOAD_BYTES } from "@espalier/pipeline/uploads";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { startServer } from "../testing/server.ts";
import { ORDERS, PARCELS, REST, TAUGHT, writeShop } from "../testing/shop.ts";

const FRIEND = "http://localhost:5173";
const PETS = "name,legs\nRex,4\nPolly,2\nTom,4\n";
const shop = writeShop();
const temporary = join(shop.folder, "tmp");
let api;

vi.setConfig({ testTimeout: 120_000 });
beforeAll(async () => {
  mkdirSync(temporary);
  api = await startServer(
    { ...shop, maxRows: 1000, allowOrigin: [FRIEND], timeLimitMs: 60_000 },
    { TMPDIR: temporary },
  );
}, 120_000);
afterAll(async () => {
  await api?.kill();
  rmSync(shop.folder, { recursive: true });
});

const turnFor = async (text, fields = {}) => (await api.post("ask", { text, ...fields })).turns[0];
const upload = (name, body, headers = {}) =>
  api.send(`/api/uploads/add?${new URLSearchParams({ name })}`, { body, headers });
const everyFile = () => readdirSync(shop.folder, { recursive: true }).sort();

describe("a dialogue", () => {
  it("goes on from the turns that a client kept", async () => {
    const { text, form } = await turnFor(TAUGHT.swedes.utterance);
    const { dialogue } = await api.post("resume", { turns: [{ text, form }] });
    expect((await turnFor(TAUGHT.rest.utterance, { dialogue })).answer).toEqual([[REST]]);
    expect((await turnFor(TAUGHT.rest.utterance)).answer).not.toEqual([[REST]]);
    expect((await api.post("resume", { turns: [{ text, form: "(query (show gone))" }] })).status).toBe(400);
  });

  it("keeps its last turn when a correction fails", async () => {
    const { dialogue } = await api.post("ask", { text: TAUGHT.swedes.utterance });
    for (const text of ["Flibber the wug of Neptune", "SELECT colour FROM customers"])
      expect((await api.post("reword", { dialogue, text })).status).toBe(400);
    expect((await turnFor(TAUGHT.rest.utterance, { dialogue })).answer).toEqual([[REST]]);
  });
});

it("counts the rows past the limit, and gives them all as CSV", async () => {
  const { form, ...turn } = await turnFor(TAUGHT.parcels.utterance);
  expect(turn).toMatchObject({ answer: null, rowCount: PARCELS });
  const records = (await api.post("csv", { form })).contents.trimEnd().split("\r\n");
  expect(records).toHaveLength(1 + PARCELS);
  expect(records[1]).toBe(`"0000001","9007199254740994","'=6*7"`);
});

it("runs every starter question that it offers", async () => {
  const { suggestions } = await api.get("suggestions");
  expect(suggestions.length).toBeGreaterThan(0);
  for (const text of suggestions) expect((await turnFor(text)).answer.length).toBeGreaterThan(0);
});

describe("a lesson", () => {
  const lesson = { utterance: "What is the zorp?", form: "SELECT count(*) FROM orders" };

  it("may be SQL, and is listed and undone", async () => {
    expect((await api.post("teach", { ...lesson, wait: true })).status).toBe(202);
    expect((await turnFor(lesson.utterance)).answer).toEqual([[ORDERS]]);
    const { utterance, form, canUndo } = (await api.get("lessons")).lessons.at(-1);
    expect([utterance, canUndo]).toEqual([lesson.utterance, true]);
    await api.post("lessons/undo", { utterance, form });
    expect((await api.get("lessons")).lessons).toMatchObject(Object.values(TAUGHT));
    expect((await turnFor(lesson.utterance)).precedents).not.toContainEqual(expect.objectContaining({ utterance }));
  });

  it.each([
    "SELECT colour FROM orders",
    "(query (show orders.colour))",
    "SELECT password FROM customers",
    "DELETE FROM orders",
    `(sql "SELECT abs(-9223372036854775807 - 1)")`,
  ])("is refused if it cannot run: %s", async (form) => {
    expect((await api.post("teach", { ...lesson, form })).status).toBe(400);
    expect((await api.get("lessons")).lessons).toHaveLength(Object.keys(TAUGHT).length);
  });

  it("is not said to be learned if its question still fails", async () => {
    const courtesy = { utterance: "Thanks.", form: "(query (show (count orders)))" };
    const reply = await api.post("teach", { ...courtesy, wait: true });
    expect(reply).toMatchObject({ status: 400, error: { problem: expect.stringContaining("still gets no answer") } });
    await api.post("lessons/undo", courtesy);
  });
});

describe("the description", () => {
  const save = async (text, version) =>
    api.post("description/save", { text, version: version ?? (await api.get("description")).version });
  const MEASURE = "tables:\n  orders:\n    measures:\n      tax: amount / 5\n";

  it("is saved beside the source and in force at once, unless someone else has changed it", async () => {
    const { version } = await api.get("description");
    expect(readFileSync((await save(MEASURE, version)).file, "utf8")).toBe(MEASURE);
    const { tables } = await api.get("source");
    expect(tables.flatMap(({ measures }) => measures)).toMatchObject([{ name: "tax" }]);
    expect((await save("tables: {}\n", version)).error.problem).toContain("someone else");
  });

  it.each([
    ["tables: [", /./],
    [MEASURE.replace("amount", "colour"), /colour/],
    ["tables:\n  customers:\n    columns:\n      password:\n        hidden: false\n", /hidden at the start/],
  ])("stays as it is when an edit is faulty, or would show a secret (%#)", async (text, problem) => {
    const { contents } = await api.get("description");
    expect((await save(text)).error.problem).toMatch(problem);
    expect((await api.get("description")).contents).toBe(contents);
    expect((await api.get("source")).contents).not.toContain("password");
  });
});

describe("an added file", () => {
  const COUNT = { form: "(query (show (count pets)))", source: "pets.csv" };

  it("is asked about at once, is written only in the server's folder, and is removed whole", async () => {
    const before = everyFile();
    expect((await upload("pets.csv", PETS)).names).toEqual(["pets.csv"]);
    expect((await turnFor("How many pets are there?", { source: "pets.csv" })).answer).toEqual([[3]]);
    await api.post("teach", { utterance: "the zorp", ...COUNT });
    const written = () => everyFile().filter((path) => !before.includes(path));
    expect(written().filter((path) => !path.startsWith("uploads"))).toEqual([]);
    await api.post("uploads/remove", { name: "pets.csv" });
    expect(written()).toEqual(["uploads"]);
  });

  it("replaces one of its name, unless it cannot be read", async () => {
    await upload("pets.csv", PETS);
    await upload("pets.csv", `${PETS}Nemo,0\n`);
    expect((await upload("pets.csv", 'name,legs\n"Rex,4\n')).error.problem).toMatch(/^pets\.csv: /);
    expect((await api.post("answer", COUNT)).answer).toEqual([[4]]);
    await api.post("uploads/remove", { name: "pets.csv" });
  });

  it("may be a SQLite file", async () => {
    await upload("copy.db", readFileSync(shop.db));
    expect((await api.post("answer", { form: "(query (show (count orders)))", source: "copy.db" })).answer).toEqual([
      [ORDERS],
    ]);
    await api.post("uploads/remove", { name: "copy.db" });
  });

  it.each([
    ["../pets.csv", PETS],
    ["..\\pets.csv", PETS],
    [join(shop.folder, "pets.csv"), PETS],
    [".pets.csv", PETS],
    ["pets.csv.corrections.jsonl", PETS],
    ["pets.csv", ""],
    ["pets.sqlite", PETS],
  ])("is refused as %j (%#), and leaves nothing", async (name, body) => {
    mkdirSync(shop.uploads, { recursive: true });
    const before = everyFile();
    expect((await upload(name, body)).status).toBe(400);
    expect(everyFile()).toEqual(before);
  });

  it("cannot be named so as to ask or remove a file elsewhere", async () => {
    expect((await api.get("source", { source: "../shop.sqlite" })).status).toBe(400);
    expect((await api.post("uploads/remove", { name: "../shop.sqlite" })).status).toBe(400);
    expect(existsSync(shop.db)).toBe(true);
  });

  it("is refused past the limit that the server states", async () => {
    const { maxBytes } = await api.get("uploads");
    expect(maxBytes).toBe(MAX_UPLOAD_BYTES);
    const reply = await upload("huge.csv", Buffer.alloc(maxBytes + 1, "a\n"), { connection: "keep-alive" });
    expect(reply).toMatchObject({ status: 413, error: { problem: "this file is larger than 100 MB." } });
    expect(readdirSync(shop.uploads)).toEqual([]);
  });

  it.each([
    { origin: "https://example.test" },
    { origin: FRIEND },
    { origin: "null" },
    { "sec-fetch-site": "same-site" },
  ])("is refused from %o, as is an edit of the description", async (headers) => {
    expect((await upload("pets.csv", PETS, headers)).status).toBe(403);
    expect((await api.send("/api/%75ploads/add?name=pets.csv", { body: PETS, headers })).status).toBe(403);
    expect((await api.post("description/save", { text: "", version: "" }, { headers })).status).toBe(403);
    expect((await api.get("uploads")).names).toEqual([]);
  });
});
