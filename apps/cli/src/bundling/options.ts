// How the program is bundled. What it imports on first use, such as `pg`, becomes a chunk of its own.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildOptions } from "esbuild";

export const OPTIONS: BuildOptions = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  alias: { "crc-32": join(import.meta.dirname, "crc-32.ts") },
  // These start files of their own, or are native.
  external: ["@duckdb/node-api", "better-sqlite3", "pg-native", "piscina"],
  // What bundled CommonJS expects.
  banner: {
    js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url), __filename = import.meta.filename;',
  },
  plugins: [
    {
      name: "find-bundled-files",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^node:module$/ }, ({ importer }) =>
          /node_modules|bundling/.test(importer.replace(join(import.meta.dirname, "../../../.."), ""))
            ? undefined
            : { path: join(import.meta.dirname, "require.ts") },
        ),
    },
    {
      // The language detector's n-grams are one huge object literal, which loads three times faster as JSON.
      name: "n-grams-as-json",
      setup: (bundler) =>
        bundler.onLoad({ filter: /eld.src.ngrams.\w+\.js$/ }, async ({ path }) => {
          const json = JSON.stringify((await import(pathToFileURL(path).href)).ngramsData);
          return { contents: `export const ngramsData = JSON.parse(${JSON.stringify(json)});` };
        }),
    },
  ],
};
