import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { currentPath, replaceFiles } from "./replacement.ts";

/** The disk allows so many changes. After that it is full, or else it takes no change at all, as after a kill. */
const disk = vi.hoisted(() => ({ changes: Infinity, isFull: false }));

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof import("node:fs/promises")>();
  const failing = (name) => [
    name,
    async (...args) => {
      if (disk.changes-- > 0 || (disk.isFull && name.startsWith("rm"))) return real[name](...args);
      if (name === "writeFile") await real.writeFile(args[0], args[1].slice(0, 2));
      throw Object.assign(new Error("refused"), { code: disk.isFull ? "ENOSPC" : "EROFS" });
    },
  ];
  return { ...real, ...Object.fromEntries(["mkdir", "writeFile", "rename", "rm", "rmdir"].map(failing)) };
});

const NAMES = ["views.sql", "entities.tsv", "model.safetensors"];
const filesOf = (contents) => Object.fromEntries(NAMES.map((name) => [name, contents]));

const write = (path, contents, merged = []) => replaceFiles(path, filesOf(contents), merged, () => {});

async function oldFolder() {
  disk.changes = Infinity;
  const path = mkdtempSync(join(tmpdir(), "espalier-folder-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  await write(path, "old");
  return { path, read: async (name) => readFileSync(await currentPath(join(path, name)), "utf8") };
}

it.each([
  ["a kill", false, /read-only/],
  ["a full disk", true, /the disk is full.*Free some space/s],
])("is wholly old or wholly new after %s at any step, and keeps the user's files", async (_, isFull, message) => {
  const outcomes = new Set();
  for (let changes = 0, failure = true; failure; changes++) {
    const { path, read } = await oldFolder();
    writeFileSync(join(path, "my-views.sql"), "mine");
    writeFileSync(join(path, "entities.tsv"), "old, edited");
    Object.assign(disk, { changes, isFull });
    failure = await write(path, "new").catch((error) => error);
    if (failure && (await read("views.sql")) === "old") expect(failure.message).toMatch(message);

    // First where nothing can be mended, and then where it can.
    for (disk.changes of [0, Infinity]) {
      const found = [];
      for (const name of NAMES) found.push(await read(name));
      outcomes.add(found.join("|"));
    }
    await write(path, "newer");
    expect(readdirSync(path).sort()).toEqual([".checksums", "entities.edited-1.tsv", "my-views.sql", ...NAMES].sort());
    expect([await read("my-views.sql"), await read("entities.edited-1.tsv")]).toEqual(["mine", "old, edited"]);
  }
  expect([...outcomes]).toEqual(["old|old, edited|old", "new|new|new"]);
});

it("replaces a file whose edits it has read, and sets aside one that was edited since", async () => {
  const { path } = await oldFolder();
  writeFileSync(join(path, "entities.tsv"), "edited entities");
  writeFileSync(join(path, "views.sql"), "edited again");
  await write(path, "merged", ["edited views", "edited entities"]);
  expect(readdirSync(path).filter((name) => name.includes("edited"))).toEqual(["views.edited-1.sql"]);
});
