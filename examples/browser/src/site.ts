// Makes the site: a folder of static files, which any host can serve.
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { writeSampleDatabase } from "@espalier/sample";
import { context } from "esbuild";

const FILES = [
  "./index.html",
  "@espalier/encoder/models/english.safetensors",
  "@espalier/protoparser/models/queries.safetensors",
  "@sqlite.org/sqlite-wasm/sqlite3.wasm",
];

/** Writes the site to `folder`, and serves it on a free port. */
export async function serveSite(folder: string) {
  for (const file of FILES) cpSync(createRequire(import.meta.url).resolve(file), join(folder, basename(file)));
  await writeSampleDatabase(join(folder, "solar.sqlite"));
  const entryPoints = [join(import.meta.dirname, "main.ts")];
  const site = await context({
    entryPoints,
    outdir: folder,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
  });
  await site.rebuild();
  const { port } = await site.serve({ servedir: folder, host: "127.0.0.1" });
  return { url: `http://127.0.0.1:${port}/`, close: () => site.dispose() };
}
