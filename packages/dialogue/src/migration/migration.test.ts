import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readTable } from "@espalier/io/node";
import { type Source, sourceOver, ValueIndex } from "@espalier/schema";
import { connect } from "@espalier/schema/node";
import { answerQuery } from "@espalier/sql";
import Sqlite from "better-sqlite3";
import { afterAll, describe, expect, it } from "vitest";
import { migrate, type OlderFiles, treeOfOlderForm } from "./index.ts";

const inCheckout = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const pathOf = (name: string) => inCheckout(`apps/cli/fixtures/folder-1/${name}`);
const read = (file: string) => ({ file, text: readFileSync(pathOf(file), "utf8") });

const scratch = mkdtempSync(join(tmpdir(), "migration-"));
const db = join(scratch, "library.sqlite");
new Sqlite(db).exec(readFileSync(inCheckout("packages/schema/fixtures/library.sql"), "utf8")).close();
const plain = sourceOver(await connect(db));
const opened: Source[] = [plain];
afterAll(async () => {
  await Promise.all(opened.map((source) => source.close()));
  rmSync(scratch, { recursive: true });
});

async function migrated(files: OlderFiles) {
  const result = await migrate({ views: read("views.sql"), ...files }, plain);
  const source = sourceOver(await connect(db, { views: { text: result.views } }), {
    description: { text: result.description },
  });
  opened.push(source);
  const rowsOf = async (tree: string) => {
    const { rows, asked } = await answerQuery(tree, source);
    return rows.map((row) => row.slice(0, asked).join()).sort();
  };
  const tableOf = async (name: string) => (await source.schema()).tables.find((table) => table.name === name);
  return { ...result, source, rowsOf, tableOf };
}

const rows = await readTable(pathOf("my-synonyms.tsv"), { required: ["phrase", "means"] });
const synonyms = rows.map(({ cells, line }) => ({ ...cells, file: "my-synonyms.tsv", line }));
const folder = await migrated({ myViews: read("my-views.sql"), synonyms });
const treeOf = (form: string) => treeOfOlderForm(form, folder.source, read("views.sql").text);
const selected = async (sql: string) => (await plain.rows(sql)).map(String).sort();

describe("a folder of release 0.1", () => {
  it("keeps its synonyms, and warns of the one that means nothing", async () => {
    expect((await folder.tableOf("authors"))?.synonyms).toEqual(["scribe"]);
    expect((await folder.tableOf("books"))?.columns.find(({ name }) => name === "Genre")?.synonyms).toEqual(["shelf"]);
    const [match] = await new ValueIndex(folder.source).lookUp("cheap Whodunits");
    expect(match).toMatchObject({ start: 6, end: 15, table: "books", column: "Genre", values: ["Mystery"] });
    expect(folder.warnings).toEqual([expect.stringMatching(/^my-synonyms.tsv:6: .*"sleeve" was left out/)]);
  });

  it("keeps its views, as a measure, a synonym and a table", async () => {
    expect((await folder.tableOf("books"))?.measures).toMatchObject([
      { label: "price per page", synonyms: ["unit price"] },
    ]);
    expect((await folder.tableOf("members"))?.columns.flatMap((column) => column.synonyms)).toContain("years lived");
    expect(await folder.rowsOf("(query (show branches branch_takings.takings))")).toEqual([
      "Harbourside,4.5",
      "Old Mill,2.5",
    ]);
  });

  it("keeps its examples and corrections", async () => {
    const files = ["my-examples.tsv", "model.corrections.jsonl"];
    const lessons = (
      await Promise.all(files.map((file) => readTable(pathOf(file), { required: ["utterance", "form"] })))
    ).flat();
    const answers: Record<string, string[]> = {};
    for (const { cells } of lessons) answers[cells.utterance] = await folder.rowsOf(await treeOf(cells.form));
    expect(answers).toEqual({
      "Which book is the bulkiest?": ["Northern Signal"],
      "Which book is the best value?": ["Northern Signal"],
      "Which books outprice Salt Roads?": ["Northern Signal", "River of Brass"],
      "List the bargains.": ["A Winter Harbour"],
      "How many tomes are there?": ["8"],
      "Which branch is the busiest?": ["Harbourside"],
    });
  });
});

it.each([
  ['(and (show name) (of author) (is "sweden":value))', "SELECT name FROM authors WHERE country = 'Sweden'"],
  ['(and (show (sum price)) (is "history") (is "travel"))', "SELECT 24.5 + 27 + 18"],
  ["(and (show book) (between price 20 12))", "SELECT Title FROM books WHERE Price BETWEEN 12 AND 20"],
  ["(and (show book) (> price (avg)))", "SELECT Title FROM books WHERE Price > (SELECT avg(Price) FROM books)"],
  ['(and (show book) (> price (that (is "salt roads"))))', "SELECT Title FROM books WHERE Price > 24.5"],
  ["(and (first 2) (show book) (highest price))", "SELECT Title FROM books ORDER BY Price DESC LIMIT 2"],
  ["(and (highest (count)) (show hometown))", "SELECT 'Hull'"],
  ["(and (show (count member)) (each sex))", "SELECT sex, count(*) FROM members GROUP BY 1"],
  ["(and (show genre) (> (avg price) 25))", "SELECT 'History'"],
  ["(and (show author) (> book 2))", "SELECT 'Jon Lindqvist'"],
  ["(and (show author) (not (of book)))", "SELECT 'Ravi Menon'"],
  ["(and (about active) (show (count member)))", "SELECT count(*) FROM members WHERE is_active = 'Y'"],
  ["(and (show (count loan)) (= (date) (date may 2024)))", "SELECT 1"],
  ["(and (show country) (both (< birth 1950) (> birth 1985)))", "SELECT 'Sweden'"],
  ["(and (show (count book)) (among (and (show author) (lowest birth))))", "SELECT 3"],
  [
    '(and (show (who)) (of wrote) (is "salt roads":value))',
    "SELECT name FROM authors JOIN books ON AuthorID = author_id WHERE Title = 'Salt Roads'",
  ],
  [
    '(and (show (who)) (of borrowed) (is "paper tides":value))',
    "SELECT fname || ' ' || lname FROM members JOIN loans ON id = member_id JOIN books ON book_id = BookID WHERE Title = 'Paper Tides'",
  ],
  ["(and (show book) (of costs) (> (amount) 25))", "SELECT Title FROM books WHERE Price > 25"],
  [
    '(and (show sponsor) (is "omar":value))',
    "SELECT s.fname || ' ' || s.lname FROM members m JOIN members s ON s.id = m.sponsor_id WHERE m.fname = 'Omar'",
  ],
  ["(and (show (count member)) (not (of sponsor)))", "SELECT count(*) FROM members WHERE sponsor_id IS NULL"],
  ['(and (show (where)) (is "old mill":value))', "SELECT city FROM branches WHERE branch_name = 'Old Mill'"],
  ['(and (show (whether)) (is "ana duarte":value) (is "portugal":value))', "SELECT 'true'"],
  ['(and (show (whether)) (is "ana duarte":value) (is "sweden":value))', "SELECT 'false'"],
  ["(and (show author) (highest (age)))", "SELECT name FROM authors ORDER BY birth_year LIMIT 1"],
  ["(and (show (max price)) (show title))", "SELECT max(Price), Title FROM books"],
  ["(and (show (count member)) (ascending sex))", "SELECT sex, count(*) FROM members GROUP BY 1"],
  ["(and (show (count hometown)) (of member))", "SELECT count(DISTINCT hometown) FROM members"],
  [
    "(and (show name) (show (count author)) (> birth 1985))",
    "SELECT name, count(*) FROM authors WHERE birth_year > 1985 GROUP BY 1",
  ],
  ["(and (show sponsor_id) (highest member))", "SELECT 1"],
  [
    "(and (show (count author)) (of book) (has genre))",
    "SELECT count(DISTINCT AuthorID) FROM books WHERE trim(Genre) > ''",
  ],
  [
    '(and (show author) (of book) (not (is "mystery":value)))',
    "SELECT name FROM authors WHERE author_id IN (SELECT AuthorID FROM books WHERE trim(Genre) IS NOT 'Mystery')",
  ],
  ["(count $0 (and (book $0) (> (book_unit_price $0) 0.1)))", "SELECT count(*) FROM books WHERE Price / Pages > 0.1"],
  ['(count $0 (book_genre $0 "history":value))', "SELECT 2"],
])("translates %s", async (form, sql) => {
  expect(await folder.rowsOf(await treeOf(form))).toEqual(await selected(sql));
});

it.each([
  ["(show id)", /may mean/],
  ["(show colour)", /no table or column is called "colour"/],
  ['(and (show author) (is "narnia":value))', /not in the database/],
  ['(and (show book) (> price (that (is "mystery":value))))', /several values/],
  ["(and (each country) (show author) (highest birth))", /no query tree/],
  ["(and (show book) (first))", /first/],
  ["(count $0 (magazine $0))", /magazine/],
])("refuses %s", async (form, problem) => {
  await expect(treeOf(form)).rejects.toThrow(problem);
});

it("follows the keys that a request took, or refuses it", async () => {
  const path = join(scratch, "clinic.sqlite");
  new Sqlite(path)
    .exec(`CREATE TABLE doctors (id INTEGER PRIMARY KEY, name TEXT);
      CREATE TABLE wards (id INTEGER PRIMARY KEY, name TEXT, head_id INTEGER REFERENCES doctors);
      CREATE TABLE postings (doctor_id INTEGER REFERENCES doctors, ward_id INTEGER REFERENCES wards);
      CREATE TABLE orders (id INTEGER PRIMARY KEY, doctor_id INTEGER REFERENCES doctors);
      INSERT INTO doctors VALUES (1, 'Ann'), (2, 'Bo');
      INSERT INTO wards VALUES (1, 'Surgery', 1);
      INSERT INTO postings VALUES (2, 1);
      INSERT INTO orders VALUES (7, 2);`)
    .close();
  const source = sourceOver(await connect(path));
  opened.push(source);
  const asking = (word: string) => treeOfOlderForm(`(and (show ${word}) (is "surgery":value))`, source);
  expect((await answerQuery(await asking("head"), source)).rows).toEqual([["Ann"]]);
  const buyers = await treeOfOlderForm("(and (show (who)) (of ordered))", source);
  expect((await answerQuery(buyers, source)).rows).toEqual([["Bo"]]);
  await expect(asking("doctor")).rejects.toThrow(/in another way/);
});

it("makes a foreign key of a link, keeps a filter as a table, and warns of a view that fails", async () => {
  const text = `-- reads: home branch
    CREATE TEMP VIEW member_home_link (member, branch) AS SELECT m.rowid, b.rowid FROM main.members m JOIN main.branches b ON b.city = m.hometown;
    -- reads: bargain
    CREATE VIEW bargain AS SELECT rowid AS bargain FROM main.books WHERE Price < 10;
    -- reads: shelf mark
    CREATE VIEW book_mark (book, text) AS SELECT rowid, mark FROM main.books;`;
  const { description, warnings, rowsOf } = await migrated({ myViews: { text, file: "my-views.sql" } });
  expect(description).toContain("{ column: hometown, table: branches, key: city }");
  expect(await rowsOf("(query (show books) (where (has bargain)))")).toEqual(["A Winter Harbour"]);
  expect(warnings).toEqual([expect.stringMatching(/^my-views.sql:6: the view book_mark was left out/)]);
});

it("adds to a description, and keeps what it had", async () => {
  const text = "# Mine\ntables:\n  Authors:\n    synonyms: writer\n  books:\n    measures:\n      double: Price * 2\n";
  const source = sourceOver(await connect(db), { description: { text } });
  opened.push(source);
  const added = [
    { phrase: "scribe", means: "author" },
    { phrase: "twice", means: "double" },
  ];
  const { description } = await migrate({ description: { text }, synonyms: added }, source);
  expect(description).toMatch(/^# Mine\n.*\[ writer, scribe \].*formula: Price \* 2\s+synonyms: \[ twice \]/s);
  expect((await migrate({ description: { text: description }, synonyms: added }, source)).description).toBe(
    description,
  );
});
