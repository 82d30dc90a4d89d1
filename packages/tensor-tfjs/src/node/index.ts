import { createRequire } from "node:module";
import { InputError } from "@espalier/io";
import type { Backend } from "@espalier/tensor";
import { tfjsBackend } from "../network.ts";

const ENGINE = "@tensorflow/tfjs-node";

/** The back end on TensorFlow's native engine, an optional peer. */
export function loadTfjsBackend(): Backend {
  try {
    return tfjsBackend(createRequire(import.meta.url)(ENGINE));
  } catch (cause) {
    const missing = (cause as { code?: string }).code === "MODULE_NOT_FOUND";
    throw new InputError(
      `the tfjs back end needs ${ENGINE}, which ${missing ? "is not installed" : "failed to load"}.`,
      {
        excerpt: missing ? undefined : String(cause).split("\n")[0],
        remedy: `Run "npm install ${ENGINE}@4" (Node 20 or 22), or see docs/tensor.md for a checkout. The default back end needs nothing.`,
        cause,
      },
    );
  }
}
