import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { espalier, path, refused, times, works } from "./harness.ts";

/** A made-up word for each number. */
const word = (at: number) => `${[...String(at)].map((digit) => "bdfgklmnpv"[Number(digit)]).join("o")}ux`;

/** Tables of 100 columns and one row, and a table of two planets. */
function wide(tables: number): string {
  const columns = times(100, (at) => `${word(at)} ${at % 10 === 0 ? "TEXT" : "INTEGER"}`);
  const table = (at: number) => `
    CREATE TABLE ${word(1000 + at)} (${columns});
    INSERT INTO ${word(1000 + at)} VALUES (${times(100, (column) => (column % 10 === 0 ? `'lot ${at}x${column}'` : column + 2))});`;
  const planets = "CREATE TABLE planets (name TEXT); INSERT INTO planets VALUES ('Mars'), ('Venus');";
  const name = `${tables}.sqlite`;
  new Sqlite(path(name))
    .exec(`PRAGMA synchronous = OFF; BEGIN; ${planets} ${times(tables, table).join("")} COMMIT`)
    .close();
  return name;
}

describe("100,000 columns", () => {
  it("answers among 5,000", async () => {
    const args = ["ask", wide(50), "How many planets are there?", "--json"];
    expect((await works(espalier(args, { megabytes: 1024, seconds: 30 }))).json()[0].answer).toEqual([[2]]);
  });

  it("refuses 200,000", () =>
    refused(espalier(["init", wide(2000), "--out", "never"], { megabytes: 1024, seconds: 30 }), "200001 columns"));
});

describe("100 words in a question", () => {
  const db = wide(0);
  const reasonFor = async (words: number) =>
    (await works(espalier(["ask", db, "--json"], { input: "planets ".repeat(words) }))).json()[0].reason ?? "";

  it("reads 100", async () => expect(await reasonFor(100)).not.toContain("100 words"));

  it("abstains on a million", async () => expect(await reasonFor(1_000_000)).toContain("100 words"));
});
