import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { connectHere, createOn, onDuckdb, refusal, scratchFolder } from "../../testing/engines.ts";
import { connect } from "../connect.ts";

const writeParquet = (path: string, query: string, options = "") =>
  onDuckdb(":memory:", `COPY (${query}) TO '${path.replaceAll("'", "''")}' (FORMAT parquet ${options})`);

it("gives values as the other engines do", async () => {
  const cells = {
    "DATE '2024-03-04'": "2024-03-04",
    "TIMESTAMP '2024-03-04 05:06:07.5'": "2024-03-04 05:06:07.5",
    "TIMESTAMP_NS '2024-03-04 05:06:07'": "2024-03-04 05:06:07",
    "TIMESTAMPTZ '2024-03-04 01:00:00+02'": "2024-03-03 23:00:00",
    "current_setting('TimeZone')": "UTC",
    "'\\x00\\xff'::BLOB": "00ff",
    "12345678901234567890.00": "12345678901234567890",
    "-0.50": -0.5,
    "7::HUGEINT": 7,
    "0.1::FLOAT": 0.1,
    "'inf'::DOUBLE": "Infinity",
    "[1, 2]": "[1, 2]",
  };
  const connection = await createOn("duckdb", "SELECT 1");
  expect(await connection.rows(`SELECT ${Object.keys(cells)}`)).toEqual([Object.values(cells)]);
});

it("lists every schema, and leaves out a view that cannot be read", async () => {
  const connection = await createOn(
    "duckdb",
    `CREATE TABLE t (a ENUM ('x'), "b, c" TEXT COLLATE NOCASE, d DECIMAL(5, 2), e INT[]);
     CREATE SCHEMA old; CREATE TABLE old.t (Id INT PRIMARY KEY); CREATE TABLE old.u (t INT REFERENCES old.T (ID));
     CREATE TABLE gone (x INT); CREATE VIEW broken AS FROM gone; DROP TABLE gone`,
  );
  expect(await connection.tables()).toMatchObject([
    {
      name: "t",
      columns: [{ declared: "enum" }, { stored: "text", collation: "NOCASE" }, { stored: "real" }, { stored: "other" }],
    },
    { name: "old_t", namespace: "old", storedName: "t" },
    { name: "u", namespace: "old", foreignKeys: [{ columns: ["t"], parent: "old_t", parentColumns: ["Id"] }] },
  ]);
});

it("reads no other file, and installs no extension", async () => {
  const folder = scratchFolder();
  for (const name of ["a", "b"]) await writeParquet(join(folder, `${name}.parquet`), "SELECT 1 AS x");
  for (const connection of [await createOn("duckdb", "SELECT 1"), await connectHere(join(folder, "a.parquet"))]) {
    for (const sql of [`FROM '${folder}/b.parquet'`, `FROM glob('${folder}/*')`]) {
      await expect(connection.rows(sql)).rejects.toMatchObject(refusal(/Permission Error/));
    }
    const settings = "FROM duckdb_settings() SELECT value WHERE name LIKE 'auto%_known_extensions'";
    expect(await connection.rows(settings)).toEqual([["false"], ["false"]]);
  }
});

it("refuses a query that needs too much memory, and answers the next", async () => {
  const connection = await createOn("duckdb", "SELECT 1", { timeLimitMs: 100_000 });
  const greedy = "SELECT count(DISTINCT repeat('x', 10000) || range) FROM range(1000000)";
  await expect(connection.rows(greedy)).rejects.toMatchObject(refusal(/1024 MB of memory/));
  expect(await connection.rows("SELECT 1")).toEqual([[1]]);
});

it("lets another program write between queries, and says when that one holds the file", async () => {
  const connection = await createOn("duckdb", "CREATE TABLE t (x INT)");
  const program = `
    const open = () => require("@duckdb/node-api").DuckDBInstance.create(process.argv[1]).catch(open);
    open().then((instance) => instance.connect()).then((session) => session.run("INSERT INTO t VALUES (1)")).then(console.log);
    process.stdin.resume();`;
  const writer = spawn(process.execPath, ["-e", program, connection.location], { cwd: import.meta.dirname });
  onTestFinished(() => void writer.kill());
  await once(writer.stdout, "data");
  await expect(connection.rows("FROM t")).rejects.toMatchObject(refusal(/has locked this database/));
  writer.kill();
  expect(await connection.rows("FROM t")).toEqual([[1]]);
});

it("makes a table of each Parquet file and subfolder, and follows changes", async () => {
  const folder = join(scratchFolder(), "it's [a=1]");
  mkdirSync(folder);
  await writeParquet(join(folder, "towns.parquet"), "SELECT 'Lund' AS name");
  await writeParquet(
    join(folder, "sales"),
    "FROM (VALUES (5, '007'), (6, '010')) t (total, shop)",
    ", PARTITION_BY shop",
  );
  const connection = await connectHere(folder);
  expect(await connection.tables()).toMatchObject([
    { name: "sales", isView: false, columns: [{ name: "total", stored: "integer" }, { name: "shop" }] },
    { name: "towns", columns: [{ name: "name" }] },
  ]);
  const sales = [
    [5, "007"],
    [6, "010"],
  ];
  expect(await connection.rows("FROM sales ORDER BY total")).toEqual(sales);
  expect(await (await connectHere(join(folder, "sales"))).rows("FROM sales ORDER BY total")).toEqual(sales);

  const before = await connection.version();
  renameSync(join(folder, "towns.parquet"), join(folder, "cities.parquet"));
  expect(await connection.version()).not.toBe(before);
  expect(await connection.rows("FROM cities")).toEqual([["Lund"]]);
  copyFileSync(join(folder, "cities.parquet"), join(folder, "export"));
  expect(await (await connectHere(join(folder, "export"))).rows('FROM "export"')).toEqual([["Lund"]]);
});

it("refuses a table whose folders go deeper than it looks", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "sales/1/2/3/4/5/6"), { recursive: true });
  writeFileSync(join(folder, "sales/a.parquet"), "");
  await expect(connect(folder)).rejects.toMatchObject(refusal(/more than 6 folders deep/));
});

it.for(["a.parquet", "a.duckdb"])("names %s when it is damaged", async (name) => {
  const path = join(scratchFolder(), name);
  writeFileSync(path, "id,name\n".repeat(900));
  await expect(connect(path)).rejects.toMatchObject({ name: "InputError", details: { file: path } });
});
