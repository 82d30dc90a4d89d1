import { createRequire } from "node:module";
import { readBytes } from "@espalier/io/node";
import { SyntaxParser } from "../parser.ts";

/** Finds a file through this package's `exports`, which works from the source, the build and an install. */
export function packageFile(name: string): string {
  return createRequire(import.meta.url).resolve(name);
}

let english: Promise<SyntaxParser> | undefined;

/** Loads the model at `path`. Without a path, returns the bundled English model, which is loaded only once. */
export async function loadSyntaxParser(path?: string): Promise<SyntaxParser> {
  if (path !== undefined) return SyntaxParser.fromBytes(await readBytes(path), path);
  english ??= loadSyntaxParser(packageFile("@espalier/syntax/models/english.safetensors"));
  return english;
}
