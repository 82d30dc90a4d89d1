import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { openPipeline } from "../open.ts";
import { init } from "./index.ts";

const root = mkdtempSync(join(tmpdir(), "espalier-init-"));
const [db, out] = [join(root, "shop.sqlite"), join(root, "shop")];
const CUSTOMERS = [
  ["Ottoline Brandywick", "obw@larkspur.example", "Sweden", 918273.645, "1931-07-19", "hunter2secret"],
  ["Perpetua Ashgrove", "pash@marlowe.example", "Sweden", 564738.291, "1932-08-21", "swordfish77"],
  ["Casimir Thistlewood", "cthistle@quill.example", "Tuvalu", 192837.465, "1933-09-23", "opensesame9"],
];
const warnings = [];

function createShop(path, customers) {
  const sqlite = new Sqlite(path).exec(
    "CREATE TABLE customers (name TEXT, email TEXT, country TEXT, balance REAL, joined DATE, password TEXT)",
  );
  for (const customer of customers) sqlite.prepare("INSERT INTO customers VALUES (?, ?, ?, ?, ?, ?)").run(customer);
  sqlite.close();
}

/** A copy of the database and its folder, for one test to change. */
function copied(name) {
  const folder = join(root, name);
  cpSync(out, folder, { recursive: true });
  cpSync(db, join(folder, "shop.sqlite"));
  const names = {
    db: "shop.sqlite",
    model: "model.safetensors",
    views: "views.sql",
    lessons: "model.corrections.jsonl",
  };
  return { folder, ...Object.fromEntries(Object.entries(names).map(([key, file]) => [key, join(folder, file)])) };
}

async function opened(files) {
  const pipeline = await openPipeline(files);
  onTestFinished(() => pipeline.close());
  return { pipeline, ask: async (text) => (await pipeline.ask(text))[0].answer?.flat() };
}

/** The arguments of a Node process that runs `script` with `pipeline` open. */
const program = ({ model }, script, before = "") => [
  "--input-type=module",
  "--eval",
  `import { openPipeline } from "@espalier/pipeline/node"; ${before};
   const pipeline = await openPipeline(${JSON.stringify({ model })}); ${script}; process.exit()`,
];
const HERE = { cwd: import.meta.dirname };
const run = async (args) => (await promisify(execFile)(process.execPath, args, HERE)).stdout.trim();

beforeAll(async () => {
  createShop(db, CUSTOMERS);
  await init({ db, out, examples: 2000, threads: 1, onWarning: (message) => warnings.push(message) });
  chmodSync(root, 0o755);
}, 300_000);
afterAll(() => rmSync(root, { recursive: true }));

it("writes no cell's value into any file", () => {
  const bytes = readdirSync(out)
    .map((name) => readFileSync(join(out, name), "latin1").toLowerCase())
    .join();
  const pieces = CUSTOMERS.flat().flatMap((cell) =>
    String(cell)
      .toLowerCase()
      .match(/[a-z\d-]{6,}/g),
  );
  // What the model does hold shows that its text can be searched.
  expect(readFileSync(join(out, "model.safetensors"), "latin1")).toContain("How many customers");
  expect([...pieces, "swedish"].filter((piece) => piece !== "example" && bytes.includes(piece))).toEqual([]);
});

it("knows values all the same, by their other names too", async () => {
  const { ask } = await opened(copied("values"));
  expect(await ask("How many Swedish customers are there?")).toEqual([2]);
  expect(await ask("What is the email of casimir?")).toEqual(["cthistle@quill.example"]);
});

it("says which secrets it left out, and shows them for no question or form", async () => {
  const { pipeline, ask } = await opened(copied("secrets"));
  expect(warnings).toEqual([expect.stringContaining("customers.password")]);
  expect(readFileSync(join(out, "views.sql"), "utf8")).not.toContain("password");
  expect(await ask("List the passwords of the customers.")).toBeUndefined();
  const dialogue = pipeline.dialogue();
  const turns = await dialogue.ask("Which customer has swordfish7?");
  const everyColumn = "(exists $1 (exists $2 (exists $3 (exists $4 (exists $5 (customers $1 $2 $3 $4 $5 $0))))))";
  turns.push((await dialogue.amend(`(lambda $0 e ${everyColumn})`)).turn);
  expect(JSON.stringify(turns)).not.toContain("swordfish77");
});

it("answers only from the new database, as soon as the file is replaced", async () => {
  const files = copied("replaced");
  const { ask } = await opened(files);
  const questions = [
    "How many customers are from Sweden?",
    "How many Danish customers are there?",
    "What is the email of casimir?",
  ];
  const answers = () => Promise.all(questions.map(ask));
  expect(await answers()).toEqual([[2], undefined, ["cthistle@quill.example"]]);
  createShop(`${files.db}.new`, [
    ["Casimir Vane", "vane@new.example", "SWEDEN", 1, "2020-01-01", ""],
    ["Ida Holm", "holm@new.example", "Denmark", 2, "2020-01-01", ""],
  ]);
  renameSync(`${files.db}.new`, files.db);
  expect(await answers()).toEqual([[1], [1], ["vane@new.example"]]);
});

describe("corrections", { timeout: 300_000 }, () => {
  const LESSON = { utterance: "How many patrons are there?", form: "(show (count customer))" };
  const knows = (pipeline) => pipeline.parser.examples.at(-1).utterance === LESSON.utterance;

  it("are all kept when two processes save at once, after a third was killed with the lock", async () => {
    const files = copied("shared");
    const lock = `(await import("proper-lockfile")).lock(${JSON.stringify(files.lessons)}, { realpath: false })`;
    const holder = spawn(process.execPath, program(files, `await ${lock}; process.kill(process.pid, "SIGKILL")`), HERE);
    await once(holder, "exit");
    expect(readdirSync(files.folder)).toContain("model.corrections.jsonl.lock");

    const save = (name) =>
      `for (let at = 0; at < 20; at++) await pipeline.correct({ utterance: "count ${name} " + at, form: "${LESSON.form}" })`;
    await Promise.all(["one", "other"].map((name) => run(program(files, save(name)))));
    const lines = readFileSync(files.lessons, "utf8").trimEnd().split("\n");
    expect(new Set(lines.map((line) => JSON.parse(line).utterance)).size).toBe(40);
  });

  it("are added to a file that an editor saved as UTF-16, with no last line break", async () => {
    const files = copied("edited");
    const script = `writeFileSync(pipeline.correctionsPath, "\\ufeff" + JSON.stringify(lesson), "utf16le"); await pipeline.correct(lesson)`;
    await run(
      program(files, script, `import { writeFileSync } from "node:fs"; const lesson = ${JSON.stringify(LESSON)}`),
    );
    expect(readFileSync(files.lessons, "utf8")).toBe(`${JSON.stringify(LESSON)}\n`.repeat(2));
  });

  it("reach a pipeline that is already open in another process", async () => {
    const files = copied("watched");
    const { pipeline, ask } = await opened(files);
    await run(program(files, `await pipeline.correct(${JSON.stringify(LESSON)})`));
    await vi.waitUntil(() => knows(pipeline), { timeout: 280_000, interval: 200 });
    expect(await ask(LESSON.utterance)).toEqual([3]);
  });

  it.skipIf(process.platform === "win32")("are learned in a read-only folder, where no more can be saved", async () => {
    const files = copied("read-only");
    writeFileSync(files.lessons, `${JSON.stringify(LESSON)}\n`);
    chmodSync(files.folder, 0o555);
    onTestFinished(() => chmodSync(files.folder, 0o755));
    const script = `console.log(pipeline.parser.examples.at(-1).utterance);
      await pipeline.correct(${JSON.stringify(LESSON)}).catch((error) => console.log(error.message))`;
    // Nothing is read-only to root.
    const printed = await run(program(files, script, "if (process.getuid() === 0) process.setuid(65534)"));
    expect(printed).toMatch(
      /^How many patrons.*corrections.jsonl: the correction was not saved, since this is read-only/s,
    );
  });
});
