import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import type { Context, Hono } from "hono";
import type { Input } from "../../api/operations.ts";
import { type IndexDetails, SEARCH } from "../../api/search.ts";
import { routesOf } from "../handlers.ts";
import type { Part } from "../part.ts";
import type { Workers } from "../workers.ts";

export interface Index {
  readonly path: string;
  readonly details: IndexDetails;
}

const EXPORTS = {
  tsv: { extension: "tsv", type: "text/tab-separated-values" },
  conllu: { extension: "conllu", type: "text/plain" },
  json: { extension: "jsonl", type: "application/jsonl" },
};

/** Exports have workers of their own, since each may take minutes. */
export function searchRoutes(index: Part<Index>, searchers: Workers<"corpus">, exporters: Workers<"corpus">): Hono {
  const path = async () => (await index.get()).path;
  const corpus = ({ req }: Context, workers = searchers) => workers.tasks({ signal: req.raw.signal });

  /** Goes through a file, so that a failure is an error and never a download that stops short. */
  const download = async (input: Input<"export">, context: Context) => {
    const { extension, type } = EXPORTS[input.key.length > 0 ? "tsv" : input.format];
    const folder = await mkdtemp(join(tmpdir(), "espalier-"));
    try {
      const name = `${input.key.length > 0 ? "groups" : "hits"}.${extension}`;
      await corpus(context, exporters).save(await path(), input, join(folder, name));
      const file = await open(join(folder, name));
      return context.body(Readable.toWeb(file.createReadStream()) as ReadableStream, 200, {
        "Content-Type": `${type}; charset=utf-8`,
        "Content-Length": String((await file.stat()).size),
        "Content-Disposition": `attachment; filename="${name}"`,
      });
    } finally {
      // An open file outlives its name.
      await rm(folder, { recursive: true });
    }
  };

  return routesOf(SEARCH, {
    check: async (input, context) => corpus(context).check(await path(), input),
    search: async (input, context) => corpus(context).find(await path(), input),
    groups: async (input, context) => corpus(context).group(await path(), input),
    treelets: async (input, context) => corpus(context).treelets(await path(), input),
    occurrences: async (input, context) => corpus(context).occurrences(await path(), input),
    export: download,
  });
}
