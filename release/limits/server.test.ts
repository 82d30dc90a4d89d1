import { once } from "node:events";
import { request } from "node:http";
import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { writeSampleDatabase } from "@espalier/sample";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { espalier, path, repeated, start, storedModel, times, works, write } from "./harness.ts";

const PROCESSES = Math.min(availableParallelism() + 2, 8);
const TREES = 1200;
const OBJECTS = "pattern { V -[obj]-> O }";
/** Its matches in the sentence of 60 words are too many to list. */
const ENDLESS = "pattern { A []; B []; C []; D []; E []; F []; G [] }";

const word = (id, form, head, deprel) => `${id}\t${form}\t${form}\tX\t_\t_\t${head}\t${deprel}\t_\t_\n`;

beforeAll(async () => {
  const clauses = times(TREES, (at) => `${word(1, "see", 0, "root")}${word(2, `moon${at}`, 1, "obj")}\n`);
  const long = times(60, (at) => word(at + 1, "planet", at, at ? "conj" : "root"));
  await works(espalier(["treelets", "index", await write("a.conllu", [...clauses, ...long]), "--out", "a.db"]));
});

/** Serves on loopback for the cases of one `describe`. The caps are checked when the server ends. */
function serving(flags, caps) {
  let server, url;
  beforeAll(async () => {
    server = start(["serve", "--port", "0", "--index", "a.db", ...flags], caps);
    [url] = /http:\S+/.exec(await once(server.child.stdout, "data"));
  });
  afterAll(() => {
    server.child.kill();
    return works(server.ended);
  });
  /** Unlike `fetch`, it takes a reply that comes before the body is all sent. */
  const send = async (route, pieces?) => {
    const outgoing = request(`${url}/api/${route}`, { method: pieces ? "POST" : "GET" }).on("error", () => {});
    Readable.from(pieces ?? []).pipe(outgoing);
    const [response] = await once(outgoing, "response");
    const body = await text(response);
    outgoing.destroy();
    return {
      status: response.statusCode,
      body,
      ...(/json$/.test(response.headers["content-type"]) && JSON.parse(body)),
    };
  };
  return {
    send,
    get: (route, query) => send(`${route}?${new URLSearchParams(query)}`),
    post: (route, fields) => send(route, [JSON.stringify(fields)]),
  };
}

const failure = (status, problem) => ({ status, error: { problem: expect.stringContaining(problem) } });

describe("sizes", () => {
  // The longest text takes most of the default time limit, and more than that on a busy machine.
  const flags = ["--model", storedModel("parser-default-1"), "--time-limit", "120"];
  const { send, get, post } = serving(flags, { megabytes: 768, seconds: 90 });
  const ask = (dialogue?) => post("ask", { text: "List all the moons", dialogue });
  const MOONS = { status: 200, turns: [{ form: "(lambda $0 e (moon $0))" }] };

  it("takes a body of 1 MiB, and refuses one of 1 GiB", async () => {
    expect(await send("ask", ['{"text": "List all the moons"}'.padStart(2 ** 20)])).toMatchObject(MOONS);
    expect(await send("ask", repeated(" ", 2 ** 30))).toMatchObject(failure(413, "larger than 1048576 bytes"));
  });

  it("takes a question of 1,000 characters, and refuses one of a million", async () => {
    expect(await post("ask", { text: `List all the${"moons".padStart(988)}` })).toMatchObject(MOONS);
    expect((await post("ask", { text: "Moons? ".repeat(142) })).turns).toHaveLength(142);
    expect(await post("ask", { text: "x".repeat(1e6) })).toMatchObject(failure(400, "longer than 1,000 characters"));
  });

  it("takes a form of 20,000 characters, and refuses one of a million", async () => {
    const { dialogue } = await ask();
    const form = (length) => `(moon ${"x".repeat(length - 7)})`;
    expect((await post("amend", { dialogue, form: form(20_000) })).turn.form).toBe(form(20_000));
    expect(await post("amend", { dialogue, form: form(1e6) })).toMatchObject(failure(400, "longer than 20,000"));
  });

  it("takes a request of 20,000 characters in any script, and refuses longer ones", async () => {
    const search = (length) => get("search", { request: `% ${"月".repeat(length - OBJECTS.length - 3)}\n${OBJECTS}` });
    expect((await search(20_000)).matches).toBe(TREES);
    expect(await search(25_000)).toMatchObject(failure(400, "longer than 20,000"));
    expect((await search(40_000)).status).toBe(431);
  });

  it("takes a sentence of 20,000 characters, and refuses a longer one", async () => {
    const treelets = (length) => get("treelets", { sentence: `We${"see".padStart(length - 2)}` });
    expect((await treelets(20_000)).treelets).toMatchObject([{ text: "see", occurrences: TREES }]);
    expect(await treelets(200_000)).toMatchObject(failure(400, "longer than 20,000"));
  });

  it("takes a shape of 1,000 nodes, and refuses one of 10,000", async () => {
    const node = (at) => ({ column: "lemma", label: "planet", parent: at - 1, ...(at > 0 && { relation: "conj" }) });
    const chain = (length) => post("occurrences", { shape: times(length, node) });
    expect((await chain(60)).occurrences).toBe(1);
    expect(await chain(1000)).toMatchObject({ status: 200, occurrences: 0 });
    expect(await chain(10_000)).toMatchObject(failure(400, "1000"));
  });

  it("takes a text of 100,000 characters, and refuses one of a million", async () => {
    const story = (length) => "Mia saw a comet, and she drew it there.\n".repeat(length / 40);
    const { sentences, pronouns } = await post("text", { text: story(100_000) });
    expect([sentences.at(-1).spans.at(-1).end, pronouns.length]).toEqual([99_999, 5000]);
    expect(await post("text", { text: story(1e6) })).toMatchObject(failure(400, "longer than 100,000"));
  });

  it.each([
    ["search", "hits", 100, {}],
    ["groups", "groups", 1000, { key: "O.form" }],
  ])("lets /%s give its %s in pages of up to %i", async (route, field, limit, more) => {
    expect((await get(route, { request: OBJECTS, limit, ...more }))[field]).toHaveLength(limit);
    expect(await get(route, { request: OBJECTS, limit: 1e9, ...more })).toMatchObject(failure(400, String(limit)));
  });

  it("lets ten times as many texts wait as can run", async () => {
    const replies = await Promise.all(times(10 * PROCESSES, (at) => post("text", { text: `Mia saw ${at} comets.` })));
    expect(replies.map(({ sentences }) => sentences[0].text)).toEqual(
      times(10 * PROCESSES, (at) => `Mia saw ${at} comets.`),
    );
  });

  it("groups by 4 keys, and refuses 400", async () => {
    const groups = (count) => get("groups", [["request", OBJECTS], ...times(count, () => ["key", "V.form"])]);
    expect((await groups(4)).groups).toMatchObject([{ values: times(4, () => "see"), matches: TREES }]);
    expect((await groups(400)).status).toBe(400);
  });

  it("keeps 1,000 dialogues, and then forgets the least recently used", async () => {
    const [used, idle] = [(await ask()).dialogue, (await ask()).dialogue];
    for (let count = 2; count < 1000; count++) await ask();
    expect(await ask(used)).toMatchObject(MOONS);
    for (let count = 1; count <= 2000; count++) await ask(count % 500 === 0 ? used : undefined);
    expect(await ask(used)).toMatchObject(MOONS);
    expect(await ask(idle)).toMatchObject(failure(404, "no longer has this dialogue"));
  });
});

const ENDLESS_VIEWS = ["--model", storedModel("parser-default-1"), "--db", "solar.sqlite", "--views", "views.sql"];

beforeAll(async () => {
  await writeSampleDatabase(path("solar.sqlite"));
  const numbers = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n)";
  await write("views.sql", `CREATE VIEW moon AS ${numbers} SELECT id FROM n WHERE id < 0;`);
});

describe("the default time limit", () => {
  const { post } = serving(ENDLESS_VIEWS, { seconds: 30 });

  it("stops an endless query after 10 s", async () => {
    expect((await post("ask", { text: "List all the moons" })).body).toContain("stopped after 10 seconds");
  });
});

describe("times and queues, with --time-limit 1", () => {
  const { get, post } = serving([...ENDLESS_VIEWS, "--time-limit", "1"], { seconds: 60 });
  const timed = async (reply) => {
    const started = performance.now();
    return { ...(await reply), seconds: (performance.now() - started) / 1000 };
  };

  it("lets ten times as many searches and exports wait as can run", async () => {
    const searches = await Promise.all(times(10 * PROCESSES, () => get("search", { request: OBJECTS })));
    expect(searches.map(({ matches }) => matches)).toEqual(times(10 * PROCESSES, () => TREES));
    const exports = await Promise.all(times(20, () => get("export", { request: OBJECTS })));
    expect(exports.map(({ body }) => body.trimEnd().split("\n").length)).toEqual(times(20, () => 1 + TREES));
  });

  it("stops endless searches, of which one too many has to wait", async () => {
    const replies = await Promise.all(times(PROCESSES + 1, () => timed(get("search", { request: ENDLESS }))));
    expect(replies).toMatchObject(times(PROCESSES + 1, () => failure(503, "stopped after 1 seconds")));
    expect(Math.max(...replies.map(({ seconds }) => seconds))).toBeGreaterThan(2);
    expect((await get("search", { request: OBJECTS })).matches).toBe(TREES);
  });

  it("stops endless queries, of which one too many has to wait", async () => {
    const asked = await Promise.all(times(PROCESSES + 1, () => post("ask", { text: "List all the moons" })));
    const form = "(lambda $0 e (moon $0))";
    const replies = await Promise.all(asked.map(({ dialogue }) => timed(post("amend", { dialogue, form }))));
    for (const { body } of replies) expect(body).toContain("the query was stopped after 1 seconds");
    expect(Math.max(...replies.map(({ seconds }) => seconds))).toBeGreaterThan(2);
  });

  it("stops a text that takes longer", async () => {
    expect(await post("text", { text: "a, ".repeat(33_333) })).toMatchObject(failure(503, "stopped after 1 seconds"));
  });

  it("stops an endless export after 30 times as long", async () => {
    expect(await get("export", { request: ENDLESS })).toMatchObject(failure(503, "stopped after 30 seconds"));
  });
});
