import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import type { Caps } from "./capped.ts";
import { path, script, times, works } from "./harness.ts";

function create(name: string, sql: string): string {
  new Sqlite(path(name)).exec(`PRAGMA synchronous = OFF; BEGIN; ${sql}; COMMIT`).close();
  return name;
}

/** Gives the best match of each question, or why it was refused, once all is read; and then the index's gaps. */
async function lookUp(db: string, questions: readonly string[], caps: Caps = {}) {
  const source = `
    import { ValueIndex } from "@espalier/schema";
    import { openSource } from "@espalier/schema/node";
    const source = await openSource("${db}");
    const index = new ValueIndex(source);
    const best = (question) => index.ready().then(() => index.lookUp(question)).then(
      ([match]) => match ? match.kind + " " + match.values : null,
      (error) => error.problem ?? Promise.reject(error));
    const found = [];
    for (const question of ${JSON.stringify(questions)}) found.push(await best(question));
    console.log(JSON.stringify({ found, gaps: index.gaps().map(({ column, finds }) => column + " " + finds) }));
    await source.close();`;
  return (await works(script(source, caps))).json()[0];
}

describe("5,000 tables and 100,000 columns", () => {
  const tables = (count: number) => {
    const table = (at: number) => `
      CREATE TABLE t${at} (${times(20, (column) => `c${column} TEXT`)});
      INSERT INTO t${at} VALUES (${times(20, (column) => `'Lot ${at}x${column}'`)})`;
    return create(`tables-${count}.sqlite`, times(count, table).join(";"));
  };

  it("searches 5,000 tables of 20 columns", async () => {
    const result = await lookUp(tables(5000), ["Where is lot 4999x19?"], { seconds: 40 });
    expect(result).toEqual({ found: ["exact Lot 4999x19"], gaps: [] });
  });

  it("refuses 10,000 tables", async () => {
    const { found } = await lookUp(tables(10_000), ["Where is lot 4999x19?"], { seconds: 20 });
    expect(found[0]).toContain("has 10000 tables");
  });
});

describe("distinct values", () => {
  const lots = (rows: number, columns = 1) =>
    create(
      `lots-${rows}.sqlite`,
      `CREATE TABLE lots (${times(columns, (at) => `name${at} TEXT`)});
       WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rows})
       INSERT INTO lots SELECT ${times(columns, (at) => `'Lôt ${at}x' || i`)} FROM n`,
    );

  it("finds a part of any of a million, in 4 columns of 250,000", async () => {
    const result = await lookUp(lots(250_000, 4), ["3x250000"], { seconds: 20 });
    expect(result).toEqual({ found: ["partial Lôt 3x250000"], gaps: [] });
  });

  it("holds 3 million, in 2 columns, and ignores their accents", async () => {
    const result = await lookUp(lots(1_500_000, 2), ["lot 1x1500000"], { seconds: 40 });
    expect(result).toEqual({ found: ["exact Lôt 1x1500000"], gaps: ["name0 exact", "name1 exact"] });
  });

  it("asks the database for the last of 12 million", async () => {
    const result = await lookUp(lots(4_000_000, 3), ["lôt 2x4000000"], { seconds: 60 });
    expect(result).toEqual({ found: ["exact Lôt 2x4000000"], gaps: times(3, (at) => `name${at} exact`) });
  });
});

describe("lengths", () => {
  const db = create(
    "long.sqlite",
    `CREATE TABLE lots (name TEXT);
     INSERT INTO lots VALUES ('Attic'), ('${"b".repeat(200)}'), ('Cellar ' || printf('%.*c', 10000000, 'c'))`,
  );

  it("finds a value of 200 characters, and passes over one of 10 million", async () => {
    expect((await lookUp(db, ["b".repeat(200), "Cellar"])).found).toEqual([`exact ${"b".repeat(200)}`, null]);
  });

  it("takes a question of 250 words, and refuses one of 100,000", async () => {
    const { found } = await lookUp(db, ["attic ".repeat(250), "attic ".repeat(100_000)]);
    expect(found).toEqual(["exact Attic", expect.stringContaining("over 250 words")]);
  });
});
