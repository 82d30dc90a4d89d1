// Runs Node under a cap on memory and time. Address space cannot be capped, since WebAssembly reserves gigabytes of it.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";

export interface Caps {
  /** Caps the JavaScript heap, and is checked against the peak resident memory of the largest process. */
  readonly megabytes?: number;
  /** Of CPU time, over all processes, so that a busy machine fails no case. */
  readonly seconds?: number;
}

/** A process that waits for ever uses no CPU, so it is killed after this many times its cap. */
const PATIENCE = 12;
const STACK_FRAME = /^\s+at .+:\d+:\d+\)?$/m;

/** `ended` rejects if the process passes a cap, dies of a signal, or prints a stack trace. */
export function startCapped(folder: string, args: readonly string[], { megabytes = 512, seconds = 10 }: Caps) {
  const usageFile = join(folder, `${randomUUID()}.usage`);
  writeFileSync(usageFile, "");
  const preload = JSON.stringify(join(import.meta.dirname, "usage.cjs"));
  const env = {
    ...process.env,
    USAGE_FILE: usageFile,
    NODE_OPTIONS: `--max-old-space-size=${megabytes} --require ${preload}`,
  };
  const child = spawn(process.execPath, args, { cwd: folder, env, detached: true });
  const timer = setTimeout(() => process.kill(-child.pid, "SIGKILL"), PATIENCE * seconds * 1000);
  // A refusal need not read all of its input.
  child.stdin.on("error", () => {});
  const output: Buffer[] = [];
  child.stdout.on("data", (chunk) => output.push(chunk));

  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(([[status, signal], stderr]) => {
    clearTimeout(timer);
    const usages = jsonLines(readFileSync(usageFile, "utf8"));
    const used = {
      megabytes: Math.round(Math.max(...usages.map(({ maxRSS }) => maxRSS)) / 1024),
      seconds: usages.reduce((sum, { userCPUTime, systemCPUTime }) => sum + userCPUTime + systemCPUTime, 0) / 1e6,
    };
    const command = args.map((arg) => basename(arg).slice(0, 30)).join(" ");
    console.log(`${command}: status ${status}, ${used.seconds.toFixed(1)} s, ${used.megabytes} MB`);
    expect(signal, `${command} was killed\n${stderr}`).toBeNull();
    expect(stderr).not.toMatch(STACK_FRAME);
    expect(used.megabytes, `megabytes of ${command}`).toBeLessThanOrEqual(megabytes);
    expect(used.seconds, `CPU seconds of ${command}`).toBeLessThanOrEqual(seconds);
    const stdout = Buffer.concat(output).toString();
    return { status: status as number, stdout, stderr, json: () => jsonLines(stdout) };
  });
  return { child, ended };
}

function jsonLines(lines: string) {
  return lines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
