// Reads the pre-trained parser from a file.
import { createRequire } from "node:module";
import { readBytes } from "@espalier/io/node";
import { PretrainedParser, pretrainedFromBytes } from "../pretrained/parser.ts";

/** By default, the one that ships. */
export async function loadPretrained(
  path = createRequire(import.meta.url).resolve("@espalier/protoparser/models/queries.safetensors"),
): Promise<PretrainedParser> {
  return new PretrainedParser(pretrainedFromBytes(await readBytes(path), path));
}
