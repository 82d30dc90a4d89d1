import { availableParallelism } from "node:os";
import { openPipeline, type PipelineFiles } from "@espalier/pipeline/node";
import { Part } from "./part.ts";
import { Asking } from "./routes/ask.ts";
import type { Index } from "./routes/search.ts";
import { Workers } from "./workers.ts";

/** With no model, source or index, the sample is served. */
export interface ServiceOptions extends PipelineFiles {
  /** An index of trees, as `writeIndex` makes it. */
  readonly index?: string;
}

const EXPORT_TIME_FACTOR = 30;

/** What the routes work with. It all starts to open at once. */
export function openServices(options: ServiceOptions) {
  const { model, db, index: indexPath, timeLimitMs = 10_000 } = options;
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
    return new Asking(pipeline, await pipeline.suggestions());
  };
  const openIndex = async (): Promise<Index> => {
    const path = indexPath ?? (await builders.tasks().index());
    const details = await searchers.tasks().describe(path);
    // Two at once start a second process, which then stands ready for when the first is busy.
    await Promise.allSettled([searchers.tasks().warmUp(path), searchers.tasks().warmUp(path)]);
    return { path, details };
  };
  const isSample = !canAsk && indexPath === undefined;
  const asking = new Part("model", isSample || canAsk ? openModel : undefined);
  const index = new Part("index", isSample || indexPath !== undefined ? openIndex : undefined);
  const ready = Promise.all([asking.opened, index.opened]).then(() => builders.close());

  const close = async () => {
    await Promise.all([searchers, exporters, readers, builders].map((workers) => workers.close()));
    await (await asking.opened.catch(() => undefined))?.pipeline.close();
  };
  return { asking, index, searchers, exporters, readers, ready, close };
}

export type Services = ReturnType<typeof openServices>;
