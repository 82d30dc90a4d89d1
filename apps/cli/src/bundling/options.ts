// The esbuild options for the program. A module that is imported on first use, such as `pg`, becomes its own chunk.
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
  // These packages stay outside the bundle, because they are native or start their own files as workers.
  external: ["@duckdb/node-api", "better-sqlite3", "pg-native", "piscina"],
  // Defines `require` and `__filename`, which bundled CommonJS modules expect.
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
