import { readFileSync } from "node:fs";
import initSqlite from "@sqlite.org/sqlite-wasm";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sourceOver } from "../source-over.ts";
import { counting, createOn, refusal } from "../testing/engines.ts";
import { connectWasm } from "./connect.ts";

const LIBRARY = readFileSync(new URL("../../fixtures/library.sql", import.meta.url), "utf8");
const ODDITIES = `
  CREATE TABLE odd (id INTEGER PRIMARY KEY, name VARCHAR(9) COLLATE NOCASE UNIQUE, day DATE, price TEXT, book REFERENCES books);
  INSERT INTO odd VALUES (1, 'Åsa', '31/01/2020', '$1,200.50', 1), (2, '', '01/02/2020', '$3.00', 2);
  CREATE VIEW renamed AS SELECT name AS label, id + 1 AS next FROM odd;
  CREATE VIEW broken AS SELECT * FROM gone;
  CREATE VIRTUAL TABLE notes USING fts5 (body)`;

const sqlite3 = await initSqlite();
const native = await createOn("sqlite", `${LIBRARY}; ${ODDITIES}`);
const bytes = readFileSync(native.location);
const bytesOf = (sql) => new Sqlite().exec(sql).serialize();

it("finds the same tables, types and values as the native driver", async () => {
  const wasm = connectWasm(sqlite3, bytes);
  expect(await wasm.tables()).toEqual(await native.tables());
  expect(await sourceOver(wasm).schema()).toEqual(await sourceOver(native).schema());
  for (const sql of [
    "SELECT * FROM books",
    "SELECT 9007199254740993, -9007199254740991, 1e999, x'00ff', NULL, 0.1, ''",
  ])
    expect(await wasm.rows(sql)).toEqual(await native.rows(sql));
});

it("opens a file in WAL mode, and leaves the caller's bytes alone", async () => {
  const inWalMode = Uint8Array.from(bytes).fill(2, 18, 20);
  expect(await connectWasm(sqlite3, inWalMode).rows("SELECT count(*) FROM odd")).toEqual([[2]]);
  expect(inWalMode[18]).toBe(2);
  expect(connectWasm(sqlite3, inWalMode).notes?.()).toEqual([expect.stringContaining("-wal file")]);
});

it("follows a database that the page changes, never writes to it, and leaves it open", async () => {
  const database = new sqlite3.oo1.DB().exec("CREATE TABLE t (x)");
  const connection = connectWasm(sqlite3, database);
  const versions = [await connection.version()];
  for (const change of ["INSERT INTO t VALUES (1)", "CREATE TABLE u (y)", "BEGIN; DELETE FROM t", "ROLLBACK"]) {
    database.exec(change);
    versions.push(await connection.version());
  }
  expect(new Set(versions).size).toBe(versions.length);
  expect(await connection.version()).toBe(versions.at(-1));
  for (const sql of ["DELETE FROM t RETURNING x", "DROP TABLE t", "BEGIN"])
    await expect(connection.rows(sql)).rejects.toMatchObject(refusal(/not a SELECT/));
  await connection.close();
  expect(database.selectValues("SELECT x FROM t")).toEqual([1]);
});

it("refuses a query past a limit, and then runs the next", async () => {
  const connection = connectWasm(sqlite3, bytes, { timeLimitMs: 100, maxRows: 3 });
  const run = (sql) => expect(connection.rows(sql)).rejects;
  await run(`${counting()} SELECT count(*) FROM n`).toMatchObject(refusal(/stopped after 0.1 seconds/));
  await run(`${counting()} SELECT x FROM n`).toMatchObject(refusal(/more than 3 rows/));
  await run("SELECT nothing_here").toMatchObject(refusal(/^SQLite refused the query: no such column/));
  expect(await connection.rows("SELECT 1")).toEqual([[1]]);
});

it.for([
  [new TextEncoder().encode("<!doctype html>"), /shop.sqlite: file is not a database/],
  [new Uint8Array(), /not a database/],
  [bytesOf("PRAGMA encoding = 'UTF-16'; CREATE TABLE t (x)"), /UTF-16/],
] as const)("names what is wrong with a file: %#", ([file, message]) => {
  expect(() => connectWasm(sqlite3, file, { name: "shop.sqlite" })).toThrow(expect.objectContaining(refusal(message)));
});

it("refuses a file that is cut short anywhere", () => {
  const open = (length) => () => connectWasm(sqlite3, bytes.subarray(0, length));
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), (length) => {
      expect(open(length)).toThrow(expect.objectContaining(refusal(/not a database|cut short/)));
    }),
    { seed: 1 },
  );
});
