import { readFileSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { espalier, path, refused, repeated, script, storedModel, times, works, write } from "./harness.ts";

const PARSER = storedModel("parser-default-1");
const MOONS = "(lambda $0 e (moon $0))\n";

/** Four gibibytes of one piece, as gzip members back to back, which take little of the disk. */
function endless(name, piece) {
  const member = gzipSync(piece.repeat(2 ** 24 / piece.length));
  return write(
    name,
    times(256, () => member),
  );
}

describe("2²⁶ characters and a million rows in a table", () => {
  it("checks 2²⁶ characters of examples, to the last", async () => {
    const example = (at) =>
      `Which moons orbit planet ${at + 1e6}?\t(lambda $0 e (and (moon $0) (orbits $0 p${at + 1e6}:planet)))\n`;
    const count = Math.floor(2 ** 26 / example(0).length) - 1;
    const file = await write("most.tsv", `${times(count, example).join("")}Last\t(moon $1)\n`);
    const { stdout, stderr } = await espalier(["lf", "check", file], { megabytes: 4096, seconds: 90 });
    expect(stdout).toContain(`most.tsv:${count + 1}: error: nothing binds the variable $1`);
    expect(stderr).toContain(`examples: ${count + 1}, errors: 1,`);
  });

  it("knows the last of a million names", async () => {
    const file = await write("names.csv", times(1e6, (at) => `World ${at},w${at}:planet\n`).join(""));
    const args = ["parser", "parse", PARSER, "--entities", file, "--json", "--min-confidence", "0"];
    const parsed = await works(
      espalier(args, { input: "Which moons orbit World 999999?", megabytes: 2048, seconds: 60 }),
    );
    expect(parsed.stdout).toContain("w999999:planet");
  });

  it.each(["\n", "\t", '"'])("reads or refuses 2²⁶ of %j", async (filler) => {
    const file = await write("filled.tsv", ["Moons\t(moon x)\n", ...repeated(filler, 2 ** 26 - 20)]);
    const { status } = await espalier(["lf", "check", file], { megabytes: 2048, seconds: 30 });
    expect(status).toBe(filler === '"' ? 2 : 0);
  });

  it("refuses 2³² characters", async () =>
    refused(
      espalier(["lf", "check", await endless("long.tsv.gz", "moons\t(moon xy)\n")]),
      "longer than 67108864 characters",
    ));

  it.each([
    ["tsv", "a\tb\n"],
    ["csv", "a,b\n"],
    ["jsonl", '{"lf":"b"}\n'],
  ])("refuses millions of short rows of %s", async (extension, row) => {
    const file = await write(`rows.${extension}`, repeated(row, 2 ** 26));
    await refused(espalier(["lf", "check", file], { megabytes: 1024, seconds: 15 }), "more than 1000000 rows");
  });
});

describe("2²⁸ characters in another file that is read whole", () => {
  const train = async (settings) => {
    const args = ["parser", "train", await write("one.tsv", `Moons\t${MOONS}`), "--out", "one.safetensors"];
    return espalier([...args, "--settings", settings], { megabytes: 1024 });
  };

  it("reads the settings at the end of 2²⁸", async () => {
    const settings = '{"beam": 77, "training": {"minUpdates": 1, "maxUpdates": 1}}';
    await works(train(await write("most.json", [...repeated(" ", 2 ** 28 - settings.length), settings])));
    expect(readFileSync(path("one.safetensors"), "latin1")).toContain('\\"beam\\":77');
  });

  it("refuses 2³²", async () => refused(train(await endless("long.json.gz", " ")), "longer than 268435456 characters"));
});

describe("2²⁸ characters in a line", () => {
  const search = (file) =>
    espalier(["treelets", "search", file, "pattern { N [form=last] }", "--count"], { megabytes: 1024 });

  it("reads the tree at the end of 2²⁸", async () => {
    const file = await write("most.ptb", [...repeated(" ", 2 ** 28 - 9), "(NN last)\n"]);
    const { stdout } = await works(espalier(["treelets", "frequent", file], { megabytes: 1024 }));
    expect(stdout).toContain("NN(last)");
  });

  it("refuses 2³²", async () =>
    refused(search(await endless("long.conllu.gz", "x")), "long.conllu.gz:1: this line is longer than 268435456"));

  it.each(["conllu", "ptb", "egret"])("refuses a text of one long line that is named .%s", async (extension) => {
    const file = await write(`prose.${extension}`, [...repeated("x", 2 ** 26), ...repeated(" the dog", 2 ** 26)]);
    await refused(search(file), `prose.${extension}:1`);
  });

  it("streams more than 2²⁸ characters of shorter lines in little memory", async () => {
    const blanks = repeated(`${" ".repeat(1023)}\n`, 2 ** 29);
    const file = await write("many.conllu", [...blanks, "1\tlast\t_\t_\t_\t_\t0\troot\t_\t_\n"]);
    const args = ["treelets", "search", file, "pattern { N [form=last] }", "--count"];
    expect((await works(espalier(args, { megabytes: 256 }))).stdout).toMatch(/^1 match in 1 sentence,/);
  });
});

describe("2 GiB in a model file", () => {
  const parse = (model, caps?) => espalier(["parser", "parse", model], { input: "List all the moons", ...caps });
  const caps = { megabytes: 4608, seconds: 30 };

  it("opens a parser that is padded to just below it", async () => {
    const source = `
      import { decodeModel, encodeModel } from "@espalier/io";
      import { readBytes, writeAtomically } from "@espalier/io/node";
      const format = { kind: "parser", version: 1 };
      const { metadata, tensors } = decodeModel(format, await readBytes(${JSON.stringify(PARSER)}));
      const padding = { shape: [2 ** 31 - 2 ** 17], data: new Uint8Array(2 ** 31 - 2 ** 17) };
      await writeAtomically("most.safetensors", encodeModel(format, { metadata, tensors: { ...tensors, padding } }));`;
    await works(script(source, caps));
    expect((await works(parse("most.safetensors", caps))).stdout).toBe(MOONS);
  });

  it("refuses 64 GiB", async () => {
    truncateSync(path(await write("large.safetensors", [readFileSync(PARSER)])), 2 ** 36);
    await refused(parse("large.safetensors"), "larger than 2 GiB");
  });
});
