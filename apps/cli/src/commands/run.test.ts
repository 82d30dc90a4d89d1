import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { beforeAll, expect, it } from "vitest";
import { writeSampleParser } from "../../../../examples/src/testing/parser.ts";
import { PROGRAM, workbench } from "../testing/program.ts";

const { espalier, folder, path, write } = workbench();
const RUN = ["run", "--model", "solar.safetensors"];
const ANSWER = [...RUN, "--db", "solar.sqlite", "--views", sampleFile("views.sql")];

beforeAll(async () => {
  await writeSampleDatabase(path("solar.sqlite"));
  await writeSampleParser(path("solar.safetensors"));
});

it("answers a dialogue from a file as Windows saves it", () => {
  const file = write("questions.TXT", "\uFEFFWhich planet is the largest?  How many moons orbit it?\r\n\r\nqzxv blorf");
  const { status, json } = espalier([...ANSWER, file, "--json"]);
  expect(status).toBe(0);
  expect(json()).toMatchObject([
    {
      text: "Which planet is the largest?",
      answer: [["Jupiter"]],
      precedents: expect.arrayContaining([expect.anything()]),
    },
    { resolved: expect.stringContaining("orbit the planet"), sql: expect.stringMatching(/^SELECT/), answer: [[5]] },
    { form: null, answer: null, reason: expect.stringContaining("qzxv") },
  ]);
});

it("gives forms without a database", () => {
  expect(espalier([...RUN, "--json"], "How big is Mars?").json()).toMatchObject([
    { form: "(radius mars:planet)", answer: null },
  ]);
});

it("names a predicate that has no view, goes on, and ends with status 2", () => {
  const views = write("few.sql", "CREATE TEMP VIEW mass AS SELECT id, mass_1e21_kg FROM bodies;");
  const { status, stdout, stderr } = espalier(
    [...RUN, "--db", "solar.sqlite", "--views", views],
    "How big is Mars?\nHow heavy is Mars?",
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('few.sql: the predicate "radius" has no table or view'),
  ]);
  expect(stdout).toContain("641.7");
});

it.each([
  [
    () => [
      "run",
      "--model",
      write("cut.safetensors", readFileSync(path("solar.safetensors")).subarray(0, 5000)),
      "--db",
      "solar.sqlite",
    ],
    "cut.safetensors: this model is cut short",
  ],
  [() => [...RUN, write("bad.conllu", "1\tHow\thow\n")], "bad.conllu:1"],
  [
    () => [...RUN, "--db", "solar.sqlite", "--views", write("bad.sql", "\nCREATE TEMP VIEW a AS SELECT b FROM c;")],
    "bad.sql:2",
  ],
  [() => [...RUN, write("trees.txt", "1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n")], "--format conllu"],
  [() => [...RUN, "--db", "none.sqlite"], "none.sqlite: there is no such file"],
])("refuses bad input with its place and status 2 (%#)", (args, message) => {
  const { status, stderr } = espalier(args(), "");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

// util-linux's `script` gives the program a terminal.
it.runIf(process.platform === "linux")("on a terminal, saves and teaches a correction", () => {
  const command = [process.execPath, PROGRAM, ...ANSWER].map((word) => `'${word}'`).join(" ");
  const input = "What is the heft of Venus?\n/mean How heavy is Venus?\ny\nWhat is the heft of Mars?\n/quit\n";
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], {
    cwd: folder,
    input,
    encoding: "utf8",
    timeout: 100_000,
  });
  expect(stdout).toMatch(/abstains.*Learned.*641\.7/s);
  expect(readFileSync(path("solar.corrections.jsonl"), "utf8")).toContain("heft of Venus");
});
