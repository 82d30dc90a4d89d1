import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Page } from "playwright-core";
import { PROGRAM } from "../program.ts";
import { startChromium } from "./chromium.ts";

/** Runs `measure` beside `espalier serve` with these flags, and a browser. */
export async function withServer(flags: string[], measure: (url: string, page: Page) => Promise<void>): Promise<void> {
  const browser = await startChromium();
  const server = spawn(process.execPath, [PROGRAM, "serve", ...flags, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    await measure(line.split(" ").at(-1), browser.page);
  } finally {
    server.kill();
    await Promise.all([exited, browser.close()]);
  }
}
