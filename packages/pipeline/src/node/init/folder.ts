// The folder that `init` fills: files that it makes anew each time, and files that are the user's.
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import {
  type Contents,
  checkOutput,
  currentPath,
  readBytes,
  readText,
  replaceFiles,
  writeAtomically,
} from "@espalier/io/node";
import { cacheOf } from "../corrections.ts";

export const GENERATED = {
  views: "views.sql",
  entities: "entities.tsv",
  examples: "examples.tsv",
  settings: "settings.json",
  model: "model.safetensors",
} as const;

export const OWN = { views: "my-views.sql", synonyms: "my-synonyms.tsv", examples: "my-examples.tsv" } as const;

const TEMPLATES: Readonly<Record<keyof typeof OWN, string>> = {
  views: "-- Your own views. They go into views.sql, and replace any there of the same name.\n",
  synonyms: "# Your own words. Write a phrase, a tab, and the table, column or value that it means.\nphrase\tmeans\n",
  examples: "# Your own examples. Write a question, a tab, and its form.\nutterance\tform\n",
};

export class Folder {
  readonly #merged: Contents[] = [];

  constructor(private readonly path: string) {}

  pathOf(name: string): string {
    return join(this.path, name);
  }

  /** Refuses a folder that cannot be written, before the long work starts, and adds the user's files where they lack. */
  async prepare(database: string): Promise<void> {
    for (const name of Object.values(GENERATED)) await checkOutput(this.pathOf(name), [database]);
    for (const [key, template] of Object.entries(TEMPLATES)) {
      const path = this.pathOf(OWN[key as keyof typeof OWN]);
      if (!existsSync(path)) await writeAtomically(path, template);
    }
  }

  /** Reads a file of the user's. If `write` replaces it, what was read counts as merged, and only later edits are set aside. */
  async read(name: string): Promise<string> {
    const path = await currentPath(this.pathOf(name));
    this.#merged.push(await readBytes(path));
    return readText(path);
  }

  /** After any failure, the folder has either all of these files or all of the earlier ones. */
  async write(files: Readonly<Record<string, Contents>>, onWarning: (message: string) => void): Promise<void> {
    await replaceFiles(this.path, files, this.#merged, (path, copy) =>
      onWarning(`${path} was edited, and is kept as ${copy}. Changes last in ${Object.values(OWN).join(", ")}.`),
    );
    // It is out of date, and holds whatever the earlier model did.
    await rm(cacheOf(this.pathOf(GENERATED.model)), { force: true });
  }
}
