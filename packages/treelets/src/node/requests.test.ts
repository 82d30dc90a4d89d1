import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { readRequests } from "./requests.ts";

const folder = mkdtempSync(join(tmpdir(), "requests-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [PATTERN, WITHOUT, GLOBAL] = ["pattern { V -> O }", "without { V -> S } % no subject", "global { is_tree }"];

it.each([
  ["a.req", [PATTERN, WITHOUT], 1],
  ["a.txt", ["% objects", PATTERN, "", WITHOUT], 1],
  ["a.req", [GLOBAL, PATTERN], 1],
  ["a.req", [PATTERN, PATTERN, WITHOUT], 1],
  ["a.txt", ["pattern {", "  V [upos=VERB];", "  V -> O", "}"], 1],
  ["a.txt", ["pattern { V [upos=VERB];", "V -> O } without { V -> S }"], 1],
  ["a.req", [PATTERN, "", PATTERN], 2],
  ["a.req", [`${PATTERN} ${WITHOUT}`, `${GLOBAL} ${PATTERN}`, GLOBAL], 3],
  ["a.txt", [PATTERN, GLOBAL], 2],
  ["a.txt", [PATTERN, WITHOUT, PATTERN], 3],
  ["a.req", ["% nothing"], 0],
])("reads %s with the lines %j as %i", async (name, lines, count) => {
  writeFileSync(join(folder, name), `\uFEFF${lines.join("\r\n")}\r\n`);
  expect(await readRequests(join(folder, name))).toHaveLength(count);
});
