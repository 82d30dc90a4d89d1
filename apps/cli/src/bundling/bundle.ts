// Bundles the program, since Node takes longer to load a hundred small modules than most commands take to run.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const PACKAGES = "node_modules/@espalier";

/** A package finds its workers by name when it runs, so each is an entry, at the path that `require.ts` expects. */
const workers = readdirSync(PACKAGES).flatMap((name) => {
  const { exports } = JSON.parse(readFileSync(join(PACKAGES, name, "package.json"), "utf8"));
  return Object.entries<string>(exports)
    .filter(([subpath]) => /worker|team|course|job/.test(subpath))
    .map(([subpath, file]) => ({ in: resolve(PACKAGES, name, file), out: join(name, subpath) }));
});

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: [{ in: "src/main.ts", out: "main" }, ...workers],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  // These start files of their own, or are native.
  external: ["better-sqlite3", "piscina", "workerpool"],
  // What bundled CommonJS expects.
  banner: {
    js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url), __filename = import.meta.filename;',
  },
  plugins: [
    {
      name: "find-bundled-files",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^node:module$/ }, ({ importer }) =>
          /node_modules|bundling/.test(importer.replace(resolve("../.."), ""))
            ? undefined
            : { path: resolve("src/bundling/require.ts") },
        ),
    },
  ],
});
