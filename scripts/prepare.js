// npm runs this when it installs from a git URL, and then packs the bundle that it leaves.
import { INSTALL, PNPM, run } from "./workspace.js";

// pnpm runs it too, after each install in the workspace, where there is nothing to prepare.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // The pnpm in `node_modules` would be deleted under its own feet, so another is fetched outside the workspace.
  const pnpm = `npx --yes --prefix "${process.env.npm_config_cache}" ${PNPM}`;
  run(`${pnpm} ${INSTALL} --config.confirmModulesPurge=false --prod=false`);
  run("npm run build");
  run(`${pnpm} --filter @espalier/cli exec tsx src/bundling/bundle.ts --standalone`);
}
