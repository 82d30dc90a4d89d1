import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { filesUnder } from "./folders.ts";

it("follows links, lists no folder twice, and passes over hidden files", () => {
  const root = mkdtempSync(join(tmpdir(), "espalier-folders-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ["in", "out"]) mkdirSync(join(root, name));
  for (const name of ["in/b", "in/.hidden", "out/c"]) writeFileSync(join(root, name), "");
  const links = { "in/a": "../out", "in/broken": "nowhere", "in/self": "self", "out/back": "../in" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));

  const found = Array.from(filesUnder(join(root, "in")), ({ path, isFile }) => [relative(root, path), isFile]);
  expect(Object.fromEntries(found)).toEqual({ "in/a/c": true, "in/b": true, "in/broken": false, "in/self": false });
});
