import { beforeAll, describe, expect, it } from "vitest";
import { workbench } from "../testing/program.ts";

const bench = workbench();
const { write } = bench;
const espalier = (command, input = "") => bench.espalier(command.split(" "), input);

const EXAMPLES = "mass of io\t(mass io:moon)\nmass of titan\t(mass titan:moon)\ncount moons\t(count $0 (moon $0))\n";

describe("lf", () => {
  it("checks examples, and fails on an error", () => {
    expect(espalier("lf check", EXAMPLES)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("warning: mass is in only 2 examples"),
    });
    write("faulty.tsv", `${EXAMPLES}moons\t(moon $0)\n`);
    expect(espalier("lf check faulty.tsv")).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^faulty.tsv:4: error/m),
    });
  });

  it("shows templates and actions", () => {
    expect(espalier("lf template --json", EXAMPLES).json()[0]).toMatchObject({
      template: "(mass <entity>)",
      fillers: ["io:moon"],
    });
    expect(espalier("lf normalise --json", EXAMPLES).json()[2].idioms).toEqual(["(count <binding> (moon <variable>))"]);
  });
});

describe("parser eval and suggest", () => {
  beforeAll(() => {
    write("examples.tsv", EXAMPLES);
    write("short.json", JSON.stringify({ training: { minUpdates: 60, maxUpdates: 60, batch: 4 } }));
    espalier("parser train examples.tsv --out model --settings short.json --threads 1");
  });

  it("scores examples", () => {
    const [report] = espalier("parser eval model --json --errors", `${EXAMPLES}age of io\t(age io:moon)\n`).json();
    expect(report).toMatchObject({ examples: 4, exact: 75, equivalent: 75, errors: [{ line: 4 }] });
  });

  it("suggests what to label", () => {
    expect(espalier("parser suggest model -n 1", "mass of io\nage of io\n").stdout).toMatch(/^age of io\t.*\n$/);
  });
});

it("aligns parallel text", () => {
  write("en.txt", "Oslo 1999\n\n");
  write("fr.txt", "1999 Oslo\nvide\n");
  expect(espalier("align en.txt fr.txt").stdout).toBe("0-1 1-0\n\n");
});
