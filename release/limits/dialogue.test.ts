import Sqlite from "better-sqlite3";
import { beforeAll, describe, expect, it } from "vitest";
import { espalier, path, sample, script, times, works, write } from "./harness.ts";

const longName = (words) => times(words, (at) => `Word${"abcdefghijklmnopqrstuvwxyz"[at % 26]}`).join(" ");
let files;

beforeAll(async () => {
  files = await sample();
  const database = new Sqlite(files.db);
  const insert = database.prepare("INSERT INTO missions VALUES (?, ?, 'esa', 1999)");
  database.transaction(() => {
    for (const words of [30, 100]) insert.run(`long${words}`, `Probe${words} ${longName(words - 1)}`);
    for (const [name, count] of [
      ["Ranger", 50],
      ["Cosmos", 20_000],
    ])
      times(count, (at) => insert.run(`${name}${at}`, name));
  })();
  database.close();
}, 120_000);

const running = (lines, caps = {}) =>
  espalier(["run", "--json", "--model", files.model, "--db", files.db, "--views", files.views], {
    input: lines.join("\n"),
    ...caps,
  });
const lastTurn = async (...lines) => (await works(running(lines))).json().at(-1);

/** Runs a form over a table of numbers, and gives its rows' count or the refusal. */
async function answering(form, options = {}) {
  const views = await write(
    "numbers.sql",
    `CREATE VIEW endless AS WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT x FROM n;
     CREATE VIEW many AS SELECT x FROM endless LIMIT 100000;
     CREATE VIEW one AS SELECT launch_year FROM missions WHERE id = 'dawn'`,
  );
  const { stdout } = await works(
    script(
      `import { answer } from "@espalier/sql";
       import { openDatabase } from "@espalier/sql/node";
       const database = await openDatabase("${files.db}", ${JSON.stringify({ views: path(views), ...options })});
       console.log(await answer(${JSON.stringify(form)}, database).then(({ rows }) => rows.length, (error) => error.problem));
       await database.close();`,
    ),
  );
  return stdout.trim();
}

describe("10 turns that a pronoun looks back", () => {
  const after = (turns) =>
    lastTurn("Who discovered Titan?", ...times(turns - 1, () => "How big is Mars?"), "What did he discover?");

  it("finds a person 10 turns back", async () => {
    expect((await after(10)).answer).toEqual([["Titan"]]);
  });

  it("abstains after 200", async () => {
    expect(await after(200)).toMatchObject({ form: null, reason: '"he" has no antecedent' });
  });
});

describe("12 pronouns in a sentence", () => {
  const asking = (count) =>
    lastTurn("How big is Mars?", `Which missions visited ${times(count, () => "it").join(" or ")}?`);

  it("weighs 12", async () => {
    expect((await asking(12)).reason ?? "").not.toContain("pronouns");
  });

  it("abstains on 50", async () => {
    expect((await asking(50)).reason).toContain("at most 12 pronouns");
  });
});

describe("200 predicates and operators in the form of a chain of follow-ups", () => {
  const chain = (links) => [
    "What is the largest planet?",
    ...times(links, (at) => (at % 2 ? "Which planet does it orbit?" : "What is its heaviest moon?")),
  ];

  it("answers 30 in a row, and abstains once the chain is too long", async () => {
    const turns = (await running(chain(150), { seconds: 20 })).json();
    const right = (at) => [[at % 2 ? "Ganymede" : "Jupiter"]];
    expect(turns.slice(0, 31).map(({ answer }) => answer)).toEqual(times(31, right));
    for (const [at, { answer }] of turns.entries()) expect(answer ?? right(at)).toEqual(right(at));
    expect(turns.some(({ reason }) => reason?.includes("too long"))).toBe(true);
  });
});

describe("20,000 characters in a line", () => {
  it("answers each question of a line just shorter", async () => {
    const turns = (await works(running([`How big is Mars?${" ".repeat(183)}`.repeat(100)]))).json();
    expect(turns.map(({ answer }) => answer)).toEqual(times(100, () => [[3390]]));
  });

  it("abstains on 20 MB, and goes on", async () => {
    const lines = ["How big is it. ".repeat(1_400_000), "How heavy is it?", "How big is Mars?"];
    const [long, pronoun, next] = (await works(running(lines))).json();
    expect([long.reason, pronoun.reason]).toEqual([
      expect.stringMatching(/20,?000/),
      expect.stringContaining("abstained on"),
    ]);
    expect(next.answer).toEqual([[3390]]);
  });
});

describe("30 tokens in a name that only the database has", () => {
  it("finds one of 30", async () => {
    expect((await lastTurn(`When was Probe30 ${longName(29)} launched?`)).answer).toEqual([[1999]]);
  });

  it("abstains on one of 100", async () => {
    expect((await lastTurn(`When was Probe100 ${longName(99)} launched?`)).form).toBeNull();
  });
});

describe("50 rows of one name", () => {
  it.each(["Ranger", "Cosmos"])("offers 50 called %s", async (name) => {
    const turn = await lastTurn(`When was ${name} launched?`);
    expect([turn.answer, turn.choices.length]).toEqual([null, 50]);
  });
});

describe("the time for a query", () => {
  it("stops an endless one", async () => {
    expect(await answering("(count $0 (endless $0))", { timeLimitMs: 500 })).toContain("stopped after 0.5 seconds");
  });
});

describe("100,000 rows in an answer", () => {
  it("gives 100,000", async () => {
    expect(await answering("(lambda $0 e (many $0))")).toBe("100000");
  });

  it("refuses an endless answer", async () => {
    expect(await answering("(lambda $0 e (endless $0))")).toContain("more than 100000 rows");
  });
});

describe("64 predicates in one conjunction", () => {
  const conjunction = (count) => `(lambda $0 e (and ${times(count, () => "(one $0)").join(" ")}))`;

  it("joins 64", async () => {
    expect(await answering(conjunction(64))).toBe("1");
  });

  it("refuses 2,000", async () => {
    expect(await answering(conjunction(2000))).toContain("SQLite refused");
  });
});

describe("a million characters in a query", () => {
  const nested = (depth, at = 0) =>
    `(max $${at} ${at + 1 === depth ? `(one $${at})` : `(and (one $${at}) (> ${nested(depth, at + 1)} 0))`} $${at})`;

  it("runs 10 nested totals", async () => {
    expect(await answering(nested(10))).toBe("1");
  });

  it("refuses 60", async () => {
    expect(await answering(nested(60))).toContain("more than 1000000 characters");
  });
});
