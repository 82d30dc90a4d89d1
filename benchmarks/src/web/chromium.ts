import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--remote-debugging-port=0",
  "--window-size=1280,900",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Playwright would start the browser in a session of its own, which Linux schedules apart from the benchmark's. */
export async function startChromium() {
  const profile = mkdtempSync(join(tmpdir(), "espalier-chromium-"));
  const child = spawn(process.env.CHROMIUM ?? "chromium", [...FLAGS, `--user-data-dir=${profile}`, "about:blank"]);
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (!address) continue;
    const browser = await chromium.connectOverCDP(address);
    const close = async () => {
      await Promise.all([once(child, "exit"), (await browser.newBrowserCDPSession()).send("Browser.close")]);
      rmSync(profile, { recursive: true, maxRetries: 5 });
    };
    return { page: browser.contexts()[0].pages()[0], close };
  }
  throw new Error("Chromium did not start.");
}
