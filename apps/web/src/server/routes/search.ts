import { mkdtemp, open, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import type { Context, Hono } from "hono";
import { type IndexDetails, SEARCH, TSV } from "../../api/search.ts";
import { STUDY } from "../../api/study.ts";
import { routesOf } from "../handlers.ts";
import type { Part } from "../part.ts";
import type { Workers } from "../workers.ts";

/** The treebank index that the server searches. Its file may be rewritten at any time. */
export class Index {
  #written?: number;

  constructor(
    readonly path: string,
    public details: IndexDetails,
    private readonly searchers: Workers<"corpus">,
  ) {}

  /**
   * Updates `details` if the file has changed. If it cannot be read, they are kept, and the next search reports why.
   */
  async refresh(): Promise<void> {
    try {
      const { ctimeMs } = await stat(this.path);
      if (ctimeMs !== this.#written) this.details = await this.searchers.tasks().describe(this.path);
      this.#written = ctimeMs;
    } catch {}
  }
}

const EXPORTS = {
  tsv: { extension: "tsv", type: TSV },
  conllu: { extension: "conllu", type: "text/plain" },
  json: { extension: "jsonl", type: "application/jsonl" },
};

/** The routes that search the index. Exports run on separate workers, since each may take minutes. */
export function searchRoutes(index: Part<Index>, searchers: Workers<"corpus">, exporters: Workers<"corpus">): Hono {
  const path = async () => (await index.get()).path;
  const corpus = ({ req }: Context, workers = searchers) => workers.tasks({ signal: req.raw.signal });

  /**
   * Writes an export to a temporary file and then sends it, so that a failure is an error, not a truncated download.
   */
  async function download(
    context: Context,
    stem: string,
    save: (tasks: ReturnType<typeof corpus>, index: string, file: string) => Promise<void>,
    { extension, type } = EXPORTS.tsv,
  ): Promise<Response> {
    const folder = await mkdtemp(join(tmpdir(), "espalier-"));
    try {
      const name = `${stem}.${extension}`;
      await save(corpus(context, exporters), await path(), join(folder, name));
      const file = await open(join(folder, name));
      return context.body(Readable.toWeb(file.createReadStream()) as ReadableStream, 200, {
        "Content-Type": `${type}; charset=utf-8`,
        "Content-Length": String((await file.stat()).size),
        "Content-Disposition": `attachment; filename="${name}"`,
      });
    } finally {
      // The open file can still be streamed after it is deleted.
      await rm(folder, { recursive: true });
    }
  }

  return routesOf(
    { ...SEARCH, ...STUDY },
    {
      corpus: async (input, context) => corpus(context).corpus(await path(), input),
      metadata: async (input, context) => corpus(context).metadata(await path(), input),
      check: async (input, context) => corpus(context).check(await path(), input),
      search: async (input, context) => corpus(context).find(await path(), input),
      groups: async (input, context) => corpus(context).group(await path(), input),
      treelets: async (input, context) => corpus(context).treelets(await path(), input),
      occurrences: async (input, context) => corpus(context).occurrences(await path(), input),
      association: async (input, context) => corpus(context).association(await path(), input),
      comparison: async (input, context) => corpus(context).comparison(await path(), input),
      sketch: async (input, context) => corpus(context).sketch(await path(), input),
      export: (input, context) => {
        const [stem, format] = input.key.length > 0 ? ["groups", EXPORTS.tsv] : ["hits", EXPORTS[input.format]];
        return download(context, stem, (tasks, index, file) => tasks.saveSearch(index, input, file), format);
      },
      "association/export": (input, context) =>
        download(context, "association", (tasks, index, file) => tasks.saveAssociation(index, input, file)),
      "comparison/export": (input, context) =>
        download(context, "comparison", (tasks, index, file) => tasks.saveComparison(index, input, file)),
      "sketch/export": (input, context) =>
        download(context, "sketch", (tasks, index, file) => tasks.saveSketch(index, input, file)),
    },
  );
}
