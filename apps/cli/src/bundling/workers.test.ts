import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { WORKERS } from "./workers.ts";

const DIST = join(import.meta.dirname, "../../dist");

// In a checkout, a worker that the bundle lacks is still found in its package. In an install from git it is not.
it("bundles every module that the program names and does not import", () => {
  const scripts = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(".js"));
  const names = scripts.flatMap(
    (file) => readFileSync(join(DIST, file), "utf8").match(/(?<=\(")@espalier[\w/-]+(?="\))/g) ?? [],
  );
  expect([...new Set(names)].sort()).toEqual(WORKERS);
  for (const name of WORKERS) expect(existsSync(join(DIST, `${name.replace("@espalier/", "")}.js`))).toBe(true);
});
