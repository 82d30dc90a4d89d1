import { createRequire } from "node:module";
import { loadOptional } from "@espalier/io/node";
import type { Backend } from "@espalier/tensor";
import { tfjsBackend } from "../network.ts";

const ENGINE = "@tensorflow/tfjs-node";

/** Loads the back end that runs on TensorFlow's native engine, which is an optional peer dependency. */
export function loadTfjsBackend(): Backend {
  const remedy = `Run "npm install ${ENGINE}@4" (Node 20 or 22), or see docs/tensor.md for a checkout. The default back end needs nothing.`;
  const load = () => createRequire(import.meta.url)(ENGINE);
  return tfjsBackend(loadOptional({ name: ENGINE, neededBy: "the tfjs back end", remedy }, load));
}
