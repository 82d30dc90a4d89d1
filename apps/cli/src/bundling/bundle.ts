// Bundles the program, since Node takes longer to load a hundred small modules than most commands take to run.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";

const PACKAGES = "node_modules/@espalier";

/** Each file that a package exports, and the path in the bundle at which `require.ts` looks for it. */
const exported = readdirSync(PACKAGES).flatMap((name) => {
  const { exports } = JSON.parse(readFileSync(join(PACKAGES, name, "package.json"), "utf8"));
  return Object.entries<string>(exports).map(([subpath, file]) => ({
    in: resolve(PACKAGES, name, file),
    out: join(name, subpath),
  }));
});
const workers = exported.filter(({ out }) => /\/.*(?:worker|team|course|job)/.test(out));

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
  alias: { "crc-32": "./src/bundling/crc-32.ts" },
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

// An install from git has no packages beside the bundle, so their models and other folders go into it.
if (process.argv.includes("--standalone")) {
  for (const folder of exported.filter(({ out }) => out.endsWith("*"))) {
    cpSync(dirname(folder.in), join("dist", dirname(folder.out)), { recursive: true });
  }
}
