// Runs the examples of a page of the manual. A block's info string says what to do with it:
//   sh          commands, which must succeed        ts, js      a program, which must succeed
//   text        lines that the last one printed     console     commands after "$ ", with all that they print
//   KIND NAME   the contents of a file              any other   an illustration
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { PROGRAM } from "./program.ts";

export const ROOT = join(import.meta.dirname, "../../../..");

/** Matches a score. Scores are compared approximately, since they differ a little between processors. */
const SCORE = /(-?\d\.\d\d+)/;
const allowingForScores = (text: string) =>
  text.split(SCORE).map((part, at) => (at % 2 ? expect.closeTo(Number(part), 1) : part));
const withScores = (text: string) => text.split(SCORE).map((part, at) => (at % 2 ? Number(part) : part));

/**
 * Makes a runner for the manual's examples, which works in `folder` with `espalier` as the real program. `adapt` can
 * rewrite each block before it runs, to shorten training or to name a port.
 */
export function manualReader(folder: string, adapt = (code: string) => code) {
  symlinkSync(join(ROOT, "apps/cli/node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const definitions = [`espalier() { "${process.execPath}" "${PROGRAM}" "$@"; }`];

  async function run(program: string, ...args: string[]): Promise<string> {
    const running = promisify(execFile)(program, args, { cwd: folder });
    running.child.stdin?.end();
    return (await running).stdout;
  }

  async function shell(commands: string): Promise<string> {
    const printed = await run("sh", "-ec", [...definitions, adapt(commands)].join("\n"));
    definitions.push(...(commands.match(/^\w+\(\) \{.*/gm) ?? []));
    return printed;
  }

  /** Runs the code blocks of a page, and returns how many ran. */
  async function follow(page: string): Promise<number> {
    const blocks = readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^```(\w+) ?(.*?)\n(.*?)^```/gms);
    let [printed, ran] = ["", 0];
    for (const [, kind, name, text] of blocks) {
      if (name) writeFileSync(join(folder, name), text);
      else if (kind === "sh") printed = await shell(text);
      else if (kind === "ts" || kind === "js") {
        writeFileSync(join(folder, "example.ts"), adapt(text));
        printed = await run(join(ROOT, "node_modules/.bin/tsx"), "example.ts");
      } else if (kind === "text") for (const line of text.trimEnd().split("\n")) expect(printed).toContain(line);
      else if (kind === "console") {
        const commands = (text.match(/(?<=^\$ ).*/gm) ?? []).join("\n");
        expect(withScores(await shell(commands))).toEqual(allowingForScores(text.replace(/^\$ .*\n/gm, "")));
      } else continue;
      ran++;
    }
    return ran;
  }

  return { follow, shell };
}
