import { createRequire } from "node:module";
import { readBytes, writeAtomically } from "@espalier/io/node";
import { DcsVectors } from "../vectors.ts";

/** Opens a vector model; by default, the English one that ships. */
export async function loadVectors(path?: string): Promise<DcsVectors> {
  const file = path ?? createRequire(import.meta.url).resolve("@espalier/dcs/models/english.safetensors");
  return DcsVectors.fromBytes(await readBytes(file), file);
}

export function saveVectors(vectors: DcsVectors, path: string): Promise<void> {
  return writeAtomically(path, vectors.toBytes());
}
