import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** Gives the test files of one run a folder for what is slow to make. */
export function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "espalier-tests-"));
  project.provide("sharedFolder", folder);
  return () => rmSync(folder, { recursive: true });
}
