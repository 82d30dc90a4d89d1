import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { manualReader, ROOT } from "../testing/manual.ts";
import { workbench } from "../testing/program.ts";

const { folder, path, write, espalier } = workbench();
const read = (name) => readFileSync(path(name), "utf8");
const create = (name, sql) => new Sqlite(path(name)).exec(sql).close();

describe("the tutorial", { timeout: 600_000 }, () => {
  it("prints what it says that each command prints", async () => {
    create("library.sqlite", readFileSync(join(ROOT, "packages/schema/fixtures/library.sql"), "utf8"));
    expect(await manualReader(folder).follow("tutorial.md")).toBeGreaterThan(8);
  });

  it("leaves a parser that takes follow-ups and afterthoughts, and abstains on what is unclear", () => {
    const questions = `Which author has the most books? What is his country?

      Which author has the most books? List the name and birth year.

      What is her country?

      List the ids.

      Which authors are from Sweden? How many books do those authors have?`;
    const files = ["--model", "library/model.safetensors", "--db", "library.sqlite", "--views", "library/views.sql"];
    const { status, json } = espalier(["run", ...files, "--json"], questions);
    expect(json().map(({ answer, reason }) => answer ?? reason)).toEqual([
      [["Jon Lindqvist"]],
      [["Sweden"]],
      [["Jon Lindqvist", 1948]],
      '"her" has no antecedent',
      expect.stringMatching(/^"id" may mean/),
      [["Jon Lindqvist"], ["Elsa Nyberg"]],
      [[4]],
    ]);
    expect(status).toBe(0);
  });
});

describe("init", { timeout: 600_000 }, () => {
  const OUTWEIGHS = `(lambda $0 e (and (pet $0) (exists $1 (and (pet_name $1 "Tom") (> (pet_grams $0) (pet_grams $1))))))`;

  it("keeps the user's files and edits when it runs again on a changed schema", () => {
    create(
      "pets.sqlite",
      "CREATE TABLE pets (name TEXT, kg REAL); INSERT INTO pets VALUES ('Rex', 30), ('Tom', 4), ('Moss', 45)",
    );
    const synonyms = write("my-synonyms.tsv", "critter\tpet\nthe old boy\tRex\nhue\tcolour\n");
    write("my-examples.tsv", `what hues are there\t(show colour)\nwho outweighs Tom\t${OUTWEIGHS}\n`);
    write(
      "my-views.sql",
      "-- reads: grams\nCREATE TEMP VIEW pet_grams (pet, number) AS SELECT rowid, 1000 * kg FROM main.pets",
    );
    write("views.sql", "-- edited");
    const { status, stderr, json } = espalier(["init", "pets.sqlite", "--out", ".", "--examples", "100", "--json"]);

    expect([status, json()[0].tables]).toEqual([0, 1]);
    expect(stderr).toMatch(/my-synonyms.tsv:3: "colour" is no table.*my-examples.tsv:1: .*left out.*was edited/s);
    expect(read(synonyms)).toContain("hue\tcolour");
    expect(read("views.edited-1.sql")).toBe("-- edited");
    for (const line of ["critter\tpet\ttable", 'the old boy\t"rex":value', "gram\tgram\tmeasure"]) {
      expect(read("entities.tsv")).toContain(line);
    }
  });

  it("has taught the user's lambda calculus, which holds for other values too", () => {
    const files = ["--model", "model.safetensors", "--db", "pets.sqlite", "--views", "views.sql"];
    const { json } = espalier(["run", ...files, "--json"], "Who outweighs Tom?\nWho outweighs rex?");
    expect(json().map(({ answer, reason }) => answer?.flat().sort() ?? reason)).toEqual([["Moss", "Rex"], ["Moss"]]);
  });

  it("names the file and line of a fault in the user's views, and writes nothing", () => {
    create("one.sqlite", "CREATE TABLE pets (name TEXT)");
    write("my-views.sql", "\nCREATE TEMP VIEW gone AS SELECT lost FROM pets;");
    const before = existsSync(path("views.sql")) && read("views.sql");
    expect(espalier(["init", "one.sqlite", "--out", "."])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^my-views.sql:2: no such column: lost/),
    });
    expect(existsSync(path("views.sql")) && read("views.sql")).toBe(before);
  });

  it("refuses a file that is no database", () => {
    const { status, stderr } = espalier(["init", write("notes.txt", "plain text, ".repeat(20)), "--out", "never"]);
    expect([status, existsSync(path("never"))]).toEqual([2, false]);
    expect(stderr).toMatch(/notes.txt: file is not a database/);
  });
});
