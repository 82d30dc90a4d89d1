// The Node version of the `#shipped` import, which reads the bundled encoder from disk.
import { createRequire } from "node:module";
import { readBytes } from "@espalier/io/node";

export function readShipped(): Promise<Uint8Array> {
  return readBytes(createRequire(import.meta.url).resolve("@espalier/encoder/models/english.safetensors"));
}
