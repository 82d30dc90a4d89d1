import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const PROGRAM = join(import.meta.dirname, "../../bin/espalier.js");

/** Makes a temporary folder for one test file, with helpers that write files and run the real program in it. */
export function workbench() {
  const folder = mkdtempSync(join(tmpdir(), "espalier-cli-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (name: string) => join(folder, name);
  const write = (name: string, contents: string | Uint8Array) => {
    writeFileSync(path(name), contents);
    return name;
  };
  const espalier = (args: readonly string[], input?: string) => {
    const { status, output } = spawnSync(process.execPath, [PROGRAM, ...args], { cwd: folder, input });
    const [, bytes] = output;
    const [, stdout, stderr] = output.map(String);
    const json = () =>
      stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    return { status, stdout, stderr, bytes, json };
  };
  return { folder, path, write, espalier };
}
