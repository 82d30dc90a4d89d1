import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Engine } from "../schema.ts";
import type { Source } from "../source.ts";
import { sourceOver } from "../source-over.ts";
import { createOn, ENGINES } from "../testing/engines.ts";
import type { ValueMatch } from "./matching.ts";
import { ValueIndex, type ValueIndexOptions } from "./value-index.ts";

const SHOP = `
  CREATE TABLE customers (
    id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, country TEXT, password_hash TEXT, notes TEXT);
  INSERT INTO customers VALUES
    (1, 'Anna', 'Berg', 'Sweden', 'hunter', '${"Prefers a call from Paris in the morning. ".repeat(4)}'),
    (2, 'Émile', 'Roux', 'SWEDEN ', NULL, NULL), (3, 'Ölz', NULL, 'Ελλάδα', NULL, NULL),
    (4, 'Søren', 'O''Brien', 'Россия', NULL, NULL);
  CREATE TABLE artists (id INTEGER PRIMARY KEY, name TEXT);
  INSERT INTO artists VALUES (1, 'Metallica'), (2, 'AC/DC'), (3, 'Led Zeppelin'), (4, 'Acme Inc.'), (5, 'The Who'),
    (6, 'The Doors'), (7, 'The Police');`;

/** Numbered lots: `lot 1` to `lot N`, of which the last is sold. */
const lots = (count: number, key = "PRIMARY KEY") => `
  CREATE TABLE lots (id INTEGER ${key}, name TEXT, status TEXT);
  INSERT INTO lots WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
  SELECT i, 'Lot x' || i, CASE WHEN i = ${count} THEN 'sold' ELSE 'open' END FROM n;`;

async function open(engine: Engine, sql: string, options?: ValueIndexOptions) {
  const connection = await createOn(engine, sql);
  const source = sourceOver(connection);
  const queries: string[] = [];
  const watched: Source = {
    ...source,
    rows(sql, most) {
      queries.push(sql);
      return source.rows(sql, most);
    },
  };
  const index = new ValueIndex(watched, options);
  const top = async (question: string) => (await index.lookUp(question)).map((match) => describeIn(question, match))[0];
  return { index, top, queries, write: connection.write };
}

const describeIn = (question: string, { start, end, kind, table, column, values }: ValueMatch) =>
  `${question.slice(start, end)}: ${kind} ${table}.${column ?? "*"} ${values.join("|")}`;

describe.each(ENGINES)("ValueIndex on %s", (engine) => {
  it("finds values exactly, in part and misspelt, and rows by their names", async () => {
    const { top } = await open(engine, SHOP);
    const expected = {
      "who is from sweden?": "sweden: exact customers.country SWEDEN |Sweden",
      "orders of anna berg": "anna berg: exact customers.* Anna Berg",
      "emile roux's orders": "emile roux: exact customers.* Émile Roux",
      "from ΕΛΛΑΔΑ": "ΕΛΛΑΔΑ: exact customers.country Ελλάδα",
      "🙂 россия": "россия: exact customers.country Россия",
      "soren o’brien": "soren o’brien: exact customers.* Søren O'Brien",
      "is Acme Inc. there": "Acme Inc.: exact artists.name Acme Inc.",
      "songs by zeppelin": "zeppelin: partial artists.name Led Zeppelin",
      "songs by Metalica": "Metalica: near artists.name Metallica",
      "led zepelin": "led zepelin: near artists.name Led Zeppelin",
      "songs by acdc": "acdc: near artists.name AC/DC",
      "?": undefined,
    };
    for (const [question, match] of Object.entries(expected)) expect(await top(question), question).toBe(match);
  });

  it("weighs a word by how many values hold it", async () => {
    const { index } = await open(engine, SHOP);
    const [[common], [rare]] = [await index.lookUp("the"), await index.lookUp("who")];
    expect([common.values, rare.values]).toEqual([["The Who"], ["The Who"]]);
    expect(common.score).toBeLessThan(rare.score);
  });

  it("never reads a hidden column, and says that it skips prose", async () => {
    const { index, top, queries } = await open(engine, SHOP);
    expect(await top("hunter in Paris")).toBeUndefined();
    expect(queries.join()).not.toContain("password_hash");
    expect(index.gaps()).toEqual([{ table: "customers", column: "notes", finds: "none", reason: "it holds prose." }]);
  });

  it("lists the values of a column that has few", async () => {
    const { index } = await open(engine, lots(6000));
    await index.ready();
    expect(index.valuesOf("lots", "status", 2)).toEqual(["open", "sold"]);
    expect(index.valuesOf("lots", "status", 1)).toBeUndefined();
    expect(index.valuesOf("lots", "id", 10_000)).toBeUndefined();
  });

  it("follows added, changed and deleted rows, and new tables", async () => {
    const { top, write, queries } = await open(engine, SHOP);
    await top("anything");
    await write(`INSERT INTO artists VALUES (8, 'Björk'); UPDATE artists SET name = 'Queen' WHERE id = 1;
      DROP TABLE customers; CREATE TABLE towns (name TEXT); INSERT INTO towns VALUES ('York')`);
    expect(await top("bjork")).toBe("bjork: exact artists.name Björk");
    expect(await top("yorks")).toBe("yorks: near towns.name York");
    expect(await top("Metallica in Sweden")).toBeUndefined();
    // A PostgreSQL server's version moves with the other tests' writes.
    const before = queries.length;
    expect(await top("queen")).toBe("queen: exact artists.name Queen");
    if (engine !== "postgres") expect(queries).toHaveLength(before);
  });

  it.each(["PRIMARY KEY", ""])("follows a large table at once (%s)", async (key) => {
    const { index, top, write } = await open(engine, lots(12_000, key));
    await index.ready();
    expect(await top("soldd")).toBe("soldd: near lots.status sold");
    await write(`INSERT INTO lots VALUES (12001, 'Zoë''s', 'open'); UPDATE lots SET name = 'Attic' WHERE id = 7000`);
    expect(await top("ZOË'S")).toBe("ZOË'S: exact lots.name Zoë's");
    expect(await top("the attic")).toBe("attic: exact lots.name Attic");
    expect(await top("x7000")).toBeUndefined();
    await index.ready();
    expect(await top("attik")).toBe("attik: near lots.name Attic");
    expect(await top("x7000")).toBeUndefined();
    expect(index.gaps()).toEqual([]);
  });

  it("finds exactly what it has no room for, and says so", async () => {
    const { index, top } = await open(engine, lots(6000), { maxValues: 100, maxWorded: 40 });
    expect(await top("is lot X5999 there?\0\ud800'")).toBe("lot X5999: exact lots.name Lot x5999");
    await index.ready();
    expect(index.gaps()).toEqual([
      { table: "lots", column: "name", finds: "exact", reason: "it has too many distinct values." },
    ]);
  });

  it("reads a large view", async () => {
    const { index } = await open(engine, `${lots(6000)} CREATE VIEW "odd ""view" AS SELECT status AS "a'b" FROM lots`);
    await index.ready();
    expect((await index.lookUp("sold")).map(({ column }) => column).sort()).toEqual(["a'b", "status"]);
  });
});

describe("ValueIndex", () => {
  it("finds every spelling in a column that ignores case", async () => {
    const { top } = await open("sqlite", "CREATE TABLE t (a TEXT COLLATE NOCASE); INSERT INTO t VALUES ('Ox'), ('OX')");
    expect(await top("ox")).toBe("ox: exact t.a OX|Ox");
  });

  it("reports a table that cannot be read, and searches the others", async () => {
    const view = "CREATE VIEW broken AS SELECT name FROM artists WHERE json(name)";
    const { index, top } = await open("sqlite", `${SHOP} ${view}`);
    expect(await top("Metallica")).toBe("Metallica: exact artists.name Metallica");
    expect(index.gaps()).toContainEqual({ table: "broken", column: "name", finds: "none", reason: expect.any(String) });
  });

  it("reclaims the room of deleted values", async () => {
    const { index, top, write } = await open("sqlite", lots(20), { maxValues: 200 });
    for (let round = 0; round < 20; round++) {
      await write(`UPDATE lots SET name = 'Lot ${round}y' || id`);
      expect(await top(`${round}y7`)).toBe(`${round}y7: partial lots.name Lot ${round}y7`);
    }
    expect(index.gaps()).toEqual([]);
  });

  it("answers look-ups that overlap as it does one at a time", async () => {
    const { top } = await open("sqlite", lots(12_000));
    const numbers = [1, 6000, 12_000];
    const found = await Promise.all(numbers.map((number) => top(`Lot x${number}`)));
    expect(found).toEqual(numbers.map((number) => `Lot x${number}: exact lots.name Lot x${number}`));
  });

  it("refuses a question of too many words", async () => {
    const { index } = await open("sqlite", SHOP);
    await expect(index.lookUp("a ".repeat(251))).rejects.toThrow("over 250 words");
  });

  it("gives spans within any question, and scores from 0 to 1", async () => {
    const { index } = await open("sqlite", SHOP);
    const piece = fc.oneof(fc.string({ unit: "binary", maxLength: 3 }), fc.constantFrom("the", " ", "Ana Berg", "olz"));
    const isSound = async (pieces: string[]) =>
      (await index.lookUp(pieces.join(""))).every(
        ({ start, end, score }) =>
          start >= 0 && start < end && end <= pieces.join("").length && score > 0 && score <= 1,
      );
    await fc.assert(fc.asyncProperty(fc.array(piece), isSound), { seed: 1, numRuns: 300 });
  });
});
