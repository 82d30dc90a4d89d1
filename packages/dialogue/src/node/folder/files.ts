// The files of a folder that `init` makes.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

export const FILES = {
  model: "model.safetensors",
  description: "description.yaml",
  views: "views.sql",
  examples: "my-examples.tsv",
  /** The user's views and synonyms in a folder of release 0.1. */
  olderViews: "my-views.sql",
  olderSynonyms: "my-synonyms.tsv",
} as const;

/** The subfolder where a migration keeps the files that it replaced. */
export const ORIGINALS = "before-migration";

export const hasOlderFiles = (folder: string) =>
  [FILES.olderSynonyms, FILES.olderViews].some((name) => existsSync(join(folder, name)));

export const TEMPLATES = {
  views: "-- Your own views, which count as tables: CREATE VIEW name AS SELECT ...;\n",
  examples:
    "# Your own lessons. Write a question, a tab, and its SQL, its query tree or other words for it.\nutterance\tform\n",
};

function beside(path: string, ending: string): string {
  const named = /(?:^|[/\\])\.*$/.test(path) ? resolve(path) : path;
  return `${named.replace(/\.safetensors$/i, "")}.${ending}`;
}

/** Where the lessons of a model, or of a source with no folder, are saved. */
export const lessonsBeside = (path: string) => beside(path, "corrections.jsonl");

/** Where the description of a source with no folder is looked for, and saved. */
export const descriptionBeside = (path: string) => beside(path, FILES.description);
