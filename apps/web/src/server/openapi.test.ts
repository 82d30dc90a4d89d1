import { rmSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, it } from "vitest";
import { OBJECTS, writeFiles } from "../testing/files.ts";
import { clientOf } from "../testing/server.ts";
import { serve } from "./serve.ts";

let files, server, api, description, ajv;

beforeAll(async () => {
  files = await writeFiles();
  server = await serve({ db: files.db, index: files.index, port: 0, timeLimitMs: 100_000 });
  api = clientOf(server.url);
  description = JSON.parse((await api.get("openapi.json")).contents);
  ajv = new Ajv2020({ strict: false, allErrors: true }).addSchema(description, "api");
});

afterAll(async () => {
  await server?.close();
  rmSync(files.folder, { recursive: true });
});

/** Calls an operation as the description says to, and holds the reply to the schema that it gives. */
async function call(name, input = {}) {
  const [method] = Object.keys(description.paths[`/api/${name}`]);
  const { status, contents } = await api[method](name, input);
  const response = status < 300 ? `paths/~1api~1${name}/${method}/responses/${status}` : "components/responses/Failure";
  const reply = JSON.parse(contents);
  ajv.validate({ $ref: `api#/${response}/content/application~1json/schema` }, reply);
  expect(ajv.errors ?? [], name).toEqual([]);
  return reply;
}

it("is valid OpenAPI 3.1", async () => {
  expect(await new Validator().validate(description)).toEqual({ valid: true });
});

it("describes the replies to questions", async () => {
  const { dialogue, turns } = await call("ask", { text: "Thanks! How many missions are there?" });
  expect(turns.map(({ answer }) => answer)).toEqual([null, [[20]]]);
  const { example } = await call("amend", { dialogue, form: "SELECT name FROM missions WHERE launch_year = 1977" });
  expect(await call("teach", example)).toHaveProperty("file");
  expect((await call("status")).ask.state).toBe("ready");
});

it("describes the replies to searches and texts", async () => {
  expect((await call("check", { request: "pattern { V [upos=VREB] }" })).warnings).not.toHaveLength(0);
  expect((await call("search", { request: OBJECTS })).hits).not.toHaveLength(0);
  expect((await call("groups", { request: OBJECTS, key: "V.lemma" })).groups).not.toHaveLength(0);
  const [{ shape }] = (await call("treelets", { tree: 0 })).treelets;
  expect((await call("occurrences", { shape })).hits).not.toHaveLength(0);
  expect((await call("text", { text: "Mia came home. She was tired. It rained." })).entities).not.toHaveLength(0);
});

it("describes faults", async () => {
  expect((await call("ask", { txet: "Why?" })).error.field).toBe("text");
  expect((await call("search", { request: "pattern { V << W }" })).error.line).toBe(1);
});
