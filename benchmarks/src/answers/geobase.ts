import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

type Cell = string | number;
type Rows = Cell[][];

const MAJOR = { cityPopulation: 150_000, riverLength: 750, lakeArea: 5000 };

const keyOf = (name: Cell) => String(name).replaceAll(".", "").replaceAll(" ", "_");

/** The Prolog facts, which become JSON once their quotes and bare words are changed. */
function readFacts(path: string): (predicate: string) => Rows {
  const lines = readFileSync(path, "utf8").split("\n");
  return (predicate) =>
    lines
      .filter((line) => line.startsWith(`${predicate}('`))
      .map((line) =>
        JSON.parse(`[${line.slice(predicate.length + 1, line.lastIndexOf(")")).replaceAll("'", '"')}]`).flat(),
      );
}

/** Geobase as the rows of each predicate of the lambda forms, with the constants' own keys. */
export function geobaseFacts(data: string): Record<string, Rows> {
  const read = readFacts(join(data, "logical-forms/geobase/geobase.pl"));
  const facts: Record<string, Rows> = {};
  const add = (predicate: string, ...row: Cell[]) => {
    facts[predicate] ??= [];
    facts[predicate].push(row);
  };
  const thing = (kind: string, key: string, name: Cell, states: readonly Cell[], measures: Record<string, Cell>) => {
    add(kind, key);
    add("name", key, name);
    add("named", key, keyOf(name));
    for (const place of key === "usa" ? [] : ["usa", ...states]) add("loc", key, keyOf(place));
    for (const [measure, value] of Object.entries(measures)) add(measure, key, value);
  };
  const region = (population: Cell, area: Cell) => ({ population, area, size: area, density: +population / +area });

  for (const [name, population, area] of read("country")) thing("country", "usa", name, [], region(population, area));
  for (const [name, code, capital, population, area] of read("state")) {
    thing("state", keyOf(name), name, [], region(population, area));
    thing("capital_1", `${keyOf(capital)}_${code}`, capital, [name], {});
    for (const predicate of ["capital_2", "capital2"]) add(predicate, keyOf(name), `${keyOf(capital)}_${code}`);
  }
  for (const [state, code, name, population] of read("city")) {
    const key = `${keyOf(name)}_${code}`;
    thing("city", key, name, [state], { population, size: population });
    add("town", key);
    if (+population > MAJOR.cityPopulation) add("major", key);
  }
  for (const [name, length, ...states] of read("river")) {
    thing("river", `${keyOf(name)}_river`, name, states, { len: length, size: length });
    if (+length > MAJOR.riverLength) add("major", `${keyOf(name)}_river`);
  }
  for (const [name, area, ...states] of read("lake")) {
    thing("lake", `lake_${keyOf(name)}`, name, states, { area, size: area });
    if (+area > MAJOR.lakeArea) add("major", `lake_${keyOf(name)}`);
  }
  for (const [state, , name, elevation] of read("mountain")) {
    thing("mountain", `mount_${keyOf(name)}`, `mount ${name}`, [state], { elevation });
  }
  for (const [state, , ...neighbours] of read("border")) {
    for (const neighbour of neighbours) add("next_to", keyOf(state), keyOf(neighbour));
  }
  for (const [state, code, high, highest, low, lowest] of read("highlow")) {
    // A river or an ocean is the lowest point of several states, each at its own elevation.
    const lowKey = /river|ocean|gulf|lake/.test(String(low)) ? `${keyOf(low)}_${code}` : keyOf(low);
    thing("place", keyOf(high), high, [state], { elevation: highest });
    thing("place", lowKey, low, [state], { elevation: lowest });
    add("high_point", keyOf(state), keyOf(high));
  }
  return facts;
}

/** Writes a table for each predicate, and views that name each type of constant. */
export function writeGeobase(facts: Record<string, Rows>, folder: string): { database: string; views: string } {
  const [database, views] = [join(folder, "geobase.sqlite"), join(folder, "geobase-views.sql")];
  rmSync(database, { force: true });
  const sqlite = new Sqlite(database);
  sqlite.transaction(() => {
    for (const [table, rows] of Object.entries(facts)) {
      const columns = ["thing", "value"].slice(0, rows[0].length);
      sqlite.exec(`CREATE TABLE ${table} (${columns}, UNIQUE (${columns}))`);
      const insert = sqlite.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${columns.map(() => "?")})`);
      for (const row of rows) insert.run(row);
    }
  })();
  sqlite.close();
  const types = { s: "state", r: "river", c: "(SELECT * FROM city UNION SELECT * FROM capital_1)" };
  const statements = Object.entries(types).map(
    ([type, things]) => `CREATE TEMP VIEW ${type}_name AS SELECT thing, value FROM name WHERE thing IN ${things};\n`,
  );
  const worded = Object.entries({ loc: "{1} is in {2}", len: "length", major: "{1} is major" }).map(
    ([name, wording]) => `-- reads: ${wording}\nCREATE TEMP VIEW ${name} AS SELECT * FROM main.${name};\n`,
  );
  writeFileSync(views, [...statements, ...worded].join(""));
  return { database, views };
}
