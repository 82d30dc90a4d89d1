import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, expect, it, vi } from "vitest";
import { isTableSource } from "./files.ts";
import { loadTableFiles } from "./index.ts";
import { folderOf, load, tablesIn, workbook } from "./testing/files.ts";

afterEach(() => vi.unstubAllEnvs());

it("knows table files and folders from databases", () => {
  const sources = ["a.csv", "A.TSV.gz", "a.xlsx", "a.xls", "a.ods", folderOf({})];
  const others = ["a.sqlite", "a.parquet", "missing", "postgres://localhost/a.csv"];
  expect([...sources, ...others].filter(isTableSource)).toEqual(sources);
});

it("names a folder's tables apart, and passes over its other files", async () => {
  const rows = [["a"], [1]];
  const { tables, notes } = await load({
    "orders.csv": "a\n1",
    "Orders.tsv.gz": gzipSync("a\n1"),
    "sqlite_master.csv": "a\n1",
    'say "hi"; --.csv': "a\n1",
    "shop.xlsx": workbook(["Orders", "Staff"].map((name) => ({ name, rows }))),
    "stock.xlsx": workbook([{ name: "Sheet1", rows }]),
    "stock.xls": "an older copy",
    "~$shop.xlsx": "a lock",
    "._orders.csv": "\0",
    "README.txt": "Hello",
  });
  const names = ["Orders", "orders_2", 'say "hi"; --', "shop_Orders", "Staff", "_sqlite_master", "stock"];
  expect(tables).toEqual(Object.fromEntries(names.map((name) => [name, rows])));
  expect(notes).toEqual([expect.stringContaining("left out README.txt")]);
});

it.each([
  [{ "a.csv": "a\n1", "b.xls": "" }, /b.xls: .*Save it as .xlsx/s],
  [{ "a.pdf": "" }, "has no CSV"],
  [{ "a.csv": "\n,,\n" }, "holds no table"],
  [{ "a.csv": Buffer.from("a\n\x80", "latin1") }, /a.csv:2: .*--encoding/s],
  [{ "a.csv": "a,".repeat(1901) }, "a.csv:1: this row has more than 1900 columns"],
  [Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`${at}.csv`, "a"])), "more than 500 tables"],
])("refuses a folder, and leaves nothing behind: %#", async (files, message) => {
  const scratch = folderOf({});
  vi.stubEnv("TMPDIR", scratch);
  await expect(load(files)).rejects.toThrow(message);
  expect(readdirSync(scratch)).toEqual([]);
});

it("loads 1,900 columns, and refuses a file past 1 GiB unread", async () => {
  const row = (cell) => Array.from({ length: 1900 }, (_, at) => cell + at).join();
  expect((await load({ "a.csv": `${row("c")}\n${row("")}` })).tables.a[1].at(-1)).toBe(1899);
  const path = join(folderOf({ "a.csv": "" }), "a.csv");
  truncateSync(path, 2 ** 30 + 1);
  await expect(loadTableFiles(path)).rejects.toThrow("more than 1 GiB");
});

it("says what to do when it has nowhere to write", async () => {
  vi.stubEnv("TMPDIR", join(folderOf({}), "missing"));
  await expect(load({ "a.csv": "a" })).rejects.toThrow("Set TMPDIR");
});

it("follows changes, keeps the last good copy, and writes only in private", async () => {
  const folder = folderOf({ "a.csv": "n\n1" });
  const loaded = await loadTableFiles(folder);
  const { ino } = statSync(loaded.path);
  await loaded.refresh();
  expect(statSync(loaded.path).ino).toBe(ino);

  writeFileSync(join(folder, "a.csv"), "n\n22");
  writeFileSync(join(folder, "b.csv"), "m\n3");
  await Promise.all([loaded.refresh(), loaded.refresh()]);
  const changed = { a: [["n"], [22]], b: [["m"], [3]] };
  expect(tablesIn(loaded.path)).toEqual(changed);

  writeFileSync(join(folder, "b.csv"), 'm\n"3');
  for (const _ of [1, 2]) await expect(loaded.refresh()).rejects.toThrow("b.csv:2");
  expect(tablesIn(loaded.path)).toEqual(changed);
  expect(statSync(loaded.path).mode & 0o777).toBe(0o600);
  expect([readdirSync(folder), readdirSync(dirname(loaded.path))]).toEqual([["a.csv", "b.csv"], ["tables.sqlite"]]);

  await loaded.dispose();
  await loaded.refresh();
  expect(existsSync(dirname(loaded.path))).toBe(false);
});

it.each(["", "process.kill(process.pid, 'SIGINT'); setTimeout(() => {}, 9000)"])("cleans up at exit: %j", (ending) => {
  const built = new URL("../../../dist/node/table-files/index.js", import.meta.url);
  const script = `const { loadTableFiles } = await import("${built}");
    console.log((await loadTableFiles(process.argv[1])).path); ${ending}`;
  const args = ["--input-type=module", "--eval", script, folderOf({ "a.csv": "a" })];
  const path = spawnSync(process.execPath, args, { encoding: "utf8" }).stdout.trim();
  expect(path).toMatch(/tables.sqlite$/);
  expect(existsSync(dirname(path))).toBe(false);
});
