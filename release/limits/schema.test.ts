import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { espalier, path, refused, script, times, works } from "./harness.ts";

function create(name: string, sql: string): string {
  new Sqlite(path(name)).exec(`PRAGMA synchronous = OFF; BEGIN; ${sql}; COMMIT`).close();
  return name;
}

/** A made-up word for each number. */
const word = (at: number) => `${[...String(at)].map((digit) => "bdfgklmnpv"[Number(digit)]).join("o")}ux`;

/** Asks with the views that `init` writes, and no training. Gives the rows, or the reason for abstaining. */
async function ask(db: string, request: string) {
  const source = `
    import { writeFileSync } from "node:fs";
    import { notationFrom } from "@espalier/lf";
    import { viewsOf } from "@espalier/schema";
    import { readSchema } from "@espalier/schema/node";
    import { Expander } from "@espalier/schema/requests";
    import { answer } from "@espalier/sql";
    import { openDatabase } from "@espalier/sql/node";
    writeFileSync("views.sql", viewsOf(readSchema("${db}")).map(({ sql }) => sql).join("\\n"));
    const database = await openDatabase("${db}", { views: "views.sql" });
    const form = notationFrom({ name: "lambda" }).read(${JSON.stringify(request)});
    const rows = new Expander(database).expand(form).then(async (expanded) => (await answer(expanded, database)).rows);
    console.log(JSON.stringify(await rows.catch(({ problem }) => problem)));
    await database.close();`;
  return (await works(script(source))).json()[0];
}

describe("5,000 columns in all", () => {
  const wide = (tables: number) => {
    const columns = times(100, (at) => `${word(at)} ${at % 10 === 0 ? "TEXT" : "INTEGER"}`);
    const table = (at: number) => `
      CREATE TABLE ${word(1000 + at)} (${columns});
      INSERT INTO ${word(1000 + at)} VALUES (${times(100, (column) => (column % 10 === 0 ? `'lot ${at}x${column}'` : column + 2))})`;
    return create(`${tables}.sqlite`, times(tables, table).join(";"));
  };

  it("makes a parser for 5,000 that answers", async () => {
    const db = wide(50);
    const args = ["init", db, "--out", "wide", "--examples", "3000", "--threads", "1"];
    await works(espalier(args, { megabytes: 1024, seconds: 90 }));
    const files = ["--model", "wide/model.safetensors", "--db", db, "--views", "wide/views.sql"];
    const input = `What is the ${word(7)} of lot 49x10?`;
    const [turn] = (await works(espalier(["run", ...files, "--json"], { input, seconds: 20 }))).json();
    expect(turn.answer).toEqual([[9]]);
  });

  it("refuses 100,000", () => refused(espalier(["init", wide(1000), "--out", "never"]), "has 100000 columns"));
});

describe("1,000 values of a column", () => {
  const priced = (numbers: number, texts: number) =>
    create(
      `lots-${numbers}.sqlite`,
      `CREATE TABLE lots (price TEXT);
       WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${numbers + texts})
       INSERT INTO lots SELECT iif(i <= ${numbers}, 5, 'on request') FROM n`,
    );

  it("heeds the texts among the first 1,000", async () => {
    expect(await ask(priced(800, 200), "(show (avg price))")).toBe('no "price" can be used in this way.');
  });

  it("takes 200,000 later texts for no number, and not for 0", async () => {
    expect(await ask(priced(1000, 200_000), "(show (avg price))")).toEqual([[5]]);
  });
});

describe("the size of a request", () => {
  const link = (at: number) => (at > 0 ? `, ${word(at - 1)}_id REFERENCES ${word(at - 1)}` : "");
  const table = (at: number) => `
    CREATE TABLE ${word(at)} (id INTEGER PRIMARY KEY ${link(at)});
    INSERT INTO ${word(at)} VALUES (1 ${at > 0 ? ", 1" : ""})`;
  const db = create("chain.sqlite", times(300, table).join(";"));
  const among = (keys: number) => `(and (show (count ${word(0)})) (= id (or ${times(keys, (at) => at).join(" ")})))`;
  const joining = (tables: number) => `(and (show (count ${word(0)})) (of ${word(tables - 1)}))`;
  const totals = (count: number) => `(and ${times(count, (at) => `(show (count ${word(at)}))`).join(" ")})`;

  it("answers one of 200 parts", async () => expect(await ask(db, among(193))).toEqual([[1]]));

  it("abstains on 4,000 parts", async () => expect(await ask(db, among(4000))).toContain("over 200 parts"));

  it("answers one of 100 variables", async () => expect(await ask(db, totals(10))).toEqual([times(10, () => 1)]));

  it("answers a chain of 20 tables", async () => expect(await ask(db, joining(20))).toEqual([[1]]));

  it("abstains on a chain of 300", async () => expect(await ask(db, joining(300))).toContain("too many tables"));
});
