import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import Sqlite from "better-sqlite3";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { createOn, ENGINES } from "../../../../packages/schema/src/testing/engines.ts";
import { ROOT } from "../testing/manual.ts";
import { PROGRAM, workbench } from "../testing/program.ts";

const { folder, path, write, espalier } = workbench();
const DB = "library.sqlite";

vi.setConfig({ testTimeout: 120_000 });
beforeAll(() => {
  new Sqlite(path(DB)).exec(readFileSync(join(ROOT, "packages/schema/fixtures/library.sql"), "utf8")).close();
});

it("gives a turn for each sentence, with the keys that `run` has", () => {
  const turns = espalier(["ask", DB, "How many books are there? How many authors are there?", "--json"]).json();
  expect(turns.map(({ answer }) => answer)).toEqual([[[8]], [[6]]]);
  expect(Object.keys(turns[0])).toEqual(
    expect.arrayContaining(["text", "resolved", "form", "confidence", "precedents", "sql", "parameters", "answer"]),
  );
  const text = "1. How many books are there?\n\nHow many authors are there?\n";
  expect(
    espalier(["run", "--db", DB, "--json"], text)
      .json()
      .map(({ answer }) => answer),
  ).toEqual([[[8]], [[6]]]);
});

it("abstains with a reason and status 0, and ends with status 2 past a limit", () => {
  const { status, json } = espalier(["ask", DB, "word ".repeat(200), "--json"]);
  expect([status, json()[0]]).toMatchObject([
    0,
    { form: null, answer: null, reason: expect.stringContaining("100 words") },
  ]);
  expect(espalier(["ask", DB, "List the titles of all books.", "--max-rows", "2"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("more than 2 rows: 8 in all"),
  });
});

it("prints a table, or only the rows as CSV", () => {
  const lesson = { utterance: "the roll", form: "(query (show branches.branch_name branches.num_of_staff))" };
  const ask = ["ask", DB, "--lessons", write("roll.jsonl", JSON.stringify(lesson))];
  expect(espalier([...ask, "the roll"]).stdout).toMatch(/-+ {2}-+\n +Harbourside +12\n +Old Mill +5\n/);
  const { status, stdout, stderr } = espalier([...ask, "--output", "csv"], `the roll\n${"word ".repeat(200)}`);
  expect(stdout.split("\r\n").slice(1)).toEqual(['"Harbourside",12', '"Old Mill",5', '"Parkgate",8', ""]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/reading .*abstains/s)]);
});

it("reads a table file in another encoding, and says what it left out", () => {
  const file = write("shops.csv", Buffer.from("Our shops\n\ncity,staff\nMalmö,3\nLund,4\nTotal,7\n", "latin1"));
  const { stdout, stderr } = espalier(["ask", file, "How many shops are there?", "--encoding", "windows-1252"]);
  expect(stdout).toMatch(/reading .*\n {2}answer +2\n/);
  expect(stderr).toMatch(/^note: .*shops\.csv/);
});

it("takes the user's views for tables, and names the line of a fault in one", () => {
  const views = write("views.sql", "CREATE VIEW mysteries AS SELECT * FROM books WHERE Genre = 'Mystery';");
  const [result] = espalier(["query", DB, "SELECT count(*) FROM mysteries", "--views", views, "--json"]).json();
  expect(result).toMatchObject({ form: "(query (show (count mysteries)))", answer: [[3]] });
  expect(
    espalier(["ask", DB, "x", "--views", write("bad.sql", "\nCREATE VIEW gone AS SELECT lost FROM books;")]),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bad.sql:2: no such column: lost/),
  });
});

it("answers a parser that was trained on query trees from a table file", () => {
  const examples = [
    "how many towns\t(query (show (count towns)))",
    "list the towns\t(query (show towns.name))",
    "total people\t(query (show (sum towns.people)))",
  ];
  espalier([
    "parser",
    "train",
    write("trees.tsv", examples.join("\n")),
    "--encoder",
    "none",
    "--settings",
    write("brief.json", JSON.stringify({ training: { minUpdates: 100, maxUpdates: 100 } })),
    "--out",
    "own.safetensors",
  ]);
  const files = ["--model", "own.safetensors", "--db", write("towns.csv", "name,people\nEly,20\nLund,90\n")];
  const [turn] = espalier(["run", ...files, "--json", "--min-confidence", "0"], "total people").json();
  expect(turn).toMatchObject({ answer: [[110]], reading: expect.stringContaining("people") });
});

// Its host is a socket in the test's own folder, where nothing listens.
const SERVER = `postgres://ann:s3cret@localhost/shop?host=${folder}`;
it.each([
  [["ask", DB, `--source=${SERVER}`]],
  [["ask", SERVER, "x"]],
  [["run", "--model", SERVER]],
  [["run", "--model", join(ROOT, "apps/cli/fixtures/parser-default-1.safetensors"), "--db", SERVER]],
  [["ask", SERVER.replace("s3cret", "s3/cret"), "x"]],
])("prints no password (%#)", (args) => {
  const { status, stdout, stderr } = espalier(args, "");
  expect(status).toBe(2);
  expect(stdout + stderr).not.toContain("cret");
});

it.runIf(ENGINES.includes("postgres"))(
  "remembers a server without its password, which then comes from the environment",
  async () => {
    const server = await createOn(
      "postgres",
      "CREATE TABLE pets (name TEXT); INSERT INTO pets VALUES ('Rex'), ('Tom')",
    );
    onTestFinished(() => server.close());
    const { password } = new URL(server.location);
    const printed = [[], ["--json"]].map(
      (flags) => espalier(["init", server.location, "--out", "served", ...flags]).stdout,
    );
    const stored = readdirSync(path("served")).map((name) => readFileSync(path(`served/${name}`), "latin1"));
    expect(printed[0]).toContain("1 table");
    expect([...printed, ...stored].join()).not.toContain(`:${password}@`);

    vi.stubEnv("PGPASSWORD", password);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(espalier(["ask", "served", "How many pets are there?", "--json"]).json()[0].answer).toEqual([[2]]);
  },
);

// util-linux's `script` gives the program a terminal.
it.runIf(process.platform === "linux")("on a terminal, takes SQL as a lesson, keeps it, and undoes another", () => {
  const command = [process.execPath, PROGRAM, "ask", DB].map((word) => `'${word}'`).join(" ");
  const lesson = (word) => `What is the ${word}?\n/mean SELECT city FROM branches WHERE branch_code = 'OM'\ny\n`;
  const input = `${lesson("quon")}\n${lesson("zorp")}/lessons\n/undo 1\n/quit\n`;
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { cwd: folder, input, encoding: "utf8" });
  expect(stdout).toMatch(/York.*Learned.*2\. What is the zorp.*Forgot "What is the quon/s);
  expect(readFileSync(path(`${DB}.corrections.jsonl`), "utf8")).not.toContain("quon");
  expect(espalier(["ask", DB, "what is the zorp", "--json"]).json()[0].answer).toEqual([["York"]]);
});

it("serves questions, suggestions that have answers, and corrections", async () => {
  const server = spawn(process.execPath, [PROGRAM, "serve", "--db", DB, "--port", "0"], { cwd: folder });
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec((await createInterface(server.stdout)[Symbol.asyncIterator]().next()).value);
  const post = async (route, body) =>
    (await fetch(`${url}/api/${route}`, { method: "POST", body: JSON.stringify(body) })).json();

  const { dialogue } = await post("ask", { text: "What is the blib?" });
  const { turn, example } = await post("amend", { dialogue, form: "SELECT count(*) FROM loans" });
  expect(turn).toMatchObject({ answer: [[7]], tree: { label: "query" } });
  expect(await post("teach", example)).toEqual({ file: "library.sqlite.corrections.jsonl" });
  expect((await post("ask", { text: "What is the blib?" })).turns[0].answer).toEqual([[7]]);

  const { suggestions } = (await (await fetch(`${url}/api/status`)).json()).ask;
  expect(suggestions.length).toBeGreaterThan(0);
  for (const text of suggestions) expect((await post("ask", { text })).turns[0].answer.length).toBeGreaterThan(0);
});
