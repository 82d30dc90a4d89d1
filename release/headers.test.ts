import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { compilerFlags } from "../scripts/workspace.js";

it("compiles against the headers beside Node, unless they are missing or another version's", () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "espalier node-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [node, link, headers] = ["bin/node", "link", "include/node"].map((name) => join(folder, name));
  for (const path of [join(node, ".."), headers]) mkdirSync(path, { recursive: true });
  writeFileSync(node, "");
  symlinkSync(node, link);
  expect(compilerFlags(link)).toEqual([]);

  const flagsWith = (version) => {
    writeFileSync(join(headers, "common.gypi"), "");
    writeFileSync(join(headers, "node_version.h"), `#define NODE_MODULE_VERSION ${version}\n`);
    return compilerFlags(link);
  };
  expect(flagsWith(`${process.versions.modules}0`)).toEqual([]);
  expect(flagsWith(process.versions.modules)).toEqual([
    "--config.build-from-source=true",
    `--config.nodedir=${folder}`,
  ]);
});
