import { openDatabase } from "@espalier/schema/node";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { answer } from "../answer.ts";
import { connect, createDatabase } from "../testing/databases.ts";

const partsOf = (type: string, sizes: readonly string[]) => `
  CREATE TABLE size (part INTEGER PRIMARY KEY, size ${type}); CREATE INDEX sizes ON size (size);
  INSERT INTO size (size) VALUES ${sizes.map((size) => `(${size})`)};
  CREATE TABLE box AS SELECT part, 'box ' || (part % 2) AS box FROM size`;
const LARGEST = "(argmax $0 (size $0) (size $0))";

describe.each([
  ["text", "TEXT", ["'9'", "'12'", "'100'", "'-3'", "'12.50'", "''", "NULL", "'12.0'"]],
  ["numbers and text", "", ["9", "'12'", "100", "'-3'", "'12.50'", "''", "NULL", "12"]],
  ["numbers and an empty text", "REAL", ["9", "12", "100", "-3", "12.5", "''", "NULL", "12"]],
])("sizes stored as %s give the answers of numbers", (_, type, sizes) => {
  const stored = connect(partsOf(type, sizes));
  const numbers = connect(partsOf("REAL", ["9", "12", "100", "-3", "12.5", "NULL", "NULL", "12"]));
  const rowsOf = async (form: string, database = stored) => {
    const rows = (await answer(form, database)).rows.map((row) => row.map((cell) => Number(cell) || cell).join());
    return form.includes("scending") ? rows : rows.sort();
  };

  it.each([
    LARGEST,
    "(argmin $0 (size $0) (size $0))",
    "(top $0 3 (size $0) (size $0))",
    "(bottom $0 2 (size $0) (size $0))",
    '(ascending $0 (box $0 "box 1") (size $0))',
    "(argmax $0 (exists $1 (size $1 $0)) $0)",
    "(lambda $0 e (> (size $0) (size 1)))",
    "(lambda $0 e (< (size $0) 10))",
    '(lambda $0 e (> (size $0) "10"))',
    "(lambda $0 e (between (size $0) (size 1) (size 5)))",
    "(lambda $0 e (and (size $0) (not (exists $1 (and (size $0 $1) (> $1 (size 2)))))))",
    "(> (size 2) (size 1))",
    "(row (min $0 (size $0) (size $0)) (max $0 (size $0) (size $0)) (avg $0 (size $0) (size $0)))",
    "(lambda $0 e (= (size $0) (max $1 (< (size $1) 50) (size $1))))",
    "(select $0 (exists $1 (box $1 $0)) $0 (max $1 (box $1 $0) (size $1)))",
    "(select $0 (exists $1 (box $1 $0)) $0 (argmax $1 (box $1 $0) (size $1)))",
    "(argmax $0 (exists $1 (box $1 $0)) (min $1 (box $1 $0) (size $1)))",
  ])("%s", async (form) => {
    const expected = await rowsOf(form, numbers);
    expect(expected).not.toEqual([]);
    expect(await rowsOf(form)).toEqual(expected);
  });
});

it.each([
  ["TEXT", ["'900'", "'1,200'"], "1,200"],
  ["TEXT", ["'9 kg'", "'12 kg'"], "12 kg"],
  ["TEXT", ["'31/01/2024'", "'01/05/2024'"], "01/05/2024"],
  ["INTEGER", [...Array.from({ length: 500 }, (_, at) => String(at)), "'n/a'"], "n/a"],
])("refuses to rank figures that are not plain numbers: %#", async (type, sizes, misfit) => {
  const database = connect(partsOf(type, sizes));
  await expect(answer(LARGEST, database)).rejects.toThrow(new RegExp(`size.size holds "${misfit}".*views file`, "s"));
  expect((await answer("(count $0 (size $0))", database)).rows).toEqual([[sizes.length]]);
});

it.each([
  [["'2024-05-31'", "'2024-11-01'"]],
  [["'1984'", "'Emma'", "'Dune'"]],
  [Array.from({ length: 700 }, (_, at) => (at === 1 ? "'Z'" : at < 300 ? `'${at}'` : `'A' || char(${1000 + at})`))],
])("keeps the order of dates and words: %#", async (texts) => {
  expect((await answer(LARGEST, connect(partsOf("TEXT", texts)))).rows).toEqual([[2]]);
});

it("looks again when the data changes", async () => {
  const path = createDatabase(partsOf("", ["9", "12"]));
  const database = await openDatabase(path);
  onTestFinished(() => database.close());
  expect((await answer(LARGEST, database)).rows).toEqual([[2]]);
  new Sqlite(path).exec("INSERT INTO size VALUES (3, '10')").close();
  expect((await answer(LARGEST, database)).rows).toEqual([[2]]);
});
