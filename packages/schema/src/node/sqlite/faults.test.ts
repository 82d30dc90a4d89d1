import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { chmodSync, copyFileSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { connectHere, counting, refusal, scratchFolder } from "../../testing/engines.ts";
import { connect } from "../connect.ts";
import { openReadOnly } from "./file.ts";
import { type DatabaseOptions, openDatabase } from "./open.ts";

const ONE_ROW = "CREATE TABLE t (x); INSERT INTO t VALUES ('old')";
const WAL = "PRAGMA journal_mode = WAL";

function create(sql: string): string {
  const path = join(scratchFolder(), "a #1?.sqlite");
  new Sqlite(path).exec(sql).close();
  return path;
}

async function openHere(path: string, options?: DatabaseOptions) {
  const database = await openDatabase(path, options);
  onTestFinished(() => database.close());
  return { database, select: (sql: string) => database.rows({ sql, parameters: {} }) };
}

describe("a query process that ends", () => {
  it("costs one query when it runs out of memory", async () => {
    const { select } = await openHere(create(ONE_ROW), { timeLimitMs: 100_000 });
    const huge = Array.from({ length: 12 }, (_, index) => `hex(zeroblob(2e8 + ${index}))`);
    const [greedy, next] = [select(`SELECT ${huge}`), select("SELECT x FROM t")];
    await expect(greedy).rejects.toMatchObject(refusal(/1024 MB of memory/));
    expect(await next).toEqual([["old"]]);
  });

  it("costs one query when it is killed at work, and none when it was idle", async () => {
    let child: ChildProcess;
    const onStart = (message: unknown) => {
      child = (message as { process: ChildProcess }).process;
    };
    subscribe("child_process", onStart);
    onTestFinished(() => void unsubscribe("child_process", onStart));
    const kill = () => {
      child.kill("SIGKILL");
      return once(child, "exit");
    };
    const connection = await connectHere(create(ONE_ROW), { timeLimitMs: 100_000 });
    const endless = connection.rows(`${counting()} SELECT count(*) FROM n`);
    await Promise.all([expect(endless).rejects.toMatchObject(refusal(/process was ended/)), sleep(100).then(kill)]);
    expect(await connection.rows("SELECT x FROM t")).toEqual([["old"]]);
    await kill();
    expect(await connection.rows("SELECT x FROM t")).toEqual([["old"]]);
  });
});

describe.for(["", WAL])("a file that is replaced (%s)", (mode) => {
  it.for([renameSync, copyFileSync])("is read anew by every process, after %o", async (replace) => {
    const path = create(`${mode}; ${ONE_ROW}`);
    writeFileSync(`${path}.sql`, "CREATE VIEW v AS SELECT * FROM t");
    const { database, select } = await openHere(path, { views: `${path}.sql`, processes: 3 });
    const askAll = async () => (await Promise.all([1, 2, 3].map(() => select("SELECT x FROM v")))).flat(2);
    expect(await askAll()).toEqual(["old", "old", "old"]);
    const before = await database.version();

    // It has the same size and the same counters of changes, which is all that SQLite looks at.
    replace(create(`${mode}; CREATE TABLE t (x, y); INSERT INTO t VALUES ('new', 1)`), path);
    expect(await database.version()).not.toBe(before);
    expect(database.catalog.get("v", 2).columns).toEqual(["x", "y"]);
    expect(await askAll()).toEqual(["new", "new", "new"]);
  });
});

it("answers again once a missing or half-written file is whole", async () => {
  const path = create(ONE_ROW);
  const { select } = await openHere(path);
  truncateSync(path, 4096);
  await expect(select("SELECT x FROM t")).rejects.toMatchObject(refusal(/damaged or cut short/));
  rmSync(path);
  await expect(select("SELECT x FROM t")).rejects.toMatchObject(refusal(/no such file/));
  copyFileSync(create(ONE_ROW), path);
  expect(await select("SELECT x FROM t")).toEqual([["old"]]);
});

it("sees what a writer has only logged, and keeps its catalog while the tables stay", async () => {
  const path = create(`${WAL}; ${ONE_ROW}`);
  const { database, select } = await openHere(path);
  const [before, catalog] = [await database.version(), database.catalog];
  expect(await database.version()).toBe(before);
  const writer = new Sqlite(path).exec("UPDATE t SET x = 'new'");
  onTestFinished(() => void writer.close());
  expect(await database.version()).not.toBe(before);
  expect(database.catalog).toBe(catalog);
  expect(await select("SELECT x FROM t")).toEqual([["new"]]);
});

it("waits a little for a lock, and then says that it is locked", async () => {
  const path = create(ONE_ROW);
  const connection = await connectHere(path);
  const writer = new Sqlite(path).exec("BEGIN EXCLUSIVE");
  const attempts = [connection.rows("SELECT x FROM t"), connection.tables(), connect(path), openDatabase(path)];
  await Promise.all(
    attempts.map((attempt) => expect(attempt).rejects.toMatchObject(refusal(/has locked this database/))),
  );
  const waiting = connection.rows("SELECT x FROM t");
  await sleep(200);
  writer.exec("UPDATE t SET x = 'new'; COMMIT").close();
  expect(await waiting).toEqual([["new"]]);
});

describe("a database in WAL mode, in a read-only folder", () => {
  function forbidWriting(path: string) {
    // Permissions do not stop root. But SQLite follows no link to its shared memory, and fails in the same way.
    if (process.getuid?.() === 0) symlinkSync("nowhere", `${path}-shm`);
    chmodSync(dirname(path), 0o555);
    onTestFinished(() => chmodSync(dirname(path), 0o755));
  }

  it("is read, and read again when it changes", async () => {
    const path = create(`${WAL}; ${ONE_ROW}`);
    forbidWriting(path);
    expect(openReadOnly(path).prepare("SELECT x FROM t").pluck().get()).toBe("old");
    const connection = await connectHere(path);
    expect(await connection.rows("SELECT x FROM t")).toEqual([["old"]]);
    copyFileSync(create(`${WAL}; ${ONE_ROW.replace("old", "new")}`), path);
    expect(await connection.rows("SELECT x FROM t")).toEqual([["new"]]);
  });

  it("is refused when its log holds changes that would be missed", async () => {
    const [original, path] = [create(`${WAL}; ${ONE_ROW}`), join(scratchFolder(), "copy.sqlite")];
    const writer = new Sqlite(original).exec("UPDATE t SET x = 'new'");
    for (const suffix of ["", "-wal"]) copyFileSync(original + suffix, path + suffix);
    writer.close();
    forbidWriting(path);
    await expect(connect(path)).rejects.toMatchObject(refusal(/copy.sqlite: this database is in WAL mode/));
  });
});
