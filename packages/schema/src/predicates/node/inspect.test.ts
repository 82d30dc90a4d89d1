import { describe, expect, it } from "vitest";
import { createDatabase, describedDatabase, LIBRARY } from "../../testing/databases.ts";
import { nameOf, describe as wordsFor, worldOf } from "../world.ts";
import { readSchema } from "./inspect.ts";

const keysOf = (sql) =>
  readSchema(createDatabase(sql)).flatMap(({ name, foreignKeys }) =>
    foreignKeys.map((key) => `${name}.${key.columns} ${key.isGuessed ? "~" : "="} ${key.parent}.${key.parentColumns}`),
  );

describe("columns", () => {
  it.each([
    ["price TEXT", "'9.5', '$1,200', 'n/a', ''", "number"],
    ["zip TEXT", "'02134', '90210'", "text"],
    ["user_id INTEGER", "1, 2", "id"],
    ["paid INTEGER", "1, 2", "number"],
    ["founded REAL", "1950, 2001", "year"],
    ["years_of_work INTEGER", "3, 12", "number"],
    ["day TEXT", "'2024-05-31', '2024-06-01 10:00'", "date"],
    ["is_open INTEGER", "0, 1", "flag"],
    ["official TEXT", "'T', 'F'", "flag"],
    ["sex TEXT", "'F', 'F'", "text"],
    ["note TEXT", `'${"word ".repeat(40)}'`, "prose"],
    ["photo BLOB", "x'00ff'", undefined],
  ])("%s with %s", (column, values, sort) => {
    const rows = values.split(/, /).map((value) => `(${value})`);
    const [table] = readSchema(createDatabase(`CREATE TABLE t (${column}); INSERT INTO t VALUES ${rows}`));
    expect(table.columns[0]?.sort).toBe(sort);
  });

  it("finds padding that lies beyond the sample", () => {
    const sql = `CREATE TABLE t (town TEXT);
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000) INSERT INTO t SELECT 'Hull' FROM n;
      INSERT INTO t VALUES ('Hull ')`;
    expect(readSchema(createDatabase(sql))[0].columns[0].isPadded).toBe(true);
  });
});

describe("a column's sort", () => {
  it.each([
    ["ref TEXT", "iif(i <= 1500, i, 'A' || i)", "text"],
    ["score TEXT", "iif(i <= 1500, '', i)", "number"],
    ["is_open INTEGER", "iif(i = 2999, 2, i % 2)", "number"],
    ["price TEXT", "''", "number"],
  ])("goes by all rows, for %s as %s", (column, value, sort) => {
    const sql = `CREATE TABLE t (${column});
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000) INSERT INTO t SELECT ${value} FROM n`;
    expect(readSchema(createDatabase(sql))[0].columns[0].sort).toBe(sort);
  });
});

describe.each(["REAL", "TEXT", ""])("rows added later, where prices are declared as %j,", (type) => {
  it("spoil no answer", async () => {
    const { ask, select } = await describedDatabase(`
      CREATE TABLE products (name TEXT, price ${type}, town TEXT COLLATE NOCASE, added DATE, is_new INTEGER, zip TEXT);
      INSERT INTO products VALUES ('Lamp', 9, 'Hull', '2024-01-01', 1, '007'), ('Desk', 80, 'York', '2024-02-01', 0, '12')`);
    select(`INSERT INTO products VALUES ('A', '', '', '', '', ''), ('B', 'n/a', 'hull ', 'soon', 'yes', ''),
      ('C', '900 or so', NULL, x'00', 'n', ''), ('D', '9,99', ' ', 0, 0, ''), ('E', x'ff', '', '', 0, '') RETURNING 1`);
    const rowsOf = async (request) => (await ask(request)).rows.flat();
    expect(await rowsOf("(and (show product) (highest price))")).toEqual(["Desk"]);
    expect(await rowsOf("(and (show product) (highest added))")).toEqual(["Desk"]);
    expect(await rowsOf("(and (show product) (= zip 12))")).toEqual(["Desk"]);
    expect(await rowsOf("(and (show product) (has new))")).toEqual(["Lamp", "B"]);
    expect(await rowsOf("(show (count (distinct town)))")).toEqual([2]);
    expect(await rowsOf("(and (show (min price)) (show (avg price)))")).toEqual([9, 44.5]);
    select("INSERT INTO products (name, price) VALUES ('Sofa', ' $1,200.50') RETURNING 1");
    expect(await rowsOf("(and (show product) (highest price))")).toEqual(["Sofa"]);
  });
});

it("shows a table of 300 columns whole", async () => {
  const row = Array.from({ length: 300 }, (_, at) => [at, `'t${at}'`, "NULL"][at % 3]);
  const { ask, select } = await describedDatabase(
    `CREATE TABLE surveys (${row.map((_, at) => `q${at}`)}); INSERT INTO surveys VALUES (${row}), (${row})`,
  );
  expect((await ask("(and (show (all)) (of survey))")).rows).toEqual(select("SELECT * FROM surveys"));
});

it("leaves out secrets, and a table whose rows only a secret could stand for", () => {
  const hidden = [];
  const sql = `CREATE TABLE users (name TEXT, password_hash TEXT, api_key TEXT);
    CREATE TABLE logins (token TEXT PRIMARY KEY, day DATE) WITHOUT ROWID`;
  const schema = readSchema(createDatabase(sql), (column) => hidden.push(column));
  expect(schema.flatMap(({ columns }) => columns.map(({ name }) => name))).toEqual(["name"]);
  expect(hidden).toEqual(["users.password_hash", "users.api_key", "logins.token", "logins.day"]);
});

describe("foreign keys", () => {
  it("reads the declared ones, and guesses one that is missing", () => {
    expect(keysOf(LIBRARY)).toEqual([
      "books.AuthorID ~ authors.author_id",
      "members.branch_code = branches.branch_code",
      "members.sponsor_id = members.id",
      "loans.member_id = members.id",
      "loans.book_id = books.BookID",
    ]);
  });

  it("guesses nothing from a name whose values do not fit, and drops a key that leads nowhere", () => {
    const sql = `CREATE TABLE teams (id INTEGER PRIMARY KEY); INSERT INTO teams VALUES (1), (2);
      CREATE TABLE games (team_id INTEGER, teams INTEGER, venue REFERENCES missing); INSERT INTO games VALUES (70, 2, 1)`;
    expect(keysOf(sql)).toEqual([]);
  });
});

describe("names", () => {
  it("reads them as English, and finds each table's naming column", async () => {
    const { database } = await describedDatabase(`
      CREATE TABLE tbl_Students (StuID INTEGER PRIMARY KEY, LName TEXT, dob TEXT, "Net Worth ($)" REAL, zipcode TEXT);
      CREATE TABLE cities_data (countrycode TEXT, City TEXT, country TEXT)`);
    const named = worldOf(database.catalog).kinds.map((kind) => [kind, nameOf(kind), ...kind.attributes].map(wordsFor));
    expect(named).toEqual([
      ["student", "last name", "student id", "last name", "date of birth", "net worth", "zip code"],
      ["city", "city", "country code", "city", "country"],
    ]);
  });

  it.each([
    ["employees", "title, first_name, last_name", ["first_name", "last_name"]],
    ["crew", "JobTitle, username, given_name, surname", ["given_name", "surname"]],
    ["employees", "title, last_name", ["last_name"]],
    ["employees", "id, job_title", ["id"]],
    ["books", "author_first_name, author_last_name, title", ["title"]],
  ])("shows %s (%s) as %j", async (table, columns, shown) => {
    const values = columns.replace(/\w+/g, "'$&'");
    const { ask, database } = await describedDatabase(
      `CREATE TABLE ${table} (${columns}); INSERT INTO ${table} VALUES (${values})`,
    );
    expect((await ask(`(show ${worldOf(database.catalog).kinds[0].view})`)).rows).toEqual([shown]);
  });

  it("copes with names that SQL or forms reserve, or that collide", async () => {
    const { ask } = await describedDatabase(`
      CREATE TABLE "order" (rowid TEXT, "select" TEXT, "a""b" INTEGER, "two
        lines" INTEGER, phone TEXT, phone_2 TEXT, "" TEXT, "größe" REAL);
      INSERT INTO "order" VALUES ('r', 'it''s; --', 1, 2, 'x', 'y', 'z', 3), ('r', 's', 4, 5, 'v', 'w', 'z', 7);
      CREATE TABLE count (value INTEGER); CREATE TABLE counts (value INTEGER); CREATE TABLE "2024" (x)`);
    expect((await ask("(show (count order))")).rows).toEqual([[2]]);
    expect((await ask(`(and (show phone) (show two_line) (show größe) (is "it's; --"))`)).rows).toEqual([["x", 2, 3]]);
  });
});

it("refuses a database without tables", () => {
  expect(() => readSchema(createDatabase("SELECT 1"))).toThrow(/has no tables/);
});
