// The folder that `init` fills: files that it makes anew each time, and files that are the user's.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { checkOutput, readBytes, readText, writeAtomically } from "@espalier/io/node";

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

const CHECKSUMS = ".checksums";

const checksumOf = (contents: string | Uint8Array) => createHash("sha256").update(contents).digest("hex");

export class Folder {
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

  /** A file that is not as the last run left it is set aside first. */
  async write(
    files: Readonly<Record<keyof typeof GENERATED, string | Uint8Array>>,
    onWarning: (message: string) => void,
  ) {
    const record = this.pathOf(CHECKSUMS);
    const known = existsSync(record) ? await readText(record) : "";
    for (const [key, contents] of Object.entries(files)) {
      const path = this.pathOf(GENERATED[key as keyof typeof GENERATED]);
      const before = existsSync(path) ? await readBytes(path) : undefined;
      if (before && !known.includes(checksumOf(before))) {
        const copy = freePathBeside(path);
        await writeAtomically(copy, before);
        onWarning(`${path} was edited, and is kept as ${copy}. Changes last in ${Object.values(OWN).join(", ")}.`);
      }
      await writeAtomically(path, contents);
    }
    await writeAtomically(record, `${Object.values(files).map(checksumOf).join("\n")}\n`);
  }
}

function freePathBeside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const candidate = join(dir, `${name}.edited-${copy}${ext}`);
    if (!existsSync(candidate)) return candidate;
  }
}
