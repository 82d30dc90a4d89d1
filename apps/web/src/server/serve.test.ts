import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readEntities, readExamples } from "@espalier/lf/node";
import { train } from "@espalier/protoparser";
import { saveParser } from "@espalier/protoparser/node";
import { sampleFile } from "@espalier/sample";
import { treeFile } from "@espalier/treelets/node";
import { writeIndex } from "@espalier/treelets/sqlite";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CLAUSES, copyOf, FORMULA, OBJECTS, SLOW_REQUEST, writeFiles } from "../testing/files.ts";
import { clientOf, startServer } from "../testing/server.ts";
import { MAX_BODY_BYTES } from "./guards.ts";
import { serve } from "./serve.ts";

const FRIEND = "http://localhost:5173";
const TEMPERATURE = { utterance: "What is the temperature of Mars?", form: "(temperature mars:planet)" };
let files, server, api;

beforeAll(async () => {
  const written = await writeFiles();
  files = { ...written, model: join(written.folder, "solar.safetensors") };
  const examples = (await readExamples(sampleFile("examples.tsv"))).slice(0, 60);
  const entities = await readEntities(sampleFile("entities.tsv"));
  const settings = { training: { minUpdates: 200, maxUpdates: 200 } };
  await saveParser(await train(examples, { entities, settings }), files.model);
  server = await serve({ ...files, port: 0, allowOrigin: [FRIEND], timeLimitMs: 60_000 });
  api = clientOf(server.url);
});

afterAll(async () => {
  await server?.close();
  rmSync(files.folder, { recursive: true });
});

describe("asking", () => {
  it("answers, with the reading, the form's tree, the SQL and precedents", async () => {
    const [turn] = (await api.post("ask", { text: "How many gas giants are there?" })).turns;
    expect(turn).toMatchObject({
      answer: [[2]],
      tree: { label: "count", role: "binder" },
      sql: expect.stringMatching(/select/i),
    });
    expect(turn.reading).toMatch(/gas giant/);
    expect(turn.precedents[0].form).toBe(turn.form);
  });

  it("gives the example that an amended or reworded turn would teach", async () => {
    const { dialogue } = await api.post("ask", { text: "Tally the worlds" });
    const reworded = await api.post("reword", { dialogue, text: "How many planets are there?" });
    expect(reworded.turn.answer).toEqual([[8]]);
    expect(reworded.example).toEqual({ utterance: "Tally the worlds", form: "(count $0 (planet $0))" });
    expect(await api.post("amend", { dialogue, form: "(count $0 (moon $0)" })).toMatchObject({
      status: 400,
      error: { problem: expect.stringContaining("unclosed") },
    });
    expect((await api.post("amend", { dialogue, form: "(count $0 (moon $0))" })).turn.answer).toEqual([[24]]);
    expect((await api.post("ask", { text: "Why?", dialogue: "forgotten" })).status).toBe(404);
  });

  it.each([{ utterance: "???" }, { utterance: "so ".repeat(200) }, { form: "(mass" }])(
    "saves no example that cannot be learned",
    async (fault) => {
      expect((await api.post("teach", { ...TEMPERATURE, ...fault })).status).toBe(400);
      expect(existsSync(join(files.folder, "solar.corrections.jsonl"))).toBe(false);
    },
  );

  it("has saved an example when it says so: a kill during the teach loses nothing", async () => {
    const options = { model: copyOf(files.model, "killed"), db: files.db, views: files.views };
    const first = await startServer(options);
    onTestFinished(first.kill);
    const ask = async (client) => (await client.post("ask", { text: TEMPERATURE.utterance })).turns[0];
    expect((await ask(first)).form).not.toBe(TEMPERATURE.form);
    const { status, file } = await first.post("teach", TEMPERATURE);
    expect(status).toBe(202);
    expect((await first.post("ask", { text: "How many planets are there?" })).turns[0].answer).toEqual([[8]]);
    expect((await first.get("status")).ask.teaching).toBe(1);
    await first.kill();
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(TEMPERATURE);

    const second = await startServer(options);
    onTestFinished(second.kill);
    expect(await ask(second)).toMatchObject({ form: TEMPERATURE.form, answer: [[expect.any(Number)]] });
  });
});

describe("searching", () => {
  it("pages through the hits", async () => {
    const { matches, hits } = await api.get("search", { request: OBJECTS, offset: 10, limit: 2 });
    expect(matches).toBe(CLAUSES + 3);
    expect(hits.map(({ sentId }) => sentId)).toEqual(["s10", "s11"]);
    expect(hits[0]).toMatchObject({
      nodes: { V: 2, O: 3 },
      pieces: [{ text: "probe " }, { text: "orbit moon10", matched: true }],
    });
  });

  it("gives each group the request that finds it", async () => {
    const [group] = (await api.get("groups", { request: OBJECTS, key: "V.lemma" })).groups;
    expect(group).toMatchObject({ values: ["orbit"], matches: 16 });
    expect((await api.get("search", { request: group.request })).matches).toBe(16);
  });

  it("says where a request is wrong, or likely to be", async () => {
    expect(await api.get("search", { request: "pattern {\n V << W }" })).toMatchObject({
      status: 400,
      error: { line: 2, column: 2, span: { start: 11, end: 12 } },
    });
    expect((await api.get("check", { request: "pattern { V [upos=VREB] }" })).warnings[0].span).toEqual({
      start: 18,
      end: 22,
    });
  });

  it("leads from a tree to its treelets, their occurrences and their requests", async () => {
    const { treelets } = await api.get("treelets", { tree: 0 });
    const { shape, occurrences } = treelets.find(({ text }) => text === "see(nsubj>probe)");
    const found = await api.post("occurrences", { shape });
    expect([occurrences, found.occurrences, found.hits.length]).toEqual([8, 8, 8]);
    expect((await api.get("search", { request: found.request })).matches).toBe(8);
    expect((await api.get("treelets", { sentence: found.hits[0].conllu })).treelets).toEqual(treelets);
    expect((await api.get("treelets", { tree: 999 })).status).toBe(400);
  });

  it("keeps to a subcorpus, and numbers its trees as the index does", async () => {
    const within = "sent_id = s3|s4";
    expect(await api.get("corpus", { within })).toMatchObject({ trees: 2, words: 6 });
    const { hits, perMillion } = await api.get("search", { request: OBJECTS, within, sort: "match" });
    expect([hits.map(({ tree }) => tree), Math.round(perMillion)]).toEqual([[4, 3], 333_333]);
    const { treelets } = await api.get("treelets", { tree: 0, within });
    const { shape } = treelets.find(({ text }) => text === "see(nsubj>probe)");
    expect((await api.post("occurrences", { shape, within })).hits).toMatchObject([{ tree: 3 }]);
    expect((await api.get("metadata", { key: "file" })).values).toMatchObject([{ trees: CLAUSES + 4 }]);
  });

  it("gives each row of a study the request that finds its examples", async () => {
    const within = "sent_id = s0|s3";
    const association = await api.get("association", { request: OBJECTS, key: "V.lemma", associate: "O.form = moon3" });
    const comparison = await api.get("comparison", { within, label: "lemma", maxSize: 2 });
    const sketch = await api.get("sketch", { lemma: "orbit" });
    const rows = [association.groups[0], comparison.rows[0], sketch.relations.find(({ name }) => name === "nsubj")];
    const found = await Promise.all(rows.map(({ request }) => api.get("search", { request })));
    expect(found.map(({ matches }) => matches)).toEqual([1, rows[1].matches + rows[1].referenceMatches, 16]);
    expect((await api.get("comparison", { within, key: "V.lemma" })).status).toBe(400);
  });

  it("exports every hit, and no cell that a spreadsheet would run", async () => {
    const hits = await api.get("export", { request: OBJECTS });
    const groups = await api.get("export", { request: OBJECTS, key: "O.form" });
    expect(hits.headers["content-disposition"]).toContain("hits.tsv");
    for (const { contents } of [hits, groups]) {
      expect(contents.trimEnd().split("\n")).toHaveLength(1 + CLAUSES + 3);
      expect(contents).toContain(`'${FORMULA}`);
      expect(contents).not.toMatch(/(^|\t)"?[=+@-]/m);
    }
  });

  it("answers a quick request while a slow one runs", async () => {
    const leaving = new AbortController();
    const slow = api.get("search", { request: SLOW_REQUEST }, { signal: leaving.signal }).catch(() => "left");
    for (const _ of [1, 2]) {
      const first = await Promise.race([slow, api.get("search", { request: OBJECTS })]);
      expect(first.matches).toBe(CLAUSES + 3);
    }
    leaving.abort();
    expect(await slow).toBe("left");
  });

  it("stops a request at the time limit, and then serves an index that was written anew", async () => {
    const [trees, index] = ["own.conllu", "own.db"].map((name) => join(files.folder, name));
    await writeIndex(index, [treeFile(files.trees)]);
    const hasty = await serve({ index, port: 0, timeLimitMs: 300 });
    onTestFinished(hasty.close);
    await hasty.ready;
    const { get, post } = clientOf(hasty.url);
    expect(await get("search", { request: SLOW_REQUEST })).toMatchObject({
      status: 503,
      error: { problem: "this was stopped after 0.3 seconds." },
    });
    const matches = async () => (await get("search", { request: OBJECTS })).matches;
    await expect.poll(matches, { timeout: 30_000 }).toBe(CLAUSES + 3);
    writeFileSync(trees, readFileSync(files.trees, "utf8").split("\n\n")[0]);
    await writeIndex(index, [treeFile(trees)], { replace: true });
    await expect.poll(matches, { timeout: 30_000 }).toBe(1);
    expect((await post("ask", { text: "Why?" })).error.remedy).toBe("Start it with --model.");
  });
});

it("reads a text's trees and pronouns", async () => {
  const { sentences, pronouns } = await api.post("text", { text: "Mia and Tom cooked. They ate." });
  expect(sentences[1].spans[0]).toEqual({ start: 20, end: 24 });
  expect(pronouns[0].antecedent.text).toBe("Mia and Tom");
  expect(pronouns[0].candidates[0]).toMatchObject({ score: expect.any(Number), dcs: expect.any(Number) });
});

it("gives each of fifty concurrent clients its own right answers", async () => {
  const questions = [
    ["How many planets are there?", 8],
    ["How many moons are there?", 24],
    ["How many missions are there?", 20],
  ];
  const client = async (_, at) => {
    const [text, count] = questions[at % questions.length];
    const { dialogue, turns } = await api.post("ask", { text });
    expect(turns[0].answer).toEqual([[count]]);
    const { hits } = await api.get("search", { request: `pattern { O [form="moon${at % CLAUSES}"] }` });
    expect(hits.map(({ sentId }) => sentId)).toEqual([`s${at % CLAUSES}`]);
    const { example } = await api.post("amend", { dialogue, form: "(count $0 (planet $0))" });
    expect(example.utterance).toBe(text);
  };
  await Promise.all(Array.from({ length: 50 }, client));
});

describe("guards", () => {
  it.each([
    { host: "example.test" },
    { host: "localhost.example.test" },
    { host: "127.0.0.1.example.test:7300" },
    { origin: "https://example.test" },
    { origin: "http://localhost:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("refuses %o", async (headers) => {
    expect((await api.get("status", {}, { headers })).status).toBe(403);
    expect((await api.post("teach", TEMPERATURE, { headers })).status).toBe(403);
  });

  it("lets in its own page, an origin that it was given, and a link from anywhere", async () => {
    expect((await api.get("status", {}, { headers: { origin: server.url } })).status).toBe(200);
    const preflight = await api.send("/api/ask", { method: "OPTIONS", headers: { origin: FRIEND } });
    expect(preflight.headers["access-control-allow-origin"]).toBe(FRIEND);
    const page = await api.send("/search?request=x", { headers: { "sec-fetch-site": "cross-site" } });
    expect(page.status).toBe(200);
    expect(page.headers["content-security-policy"]).toContain("default-src 'self'");
  });

  it.each([{}, { "transfer-encoding": "chunked" }])(
    "refuses a body past the limit, with headers %o",
    async (headers) => {
      const body = JSON.stringify({ text: "Why?" }).padEnd(MAX_BODY_BYTES + 1);
      expect((await api.send("/api/ask", { body, headers: { ...headers, connection: "keep-alive" } })).status).toBe(
        413,
      );
      expect((await api.send("/api/ask", { body: body.slice(0, -1), headers })).status).toBe(200);
    },
  );

  it.each(["/package.json", "/../../package.json", "/%2e%2e/index.js", "/..%2f..%2fpackage.json", "/page/main.js"])(
    "serves no file at %s",
    async (path) => expect((await api.send(path)).status).toBeOneOf([400, 404]),
  );

  it.each([
    ["{", "the body is not JSON."],
    ['{"text": " "}', "the question is empty."],
    ['{"text": 1}', expect.stringContaining('"text"')],
    [JSON.stringify({ text: "a".repeat(1001) }), "the question is longer than 1,000 characters."],
  ])("explains a bad body", async (body, problem) => {
    expect(await api.send("/api/ask", { body })).toMatchObject({ status: 400, error: { problem } });
  });
});
