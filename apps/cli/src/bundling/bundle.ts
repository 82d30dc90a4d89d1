// Bundles the program, since Node takes longer to load a hundred small modules than most commands take to run.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { OPTIONS } from "./options.ts";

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
await build({ ...OPTIONS, entryPoints: [{ in: "src/main.ts", out: "main" }, ...workers], outdir: "dist" });

// An install from git has no packages beside the bundle, so their models and other folders go into it.
if (process.argv.includes("--standalone")) {
  for (const folder of exported.filter(({ out }) => out.endsWith("*"))) {
    cpSync(dirname(folder.in), join("dist", dirname(folder.out)), { recursive: true });
  }
}
