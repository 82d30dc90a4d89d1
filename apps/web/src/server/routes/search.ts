import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { type Context, Hono } from "hono";
import type { IndexDetails } from "../../api.ts";
import { inputOf } from "../inputs.ts";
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
  const download = async (context: Context) => {
    const input = await inputOf(context, "export");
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

  return new Hono()
    .get("/check", async (c) => c.json(await corpus(c).check(await path(), await inputOf(c, "check"))))
    .get("/search", async (c) => c.json(await corpus(c).find(await path(), await inputOf(c, "search"))))
    .get("/groups", async (c) => c.json(await corpus(c).group(await path(), await inputOf(c, "groups"))))
    .get("/treelets", async (c) => c.json(await corpus(c).treelets(await path(), await inputOf(c, "treelets"))))
    .post("/occurrences", async (c) =>
      c.json(await corpus(c).occurrences(await path(), await inputOf(c, "occurrences"))),
    )
    .get("/export", download);
}
