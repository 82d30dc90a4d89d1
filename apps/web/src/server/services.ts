import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { openPipeline, type PipelineFiles } from "@espalier/pipeline/node";
import envPaths from "env-paths";
import { Asking } from "./asking.ts";
import { Part } from "./part.ts";
import { Index } from "./routes/search.ts";
import { Sources } from "./sources.ts";
import { Workers } from "./workers.ts";

/** What the server serves. With no model, database or index, it serves the bundled sample. */
export interface ServiceOptions extends PipelineFiles {
  /** The path of a treebank index, as `writeIndex` makes it. */
  readonly index?: string;
  /** The folder that keeps the files that are added on the page. By default it is in the user's data folder. */
  readonly uploads?: string;
}

const EXPORT_TIME_FACTOR = 30;

/**
 * The default uploads folder, named by a hash of the served paths. A server restarted on the same paths finds its
 * uploads again, and a server on other paths does not show them.
 */
function uploadsFolder({ db, model, index }: ServiceOptions): string {
  const served = JSON.stringify([db, model, index].map((path) => path && resolve(path)));
  const name = createHash("sha256").update(served).digest("hex").slice(0, 8);
  return join(envPaths("espalier", { suffix: "" }).data, "uploads", name);
}

/**
 * Creates what the routes need: the model, the index, the uploads and the worker pools. Files start to open at once.
 */
export function openServices(options: ServiceOptions) {
  const { model, db, index: indexPath, timeLimitMs = 10_000, maxRows, minConfidence, onWarning } = options;
  // More processes than cores, so that slow requests share the machine with quick ones and do not queue ahead of them.
  const processes = Math.min(availableParallelism() + 2, 8);
  const searchers = new Workers("corpus", { processes, timeLimitMs });
  const exporters = new Workers("corpus", { processes: 2, timeLimitMs: EXPORT_TIME_FACTOR * timeLimitMs });
  const readers = new Workers("text", { processes, timeLimitMs });
  const builders = new Workers("sample", { processes: 2 });

  const canAsk = model !== undefined || db !== undefined;
  const openModel = async (onProgress: (share: number) => void) => {
    const files = canAsk ? {} : await builders.tasks({ onProgress }).domain();
    const pipeline = await openPipeline({ processes, ...options, ...files });
    const asking = new Asking(pipeline);
    const { name, description } = pipeline;
    const fixed = { name, isShipped: description !== undefined, suggestions: await pipeline.suggestions() };
    return { asking, details: () => ({ ...fixed, notes: pipeline.notes(), ...asking.progress }) };
  };
  const openIndex = async (): Promise<Index> => {
    const path = indexPath ?? (await builders.tasks().index());
    const details = await searchers.tasks().describe(path);
    // Two simultaneous tasks start two processes, so that a second is ready when the first is busy.
    await Promise.allSettled([searchers.tasks().warmUp(path), searchers.tasks().warmUp(path)]);
    return new Index(path, details, searchers);
  };
  const isSample = !canAsk && indexPath === undefined;
  const own = new Part("model", isSample || canAsk ? openModel : undefined);
  const index = new Part("index", isSample || indexPath !== undefined ? openIndex : undefined);
  const settings = { processes, timeLimitMs, maxRows, minConfidence, onWarning };
  const sources = new Sources(own, resolve(options.uploads ?? uploadsFolder(options)), settings);
  const ready = Promise.all([own.opened, index.opened]).then(() => builders.close());

  const close = async () => {
    await Promise.all([searchers, exporters, readers, builders].map((workers) => workers.close()));
    await sources.close();
  };
  return { own, sources, index, searchers, exporters, readers, ready, close };
}

export type Services = ReturnType<typeof openServices>;
