import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Page } from "playwright-core";
import { PROGRAM } from "../program.ts";
import { startChromium } from "./chromium.ts";

/** Runs `work` beside `espalier serve` with these flags. */
export async function serving<Result>(flags: string[], work: (url: string) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, [PROGRAM, "serve", ...flags, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    return await work(line.split(" ").at(-1));
  } finally {
    server.kill();
    await exited;
  }
}

/** The same, with a browser. */
export async function withServer(flags: string[], measure: (url: string, page: Page) => Promise<void>): Promise<void> {
  const browser = await startChromium();
  await serving(flags, (url) => measure(url, browser.page)).finally(() => browser.close());
}
