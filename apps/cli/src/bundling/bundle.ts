// Bundles the program, since Node takes longer to load a hundred small modules than most commands take to run.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { OPTIONS } from "./options.ts";
import { WORKERS } from "./workers.ts";

const PACKAGES = "node_modules/@espalier";

const { standalone, out } = parseArgs({
  options: { standalone: { type: "boolean" }, out: { type: "string", default: "dist" } },
}).values;

// Each file goes where `require.ts` looks for it: at its exported name, without the scope.
const workers = WORKERS.map((name) => ({ in: name, out: name.replace("@espalier/", "") }));
rmSync(out, { recursive: true, force: true });
await build({ ...OPTIONS, entryPoints: [{ in: "src/main.ts", out: "main" }, ...workers], outdir: out });

// An install from git has no packages beside the bundle, so their models and other folders go into it.
for (const name of standalone ? readdirSync(PACKAGES) : []) {
  const { exports } = JSON.parse(readFileSync(join(PACKAGES, name, "package.json"), "utf8"));
  for (const [subpath, files] of Object.entries<string>(exports)) {
    if (!subpath.endsWith("*")) continue;
    cpSync(join(PACKAGES, name, dirname(files)), join(out, name, dirname(subpath)), { recursive: true });
  }
}
