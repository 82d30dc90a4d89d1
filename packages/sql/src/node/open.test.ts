import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { NameIndex } from "@espalier/schema";
import { expect, it, onTestFinished } from "vitest";
import { answer } from "../answer.ts";
import { connect, createDatabase, SHOP, writeScratch } from "../testing/databases.ts";
import { openDatabase } from "./index.ts";

const ENDLESS = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n)";

it("stops a runaway query, refuses a huge answer, goes on answering, and never changes the file", async () => {
  const path = createDatabase(SHOP);
  const before = readFileSync(path);
  const views = writeScratch(
    "views.sql",
    `\uFEFFcreate view number as ${ENDLESS} select x from n;\r\ncreate view never as ${ENDLESS} select x from n where x < 0`,
  );
  const database = await openDatabase(path, { views, timeLimitMs: 1500, maxRows: 100 });
  onTestFinished(() => database.close());

  const [runaway, next] = [answer("(count $0 (never $0))", database), answer("(count $0 (orders $0))", database)];
  await expect(runaway).rejects.toThrow("stopped after 1.5 seconds");
  expect((await next).rows).toEqual([[6]]);
  await expect(answer("(lambda $0 e (number $0))", database)).rejects.toThrow("more than 100 rows");
  await expect(database.rows({ sql: "DELETE FROM orders RETURNING id", parameters: {} })).rejects.toThrow("readonly");
  expect(readFileSync(path)).toEqual(before);
});

it("answers beside a runaway query when it may use two processes", async () => {
  const endless = { sql: `${ENDLESS} select count(*) from n`, parameters: {} };
  const database = await openDatabase(writeScratch("empty.sqlite", ""), { processes: 2, timeLimitMs: 60_000 });
  onTestFinished(() => database.close());
  const runaway = database.rows(endless).catch(() => "stopped");
  expect(await Promise.race([runaway, database.rows({ sql: "select 1", parameters: {} })])).toEqual([[1]]);
});

it("leaves no process behind when the program is killed in mid-query", async () => {
  const program = `
    import { openDatabase } from "@espalier/sql/node";
    const database = await openDatabase(process.argv[1], { timeLimitMs: 60_000 });
    database.rows({ sql: "${ENDLESS} select count(*) from (select x from n limit 1e9)", parameters: {} });
    setTimeout(() => process.kill(process.pid, "SIGKILL"), 200);`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, writeScratch("empty.sqlite", "")], {
    cwd: import.meta.dirname,
  });
  // The query's process shares these pipes, so they close only when it has ended too.
  expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
}, 15_000);

it("takes any time limit, and looks up names whatever the limit on an answer's rows", async () => {
  const path = createDatabase("CREATE TABLE town_name (id, name); INSERT INTO town_name VALUES (1, 'Ely'), (2, 'Ely')");
  const database = await openDatabase(path, { timeLimitMs: 1e10, maxRows: 1 });
  onTestFinished(() => database.close());
  const slow = { sql: `${ENDLESS} select count(*) from (select x from n limit 300000)`, parameters: {} };
  expect(await database.rows(slow)).toEqual([[300000]]);
  const names = await NameIndex.open(database, new Map([["town", []]]));
  expect(await names.find(["ely"], false)).toHaveLength(2);
});

it("gives a wording at the end of a line to that line's view", () => {
  const views =
    "CREATE VIEW a AS SELECT 1; -- reads: x\nCREATE VIEW b AS SELECT 1;\n-- reads: y\nCREATE VIEW c AS SELECT 1";
  const { catalog } = connect(SHOP, views);
  expect(["a", "b", "c"].map((name) => catalog.get(name, 1).wording)).toEqual(["x", undefined, "y"]);
});

it("refuses a file that is missing or is no database", async () => {
  await expect(openDatabase(writeScratch("a.csv", "id,name\n".repeat(40)))).rejects.toThrow(
    /a\.csv: file is not a database/,
  );
  await expect(openDatabase("missing.sqlite")).rejects.toMatchObject({
    name: "InputError",
    details: { file: "missing.sqlite" },
  });
});

it.each([
  [
    "-- a; comment\nCREATE TEMP VIEW a AS SELECT ';';\n\nCREATE TEMP VIEW b AS SELECT nope FROM orders;",
    /line 4: no such column: nope/,
  ],
  ["CREATE TEMP VIEW a AS SELECT 1\nCREATE TEMP VIEW b AS SELECT 2", /line 1: near "CREATE"/],
  ["CREATE TEMP VIEW a AS SELECT ‘x’", /curly quotes/],
  ["/* x\r\n*/ DROP TABLE orders;", /line 2: a views file holds only/],
])("gives the line of a fault in the views", (views, message) => {
  expect(() => connect(SHOP, views)).toThrow(message);
});

it("reads a no-break space in the views as a space, except in a string", async () => {
  const database = connect(SHOP, "CREATE TEMP VIEW a AS\n\u00a0\u00a0SELECT\u00a0'x\u00a0y' AS word");
  expect((await answer("(lambda $0 e (a $0))", database)).rows).toEqual([["x\u00a0y"]]);
});

it("keeps an integer past 2^53 whole", async () => {
  const database = connect("CREATE TABLE big (x INTEGER); INSERT INTO big VALUES (9007199254740993)");
  expect((await answer("(lambda $0 e (big $0))", database)).rows).toEqual([["9007199254740993"]]);
  expect((await answer("(big 9007199254740993)", database)).rows).toEqual([[true]]);
});
