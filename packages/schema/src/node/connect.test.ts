import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Engine } from "../schema.ts";
import { connectHere, counting, createOn, ENGINES, refusal, scratchFolder } from "../testing/engines.ts";
import { connect } from "./connect.ts";

describe.for<Engine>(["sqlite", "postgres", "duckdb"])("%s", (engine) => {
  const test = it.runIf(ENGINES.includes(engine));

  test("lists tables, views and keys", async () => {
    const connection = await createOn(
      engine,
      `CREATE TABLE "Odd ""shop""" (land TEXT NOT NULL, "No." INTEGER NOT NULL, code TEXT UNIQUE, size DOUBLE PRECISION,
         PRIMARY KEY ("No.", land));
       CREATE UNIQUE INDEX by_size ON "Odd ""shop""" (size, "No.");
       CREATE UNIQUE INDEX by_formula ON "Odd ""shop""" (land, (size + 1));
       CREATE TABLE sale (id INTEGER PRIMARY KEY, land TEXT, shop INTEGER, FOREIGN KEY (shop, land) REFERENCES "Odd ""shop""");
       CREATE VIEW sales AS SELECT id FROM sale`,
    );
    const column = (name: string, stored: string, isRequired = false) => ({ name, stored, isRequired });
    expect(await connection.tables()).toMatchObject([
      {
        name: 'Odd "shop"',
        isView: false,
        columns: [
          column("land", "text", true),
          column("No.", "integer", true),
          column("code", "text"),
          column("size", "real"),
        ],
        primaryKey: ["No.", "land"],
        uniques: [["code"], ["size", "No."]],
      },
      {
        name: "sale",
        columns: [column("id", "integer", true), column("land", "text"), column("shop", "integer")],
        foreignKeys: [{ columns: ["shop", "land"], parent: 'Odd "shop"', parentColumns: ["No.", "land"] }],
      },
      { name: "sales", isView: true, columns: [column("id", "integer")], primaryKey: [], foreignKeys: [] },
    ]);
  });

  test("gives back any text, integer and fraction", async () => {
    const connection = await createOn(engine, "SELECT 1");
    const text = fc.string({ unit: fc.constantFrom(..."a'\"\\;$?-/*( \né😀") });
    const fraction = fc.integer().map((count) => count / 1024);
    const property = fc.asyncProperty(text, fc.bigInt(-(2n ** 62n), 2n ** 62n), fraction, async (word, whole, part) => {
      const sql = `SELECT '${word.replaceAll("'", "''")}', ${whole}, CAST('${part}' AS DOUBLE PRECISION), NULL, 1 < 2`;
      const exact = Number.isSafeInteger(Number(whole)) ? Number(whole) : String(whole);
      expect(await connection.rows(sql)).toEqual([[word, exact, part, null, 1]]);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("keeps the order of a long answer, and columns of one name", async () => {
    const rows = Array.from({ length: 9000 }, (_, index) => [9000 - index, 9000 - index]);
    const connection = await createOn(engine, `CREATE TABLE t AS ${counting("x < 9000")} SELECT x FROM n`);
    expect(await connection.rows("SELECT x, x FROM t ORDER BY t.x DESC -- all\n;")).toEqual(rows);
  });

  test("runs one query at a time, and nothing that writes", async () => {
    const connection = await createOn(engine, "CREATE TABLE t (x INTEGER); INSERT INTO t VALUES (1)", {});
    const copy = join(scratchFolder(), "copy");
    for (const sql of [
      "DELETE FROM t RETURNING x",
      "WITH gone AS (DELETE FROM t RETURNING x) SELECT * FROM gone",
      "SELECT 1; SELECT 2",
      "COMMIT; DELETE FROM t",
      "CREATE TEMP TABLE t (y INTEGER)",
      engine === "sqlite" ? `VACUUM INTO '${copy}'` : `COPY t TO '${copy}'`,
      "SELECT nothing FROM t",
      "",
    ]) {
      await expect(connection.rows(sql), sql).rejects.toMatchObject(refusal(/refused the query/));
    }
    expect(await connection.rows("SELECT x FROM t")).toEqual([[1]]);
  });

  test("stops a query that passes a limit, and answers the next", async () => {
    const connection = await createOn(engine, "CREATE TABLE t (x INTEGER)", { timeLimitMs: 1500, maxRows: 3 });
    const [endless, next] = [connection.rows(`${counting()} SELECT count(*) FROM n`), connection.rows("SELECT 1")];
    await expect(endless).rejects.toMatchObject(refusal(/stopped after 1.5 seconds/));
    expect(await next).toEqual([[1]]);
    await expect(connection.rows(`${counting()} SELECT count(*) FROM n`, 1, 50)).rejects.toMatchObject(
      refusal(/after 0.05 seconds/),
    );
    const ten = `${counting("x < 10")} SELECT x FROM n`;
    const billion = `${counting("x < 1000")} SELECT a.x FROM n a, n b, n c`;
    await expect(connection.rows(billion)).rejects.toMatchObject(refusal(/more than 3 rows/));
    await expect(connection.rows(ten, 9)).rejects.toMatchObject(refusal(/more than 9 rows/));
    expect(await connection.rows(ten, 10)).toHaveLength(10);
  });

  test("refuses an answer of too many bytes", async () => {
    const connection = await createOn(engine, "SELECT 1", { timeLimitMs: 60_000 });
    const megabyte = engine === "sqlite" ? "hex(zeroblob(500000 + x))" : "repeat('a', 1000000 + x)";
    await expect(connection.rows(`${counting("x < 150")} SELECT ${megabyte} FROM n`)).rejects.toMatchObject(
      refusal(/larger than 128 MB/),
    );
  });

  test("never takes a late error for the end of the answer", async () => {
    const connection = await createOn(engine, "SELECT 1");
    const sql = `${counting("x < 200")} SELECT abs(-9223372036854775807 - CAST(a.x + b.x = 400 AS INTEGER)) FROM n a, n b`;
    await expect(connection.rows(sql)).rejects.toMatchObject(refusal(/overflow|out of range/i));
  });

  test("has another version after each write, and sees it", async () => {
    const connection = await createOn(engine, "CREATE TABLE t (x INTEGER); INSERT INTO t VALUES (0)", {});
    const versions = new Set<string>();
    for (let count = 1; count <= 10; count++) {
      await connection.write("UPDATE t SET x = x + 1");
      versions.add(await connection.version());
      expect(await connection.rows("SELECT x FROM t")).toEqual([[count]]);
    }
    expect(versions.size).toBe(10);
    // Other tests commit on the same PostgreSQL server.
    if (engine !== "postgres") expect(versions).toContain(await connection.version());
    await connection.write("CREATE TABLE u (y INTEGER)");
    expect(await connection.tables()).toHaveLength(2);
  });
});

it.for(["sqlite", "duckdb"] as const)("knows a %s file by its bytes", async (engine) => {
  const path = join(scratchFolder(), "shop.db");
  copyFileSync((await createOn(engine, "CREATE TABLE t (x INTEGER)")).location, path);
  expect(await connectHere(path)).toMatchObject({ engine, name: path });
});

it("follows a folder of table files", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "old"));
  writeFileSync(join(folder, "old", "towns.parquet"), "");
  writeFileSync(join(folder, "towns.csv"), Buffer.from("name,size\nMalmö,3\n", "latin1"));
  const connection = await connectHere(folder, { encoding: "windows-1252" });
  const before = await connection.version();
  expect([connection.name, await connection.rows("SELECT name FROM towns")]).toEqual([folder, [["Malmö"]]]);
  writeFileSync(join(folder, "towns.csv"), "name,size\nLund,1\n");
  expect(await connection.version()).not.toBe(before);
  expect(await connection.rows("SELECT name FROM towns")).toEqual([["Lund"]]);

  writeFileSync(join(folder, "towns.parquet"), "");
  await expect(connect(folder)).rejects.toMatchObject(refusal(/both Parquet files and other/));
});

it("says what it can read, and quotes no password", async () => {
  const path = join(scratchFolder(), "notes.pdf");
  await expect(connect(path)).rejects.toMatchObject(refusal(/notes.pdf: there is no such file/));
  writeFileSync(path, "%PDF-1.7 ".repeat(40));
  await expect(connect(path)).rejects.toMatchObject(refusal(/notes.pdf: this is no kind of database.*\n.*Parquet/));
  await expect(connect("mysql://ann:secret@db/shop")).rejects.toMatchObject(
    refusal(/^a mysql:\/\/ URL cannot be read/),
  );
  for (const address of [
    "jdbc:postgresql://db/shop?password=secret",
    "ann:secret@db/shop",
    "host=db password=secret",
  ]) {
    await expect(connect(address)).rejects.toMatchObject(refusal(/^this address cannot be read\.\n[^\n]*URL\.$/));
  }
});
