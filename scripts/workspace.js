// How the workspace is installed. This runs before any dependency is there.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

/**
 * The flags that make pnpm compile better-sqlite3 against the headers that came with this Node, if they are there.
 * Without them it downloads a binary or else the headers, and a registry's mirror has neither.
 */
export function compilerFlags(node = process.execPath) {
  const folder = join(realpathSync(node), "../..");
  const [settings, version] = ["common.gypi", "node_version.h"].map((name) => join(folder, "include/node", name));
  if (!existsSync(settings) || !existsSync(version)) return [];
  const isOwn = readFileSync(version, "utf8").includes(`#define NODE_MODULE_VERSION ${process.versions.modules}\n`);
  return isOwn ? ["--config.build-from-source=true", `--config.nodedir=${folder}`] : [];
}

export const run = (command) => execSync(command, { stdio: "inherit" });

export const PNPM = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).packageManager;

export const INSTALL = ["install", "--frozen-lockfile", ...compilerFlags().map((flag) => `"${flag}"`)].join(" ");
