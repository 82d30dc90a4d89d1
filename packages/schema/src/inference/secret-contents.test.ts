import { describe, expect, it } from "vitest";
import { proposeDescription } from "../description/index.ts";
import type { Source } from "../source.ts";
import { sourceOver } from "../source-over.ts";
import { counting, createInMemory, ENGINES } from "../testing/engines.ts";
import { ValueIndex } from "../values/value-index.ts";

const hiddenIn = async (source: Source) =>
  (await source.schema()).tables.flatMap(({ name, hidden }) => hidden.map((column) => `${name}.${column}`)).sort();

const documents = (cells: readonly string[], type = "TEXT") =>
  cells.map((cell, at) => `CREATE TABLE d${at} (id INTEGER, doc ${type}); INSERT INTO d${at} VALUES (1, '${cell}')`);

const SETTINGS = `CREATE TABLE settings (name TEXT, value TEXT);
  INSERT INTO settings VALUES ('theme', 'dark'), ('smtp_password', 'swordfish')`;

describe.each(ENGINES)("secrets in the contents of a column, on %s", (engine) => {
  const open = async (statements: readonly string[], text?: string) =>
    sourceOver(await createInMemory(engine, statements.join(";")), { description: text ? { text } : undefined });

  it("hides the values of a name/value table, and what views make of them", async () => {
    const source = await open([
      SETTINGS,
      "CREATE VIEW mail AS SELECT name, upper(value) AS shouted FROM settings",
      "CREATE TABLE site_options (option_name TEXT, option_value TEXT)",
      "INSERT INTO site_options VALUES ('Password', 'correct horse battery staple')",
      "CREATE TABLE extras (k TEXT, v TEXT); INSERT INTO extras VALUES ('token', 'f00dfeed')",
    ]);
    expect(await hiddenIn(source)).toEqual(["extras.v", "mail.shouted", "settings.value", "site_options.option_value"]);
    expect((await proposeDescription(source)).guesses).toContain("settings.value is hidden.");
    expect(await new ValueIndex(source).lookUp("swordfish")).toEqual([]);
  });

  it("hides JSON with a secret key at any depth", async () => {
    const cells = [
      '{"api_key": "abc"}',
      `{"notes": "${"long ".repeat(100)}", "mail": [{"auth": {"clientSecret": "abc"}}], "end": "${"x".repeat(100)}"}`,
      '[{"name": "DB_PASSWORD", "value": "abc"}]',
      '{"body": "{\\"password\\": \\"abc\\"}"}',
    ];
    const source = await open(documents(cells, engine === "postgres" ? "JSONB" : "JSON"));
    expect(await hiddenIn(source)).toEqual(cells.map((_, at) => `d${at}.doc`));
    expect(await hiddenIn(await open(documents(cells)))).toHaveLength(cells.length);
  });

  it.runIf(engine === "duckdb")("hides a struct and a map", async () => {
    const source = await open(["CREATE TABLE t AS SELECT 1 AS id, {'api_key': 'a'} AS s, MAP {'password': 'a'} AS m"]);
    expect(await hiddenIn(source)).toEqual(["t.m", "t.s"]);
  });

  it("leaves ordinary columns", async () => {
    const source = await open([
      "CREATE TABLE glossary (name TEXT, value TEXT)",
      "INSERT INTO glossary VALUES ('password', 'A word that lets you in'), ('API key', 'It names a program')",
      "CREATE TABLE products (name TEXT, value TEXT, stock_value INTEGER)",
      "INSERT INTO products VALUES ('token', '2.50', 4000), ('Salt', '500 g', 1), ('Password book', '£12', 2)",
      "CREATE TABLE config (name TEXT, value TEXT)",
      "INSERT INTO config VALUES ('password_min_length', '8'), ('show_password', 'false'), ('commit_hash', 'a1b2c3')",
      ...documents(['{"total_tokens": 12, "salt": 0.5, "token": "the", "topic": "password", "has_password": true}']),
    ]);
    expect(await hiddenIn(source)).toEqual([]);
  });

  it("follows the description", async () => {
    const describing = (columns: string) => open([SETTINGS], `tables: { settings: { columns: { ${columns} } } }`);
    expect(await hiddenIn(await describing("value: { hidden: false }"))).toEqual([]);
    expect((await (await describing("name: { hidden: true }")).schema()).tables).toEqual([]);
  });

  it("notices a secret at the end of a long table as soon as it is added, though samples are reused", async () => {
    const connection = await createInMemory(
      engine,
      `${documents(Array(21).fill("")).join(";")}; CREATE TABLE meta (id INTEGER PRIMARY KEY, name TEXT, value TEXT);
      INSERT INTO meta ${counting("x < 6000")} SELECT x, 'colour', 'red' FROM n`,
    );
    let [version, mostRows] = ["1", 0];
    const source = sourceOver({
      ...connection,
      version: async () => version,
      async rows(...query) {
        const rows = await connection.rows(...query);
        mostRows = Math.max(mostRows, rows.length);
        return rows;
      },
    });
    expect(await hiddenIn(source)).toEqual([]);
    await connection.write("INSERT INTO meta VALUES (6001, 'api_key', 'abc')");
    version = "2";
    expect(await hiddenIn(source)).toEqual(["meta.value"]);
    expect(mostRows).toBeLessThan(6000);
  });
});
