// Opens a pipeline from files. The kind of the model file says which parser answers, and only that one's code loads.
import type { OpenPipeline, PipelineFiles } from "./types.ts";

export async function openPipeline(files: PipelineFiles): Promise<OpenPipeline> {
  const { model } = files;
  const { isAnsweredByShippedParser } = await import("@espalier/dialogue/folder-model");
  if (model === undefined || (await isAnsweredByShippedParser(model))) {
    return (await import("./open-shipped.ts")).openShipped(files);
  }
  return (await import("./open-trained.ts")).openTrained({ ...files, model });
}
