import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, it } from "vitest";
import { readText } from "./read.ts";
import { checkOutput, writeAtomically } from "./write.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-io-"));
afterAll(() => rmSync(folder, { recursive: true }));
const path = (name) => join(folder, name);

it("reads gzip, and refuses one that is cut short", async () => {
  const packed = gzipSync("Owls hoot.\n".repeat(100));
  writeFileSync(path("whole.TXT.GZ"), packed);
  writeFileSync(path("cut.txt.gz"), packed.subarray(0, -6));
  expect(await readText(path("whole.TXT.GZ"))).toHaveLength(1100);
  await expect(readText(path("cut.txt.gz"))).rejects.toThrow("cut.txt.gz: this gzip file is cut short");
});

it("explains a missing file and a folder", async () => {
  await expect(readText(path("none.gz"))).rejects.toThrow("no such file");
  await expect(readText(folder)).rejects.toThrow("this is a folder");
});

it("writes into new folders and leaves no other file", async () => {
  await writeAtomically(path("a/b/out.txt"), "one");
  await writeAtomically(path("a/b/out.txt"), "two");
  expect([readdirSync(path("a/b")), await readText(path("a/b/out.txt"))]).toEqual([["out.txt"], "two"]);
});

it("refuses an output that is an input under another name", async () => {
  writeFileSync(path("in.tsv"), "");
  symlinkSync(path("in.tsv"), path("link.tsv"));
  await expect(checkOutput(path("link.tsv"), [path("in.tsv")])).rejects.toThrow("would overwrite an input");
});
