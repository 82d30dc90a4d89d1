// `npm run setup`: installs the workspace with the pnpm that package.json names.
import { INSTALL, PNPM, run } from "./workspace.js";

try {
  run(`npx --yes ${PNPM} ${INSTALL}`);
} catch (error) {
  // pnpm has printed the cause.
  process.exitCode = error.status ?? 1;
}
