import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { createOn } from "../../testing/engines.ts";

const tablesOf = async (sql: string) => (await createOn("sqlite", sql)).tables();

it("spells keys as their tables do, and drops those that lead nowhere", async () => {
  const [, child] = await tablesOf(`
    CREATE TABLE Parent (Id INTEGER PRIMARY KEY, Code UNIQUE);
    CREATE TABLE child (A REFERENCES PARENT, b REFERENCES parent (CODE), c REFERENCES gone, d REFERENCES parent (gone),
      e REFERENCES child, FOREIGN KEY (a) REFERENCES parent (id), FOREIGN KEY (c, d) REFERENCES parent);
    CREATE UNIQUE INDEX partial ON child (b) WHERE c`);
  expect(child.uniques).toEqual([]);
  expect(child.foreignKeys).toEqual([
    { columns: ["A"], parent: "Parent", parentColumns: ["Id"] },
    { columns: ["b"], parent: "Parent", parentColumns: ["Code"] },
  ]);
});

it.for([
  ["(k INTEGER PRIMARY KEY)", true],
  ["(k TEXT PRIMARY KEY) WITHOUT ROWID", true],
  ["(k INT PRIMARY KEY)", false],
  ["(k INTEGER PRIMARY KEY DESC)", false],
  ["(k INTEGER, other, PRIMARY KEY (k, other))", false],
] as const)("knows whether the key of %s can be NULL", async ([definition, isRequired]) => {
  expect((await tablesOf(`CREATE TABLE t ${definition}`))[0].columns[0].isRequired).toBe(isRequired);
});

it("gives types and collations, and a view those of its origin", async () => {
  const tables = await tablesOf(`
    CREATE TABLE t (a VARCHAR(9) COLLATE nocase, b BIGINT, c DECIMAL(5, 2), d BLOB, e DATETIME, f COLLATE RTRIM, g REAL AS (b * 2));
    CREATE VIEW v AS SELECT a AS renamed, b + 1 AS sum FROM t`);
  const described = tables.map(({ columns }) =>
    columns.map((c) => `${c.name} ${c.stored} ${c.collation ?? ""}`.trim()),
  );
  expect(described).toEqual([
    ["a text NOCASE", "b integer", "c real", "d blob", "e other", "f other RTRIM", "g real"],
    ["renamed text NOCASE", "sum other"],
  ]);
});

it("leaves out what cannot be read, and the insides of a full-text index", async () => {
  const connection = await createOn(
    "sqlite",
    `CREATE VIRTUAL TABLE notes USING fts5 (body); CREATE VIEW broken AS SELECT * FROM gone;
     CREATE TABLE phone (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT COLLATE NOCASE)`,
  );
  new Sqlite(connection.location)
    .unsafeMode()
    .exec(`PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, 'NOCASE', 'LOCALIZED');
      INSERT INTO sqlite_schema VALUES ('table', 'map', 'map', 0, 'CREATE VIRTUAL TABLE map USING unknown')`)
    .close();
  expect(await connection.tables()).toMatchObject([
    { name: "notes", columns: [{ name: "body" }] },
    { name: "phone", columns: [{ name: "id" }, { collation: "LOCALIZED" }] },
  ]);
});
