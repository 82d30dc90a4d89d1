// The SDK's own client drives the real program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeSampleDatabase } from "@espalier/sample";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { ROOT } from "../testing/manual.ts";
import { PROGRAM, workbench } from "../testing/program.ts";

const { folder, path, write, espalier } = workbench();
const MAX_CHARACTERS = 40_000;
const OBJECTS = "pattern { V -[obj]-> O }";
const LESSONS = "solar.sqlite.corrections.jsonl";

async function connect(...flags) {
  const client = new Client({ name: "test", version: "1" });
  const args = [PROGRAM, "mcp", "--time-limit", "100", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder }));
  /** Gives the result, or else `error`. */
  const call = async (name, input = {}) => {
    const { content, structuredContent, isError } = await client.callTool(
      { name, arguments: input },
      { timeout: 120_000 },
    );
    const [{ text }] = content;
    expect(text.length).toBeLessThanOrEqual(MAX_CHARACTERS);
    if (isError) return { error: text };
    expect(JSON.parse(text)).toEqual(structuredContent);
    return structuredContent;
  };
  const tools = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { call, tools, close: () => client.close() };
}

async function connectForTest(...flags) {
  const server = await connect(...flags);
  onTestFinished(server.close);
  return server;
}

const clause = (verb, object) =>
  [
    `1\twe\twe\tPRON\t_\t_\t2\tnsubj`,
    `2\t${verb}\t${verb}\tVERB\t_\t_\t0\troot`,
    `3\t${object}\t${object}\tNOUN\t_\t_\t2\tobj`,
  ]
    .map((line) => `${line}\t_\t_\n`)
    .join("");

let server, database;

beforeAll(async () => {
  await writeSampleDatabase(path("solar.sqlite"));
  database = new Sqlite(path("solar.sqlite"));
  database.exec("CREATE TABLE letters (id INTEGER PRIMARY KEY, body TEXT, password TEXT)");
  const insert = database.prepare("INSERT INTO letters (body, password) VALUES (?, 'hunter2')");
  database.transaction(() => Array.from({ length: 200 }, (_, at) => insert.run(`${at} ${"😀".repeat(2000)}`)))();
  write(
    "trees.conllu",
    Array.from({ length: 12 }, (_, at) => `${clause(at % 3 ? "orbit" : "see", `moon${at}`)}\n`).join(""),
  );
  espalier(["treelets", "index", "trees.conllu", "--out", "trees.db"]);
  const [, settings] = /```json\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/agents.md"), "utf8"));
  const [, ...flags] = JSON.parse(settings.replace("/data/shop", "solar")).mcpServers.shop.args;
  server = await connect(...flags, "--index", "trees.db");
});

afterAll(async () => {
  database?.close();
  await server?.close();
});

const selected = (sql) => database.prepare(sql).pluck().get();

describe("describe", () => {
  it("gives the tables with their keys, and the index", async () => {
    const { tables, index } = await server.call("describe");
    const names = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
    expect(tables.map(({ name }) => name).sort()).toEqual(names.sort());
    expect(tables.find(({ name }) => name === "missions").foreignKeys).not.toHaveLength(0);
    expect(index).toMatchObject({ kind: "dependency", trees: 12 });
  });

  it("gives one table, without its hidden columns", async () => {
    const { tables } = await server.call("describe", { table: "Letters" });
    expect(tables.map(({ columns }) => columns.map(({ name }) => name))).toEqual([["id", "body"]]);
    expect((await server.call("describe", { table: "comets" })).error).toContain('there is no table "comets".');
  });

  it("reaches every table of a large database, a page at a time", async () => {
    const columns = Array.from({ length: 20 }, (_, at) => `${"long_".repeat(20)}${at} TEXT`).join();
    const names = Array.from({ length: 20 }, (_, at) => `ledger_${at}`);
    new Sqlite(path("wide.sqlite")).exec(names.map((name) => `CREATE TABLE ${name} (${columns});`).join("")).close();
    const { call } = await connectForTest("--db", "wide.sqlite");
    const first = await call("describe");
    expect(first.omitted).toContain(`\`offset\` ${first.tables.length}.`);
    const second = await call("describe", { offset: first.tables.length });
    expect([...first.tables, ...second.tables].map(({ name }) => name).sort()).toEqual(names.sort());
    expect(second.omitted).toBeUndefined();
  });
});

describe("ask", () => {
  it("answers with SQL that gives the same rows", async () => {
    const { turns } = await server.call("ask", { question: "How many missions are there?" });
    expect(turns).toMatchObject([{ answer: [[20]], rowCount: 1, reading: expect.stringContaining("missions") }]);
    expect(selected(turns[0].sql)).toBe(20);
  });

  it("takes a follow-up in the same dialogue", async () => {
    const { dialogue, turns } = await server.call("ask", { question: "List the missions", limit: 3 });
    expect(turns[0]).toMatchObject({ rowCount: 20, omitted: expect.stringContaining("3 of 20 rows") });
    expect(turns[0].answer).toHaveLength(3);
    expect((await server.call("ask", { question: "How many are there?", dialogue })).turns[0].answer).toEqual([[20]]);
    expect((await server.call("ask", { question: "Why?", dialogue: "lost" })).error).toContain("no such dialogue");
  });

  it("says why it abstains, and refuses bad input", async () => {
    const { turns } = await server.call("ask", { question: "Thanks!" });
    expect(turns).toMatchObject([{ form: null, answer: null, reason: expect.any(String) }]);
    for (const input of [{}, { question: " " }, { question: "so ".repeat(400) }, { question: "Why?", limit: 1001 }])
      expect((await server.call("ask", input)).error).toMatch(/question|limit/);
  });
});

describe("teach", () => {
  it("learns from SQL, for other values too, and for the next process", async () => {
    const sql = (agency) =>
      `SELECT count(*) FROM missions m JOIN agencies a ON a.id = m.agency WHERE a.name = '${agency}'`;
    const taught = await server.call("teach", { question: "How big is the fleet of NASA?", sql: sql("NASA") });
    expect(taught.turns[0].answer).toEqual([[selected(sql("NASA"))]]);
    expect(readFileSync(join(folder, taught.savedIn), "utf8")).toContain("fleet of NASA");
    const [turn] = espalier(["ask", "solar.sqlite", "How big is the fleet of ESA?", "--json"]).json();
    expect(turn.answer).toEqual([[selected(sql("ESA"))]]);
  });

  it.each(["SELECT wingspan FROM missions", "DELETE FROM missions", "SELECT password FROM letters"])(
    "refuses %s, and saves nothing",
    async (sql) => {
      const lessons = () => (existsSync(path(LESSONS)) ? readFileSync(path(LESSONS), "utf8") : "");
      const before = lessons();
      expect(await server.call("teach", { question: "Do the thing", sql })).toEqual({ error: expect.any(String) });
      expect([lessons(), selected("SELECT count(*) FROM missions")]).toEqual([before, 20]);
    },
  );

  it("bounds an answer of long values, and says what it left out", async () => {
    const question = "Empty the mailbag";
    await server.call("teach", { question, sql: "SELECT body FROM letters" });
    const [{ answer, rowCount, omitted }] = (await server.call("ask", { question, limit: 1000 })).turns;
    expect([rowCount, omitted]).toEqual([200, expect.stringContaining(`${answer.length} of 200 rows`)]);
    expect(answer.length).toBeGreaterThan(30);
    for (const [body] of answer) expect(body).toMatch(/^\d+ 😀+… \[\d+ more characters\]$/u);
  });

  it("is not there without its flag", async () => {
    const { tools, call } = await connectForTest("--db", "solar.sqlite");
    expect(await tools()).toEqual(["describe", "ask", "resolve"]);
    await expect(call("teach", { question: "Count", sql: "SELECT count(*) FROM missions" })).rejects.toThrow(
      /not found/,
    );
    expect(await server.tools()).toEqual(["describe", "ask", "teach", "search", "resolve"]);
  });
});

describe("search", () => {
  it("pages through the hits, with their words", async () => {
    const found = await server.call("search", { request: OBJECTS, offset: 3, limit: 1 });
    expect(found).toMatchObject({ matches: 12, omitted: expect.stringContaining("`offset` 4") });
    expect(found.hits).toMatchObject([
      { text: "we see moon3", nodes: { V: { id: 2, label: "see" }, O: { label: "moon3" } } },
    ]);
  });

  it("counts by keys", async () => {
    expect((await server.call("search", { request: OBJECTS, groupBy: ["V.lemma"] })).groups).toMatchObject([
      { values: ["orbit"], matches: 8 },
      { values: ["see"], matches: 4 },
    ]);
  });

  it("says where a request is wrong", async () => {
    expect((await server.call("search", { request: "pattern {\n V << W }" })).error).toMatch(/^line 2, column 2: /);
  });
});

describe("resolve", () => {
  it("gives the entities of a text, with no database", async () => {
    const { call, tools } = await connectForTest();
    expect(await tools()).toEqual(["describe", "resolve"]);
    const text = "Mia came home late. She was tired.";
    const { entities, replaced } = await call("resolve", { text });
    expect(entities[0]).toMatchObject({
      name: "Mia",
      mentions: [{ text: "Mia" }, { text: "She", start: 20, end: 23 }],
    });
    expect(entities[0].mentions[1].confidence).toBeGreaterThan(0);
    expect(replaced).toMatch(/^Mia came home late\. (Mia|She) was tired\.$/);
    expect((await call("resolve", { text: "word ".repeat(2001) })).error).toContain("longer than 10,000 characters");
  });
});

describe("the process", () => {
  it.each([
    [["--db", "missing.sqlite"], "missing.sqlite"],
    [["--index", "missing.db"], "missing.db"],
    [["--allow-teaching"], "needs --db"],
  ])("ends with status 2 on %j", (flags, message) => {
    expect(espalier(["mcp", ...flags])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it.each([
    ["its input ends", (child) => child.stdin.end()],
    ["it is told to stop", (child) => child.kill()],
  ])("ends, with its workers, when %s", async (_, stop) => {
    const child = spawn(process.execPath, [PROGRAM, "mcp", "--index", "trees.db"], { cwd: folder });
    child.stdin.write('{ "jsonrpc": "2.0", "id": 1, "method": "ping" }\n');
    await once(child.stdout, "data");
    stop(child);
    // The workers share its pipes, so those close only when the workers have gone too.
    expect(await once(child, "close")).toEqual([0, null]);
  });
});
