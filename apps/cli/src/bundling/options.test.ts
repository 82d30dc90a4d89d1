import { spawnSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile } from "esbuild";
import { beforeAll, expect, it } from "vitest";
import { workbench } from "../testing/program.ts";
import { OPTIONS } from "./options.ts";

const { folder, path, write } = workbench();
const own = (name: string) => realpathSync(join(import.meta.dirname, "../../node_modules", name));
const SERVER = process.env.ESPALIER_TEST_POSTGRES;
const run = (location: string, NODE_PATH = "") =>
  spawnSync(process.execPath, ["main.js", location], {
    cwd: folder,
    env: { ...process.env, NODE_PATH },
    encoding: "utf8",
  });
let outputs: Metafile["outputs"];

beforeAll(async () => {
  write("package.json", '{ "type": "module" }');
  write("a.csv", "x\n1\n");
  write("a.duckdb", "");
  write(
    "program.js",
    `import { connect } from ${JSON.stringify(own("@espalier/schema/dist/node/index.js"))};
     const ask = (connection) => connection.rows("SELECT 6 * 7").finally(connection.close);
     console.log(await connect(process.argv[2]).then(ask).then(JSON.stringify, String));`,
  );
  const entryPoints = { main: path("program.js"), "schema/worker": own("@espalier/schema/dist/node/sqlite/worker.js") };
  ({ outputs } = (await build({ ...OPTIONS, entryPoints, outdir: folder, metafile: true })).metafile);
  mkdirSync(path("node_modules"));
  symlinkSync(own("better-sqlite3"), path("node_modules/better-sqlite3"));
});

it("loads no engine's library at the start", () => {
  const loadedWith = (file: string): string[] => [
    ...Object.keys(outputs[file].inputs),
    ...outputs[file].imports.flatMap(({ kind, path, external }) =>
      kind === "import-statement" && !external ? loadedWith(path) : [],
    ),
  ];
  const main = Object.keys(outputs).find((file) => file.endsWith("/main.js")) as string;
  expect(loadedWith(main).filter((file) => /node_modules\/pg\/|duckdb\/library/.test(file))).toEqual([]);
});

it("reads a table file from a bundle", () => {
  expect(run("a.csv").stdout).toBe("[[42]]\n");
});

it.runIf(SERVER)("reaches PostgreSQL from a bundle", () => {
  expect(run(SERVER as string).stdout).toBe("[[42]]\n");
});

it("uses DuckDB where it is installed, and otherwise says how to get it", () => {
  expect(run("a.duckdb").stdout).toMatch(/is not installed.\n {2}Run "npm install @duckdb\/node-api"/);
  expect(run("a.duckdb", join(own("@duckdb/node-api"), "../..")).stdout).toContain("DuckDB cannot open this file");
});
