// Reads the pre-trained parser from a file.
import { createRequire } from "node:module";
import { readBytes } from "@espalier/io/node";
import { PretrainedParser, pretrainedFromBytes } from "../pretrained/parser.ts";

/** Loads a pre-trained parser. The default path is that of the model in this package. */
export async function loadPretrained(
  path = createRequire(import.meta.url).resolve("@espalier/protoparser/models/queries.safetensors"),
): Promise<PretrainedParser> {
  return new PretrainedParser(pretrainedFromBytes(await readBytes(path), path));
}
