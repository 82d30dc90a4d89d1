import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { Conversation } from "../shipped/conversation.ts";
import { init, openInterpreter } from "./index.ts";

const root = mkdtempSync(join(tmpdir(), "espalier-init-"));
const original = join(root, "original");
const CUSTOMERS = [
  ["Ottoline Brandywick", "obw@larkspur.example", "Sweden", 918273.645, "1931-07-19", "hunter2secret"],
  ["Perpetua Ashgrove", "pash@marlowe.example", "Sweden", 564738.291, "1932-08-21", "swordfish77"],
  ["Casimir Thistlewood", "cthistle@quill.example", "Tuvalu", 192837.465, "1933-09-23", "opensesame9"],
];
const LESSON = { utterance: "What is the zorp?", form: "(query (show (count customers)))" };
let made;

function createShop(path, customers) {
  const sqlite = new Sqlite(path).exec(
    "CREATE TABLE customers (name TEXT, email TEXT, country TEXT, balance REAL, joined DATE, password TEXT)",
  );
  for (const customer of customers) sqlite.prepare("INSERT INTO customers VALUES (?, ?, ?, ?, ?, ?)").run(customer);
  sqlite.close();
}

/** A copy of the database and its folder, for one test to change. */
function copied(name) {
  cpSync(original, join(root, name), { recursive: true });
  const [db, folder] = [join(root, name, "shop.sqlite"), join(root, name, "shop")];
  return { db, folder, lessons: join(folder, "model.corrections.jsonl"), examples: join(folder, "my-examples.tsv") };
}

async function opened(location, options = {}) {
  const warnings = [];
  const interpreter = await openInterpreter(location, { ...options, onWarning: (message) => warnings.push(message) });
  onTestFinished(() => interpreter.close());
  return { interpreter, warnings, ask: async (text) => (await new Conversation(interpreter).ask(text)).answer?.flat() };
}

/** The arguments of a Node process that runs `script` with `interpreter` open. */
const program = (folder, script, before = "") => [
  "--input-type=module",
  "--eval",
  `import { openInterpreter } from "@espalier/dialogue/node"; ${before};
   const interpreter = await openInterpreter(${JSON.stringify(folder)}); ${script}; await interpreter.close()`,
];
const HERE = { cwd: import.meta.dirname };
const run = async (args) => (await promisify(execFile)(process.execPath, args, HERE)).stdout.trim();

vi.setConfig({ testTimeout: 60_000 });
beforeAll(async () => {
  mkdirSync(original);
  createShop(join(original, "shop.sqlite"), CUSTOMERS);
  made = await init({ db: join(original, "shop.sqlite"), out: join(original, "shop") });
  for (const folder of [root, original]) chmodSync(folder, 0o755);
}, 60_000);
afterAll(() => rmSync(root, { recursive: true }));

describe("init", () => {
  it("writes no cell's value into any file", () => {
    const folder = join(original, "shop");
    const bytes = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "latin1").toLowerCase())
      .join();
    const pieces = CUSTOMERS.flat().flatMap((cell) =>
      String(cell)
        .toLowerCase()
        .match(/[a-z\d-]{6,}/g),
    );
    expect(bytes).toContain("balance");
    expect(pieces.filter((piece) => piece !== "example" && bytes.includes(piece))).toEqual([]);
  });

  it("says which secrets it hid, and shows them for no question or tree", async () => {
    const { interpreter, ask } = await opened(copied("secrets").folder);
    expect(made.hidden).toEqual(["customers.password"]);
    expect((await ask("List the passwords of the customers.")) ?? []).not.toContain("swordfish77");
    const lesson = { utterance: "tell all", form: "(query (show customers.password))" };
    await expect(interpreter.teach(lesson)).rejects.toMatchObject({ name: "InputError" });
  });

  it("keeps edits, and lessons that were taught before there was a folder", async () => {
    const { db, folder } = copied("again");
    await (await opened(db)).interpreter.teach(LESSON);
    const description = join(folder, "description.yaml");
    writeFileSync(description, readFileSync(description, "utf8").replace("name: customer\n", "name: patron # ours\n"));
    new Sqlite(db).exec("CREATE TABLE stores (city TEXT)").close();
    expect(await init({ db: folder, out: folder })).toMatchObject({ tables: 2, examples: 0 });
    expect(readFileSync(description, "utf8")).toMatch(/name: patron # ours.*stores:/s);
    expect(readdirSync(folder).join()).not.toContain("edited");
    expect(await init({ db, out: `${folder}-2` })).toMatchObject({ examples: 1 });
  });
});

it("answers only from the new database, as soon as the file is replaced", async () => {
  const { db, folder } = copied("replaced");
  const { ask } = await opened(folder);
  expect(await ask("How many customers are there?")).toEqual([3]);
  createShop(`${db}.new`, CUSTOMERS.slice(2));
  renameSync(`${db}.new`, db);
  expect(await ask("How many customers are there?")).toEqual([1]);
});

describe("lessons", () => {
  it("may be SQL, a tree or other words, and one that is outdated is left out with its line", async () => {
    const { folder, examples } = copied("written");
    const lines = [
      "the zorp\tSELECT name FROM customers WHERE country = 'Tuvalu'",
      "the blib\t(query (show (min customers.balance)))",
      "the quon\tHow many customers are there?",
      "the hue\t(query (show customers.colour))",
      `${"word ".repeat(200)}\t${LESSON.form}`,
    ];
    writeFileSync(examples, lines.join("\n"));
    const { ask, warnings } = await opened(folder);
    expect([await ask("the zorp"), await ask("The blib?"), await ask("the quon")]).toEqual([
      ["Casimir Thistlewood"],
      [192837.465],
      [3],
    ]);
    expect(warnings).toEqual([expect.stringMatching(/tsv:4: .*colour/), expect.stringMatching(/tsv:5: .*longer than/)]);
  });

  it("take effect at once, and are undone by deleting their line", async () => {
    const { folder, lessons } = copied("undone");
    const { interpreter, ask } = await opened(folder);
    await interpreter.teach(LESSON);
    expect(await ask(LESSON.utterance)).toEqual([3]);
    writeFileSync(lessons, "");
    await vi.waitUntil(() => interpreter.lessons.length === 0, { timeout: 10_000 });
  });

  it("are all kept when two processes save at once, after a third was killed with the lock", async () => {
    const { folder, lessons } = copied("shared");
    const die = `import { withLock } from "@espalier/io/node"; await withLock(${JSON.stringify(lessons)}, () => process.kill(process.pid, "SIGKILL"))`;
    await once(spawn(process.execPath, ["--input-type=module", "--eval", die], HERE), "exit");
    expect(readdirSync(folder)).toContain("model.corrections.jsonl.lock");

    const { interpreter } = await opened(folder);
    const save = (name) =>
      `for (let at = 0; at < 20; at++) await interpreter.teach({ utterance: "count ${name} " + at, form: "${LESSON.form}" })`;
    await Promise.all(["one", "other"].map((name) => run(program(folder, save(name)))));
    await vi.waitUntil(() => interpreter.lessons.length === 40, { timeout: 10_000 });
  });

  it("are added to a file that an editor saved as UTF-16, with no last line break", async () => {
    const { folder, lessons } = copied("edited");
    writeFileSync(lessons, `\ufeff${JSON.stringify(LESSON)}`, "utf16le");
    await (await opened(folder)).interpreter.teach(LESSON);
    expect(readFileSync(lessons, "utf8")).toBe(`${JSON.stringify(LESSON)}\n`.repeat(2));
  });

  it.skipIf(process.platform === "win32")("hold in a read-only folder, where no more can be saved", async () => {
    const { folder, lessons } = copied("read-only");
    appendFileSync(lessons, `${JSON.stringify(LESSON)}\n`);
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
    const script = `console.log(interpreter.lessons[0].utterance);
      await interpreter.teach(${JSON.stringify(LESSON)}).catch((error) => console.log(error.message))`;
    // Nothing is read-only to root.
    const printed = await run(program(folder, script, "if (process.getuid() === 0) process.setuid(65534)"));
    expect(printed).toMatch(/^What is the zorp.*corrections.jsonl: this was not saved, since the file is read-only/s);
  });
});
