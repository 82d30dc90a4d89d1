// npm runs this when it installs from a git URL, and then packs the bundle that it leaves.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

// pnpm runs it too, after each install in the workspace, where there is nothing to prepare.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const run = (command) => execSync(command, { stdio: "inherit" });
  // The pnpm in `node_modules` would be deleted under its own feet, so another is fetched outside the workspace.
  const pnpm = `npx --yes --prefix "${process.env.npm_config_cache}" ${packageManager}`;
  run(`${pnpm} install --frozen-lockfile --config.confirmModulesPurge=false --prod=false`);
  run("npm run build");
  run(`${pnpm} --filter @espalier/cli exec tsx src/bundling/bundle.ts --standalone`);
}
