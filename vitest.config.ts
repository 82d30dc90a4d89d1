import { join } from "node:path";
import { defineConfig } from "vitest/config";

const TESTS = ["**/src/**/*.test.ts"];
/** These mock a module or set a flag of the engine, which would outlast them in a shared process. */
const ISOLATED = ["node/replacement", "simd/network"].map((name) => `**/src/**/${name}.test.ts`);

// Node would read these certificates at each of the tests' many starts, and no test needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

const COMMON = {
  dir: process.cwd(),
  // Instants are read in the local time zone.
  env: { TZ: "UTC" },
  testTimeout: 120_000,
  hookTimeout: 240_000,
  // Node runs the built packages as they are, which is faster than through Vite, and is what users run.
  server: { deps: { external: [/\/dist\//] } },
};

// Serves the workspace and each package alone: vitest looks upward for this file.
export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...COMMON,
          name: "shared",
          include: TESTS,
          exclude: [...ISOLATED, "**/node_modules/**"],
          // Libraries and models load once in each worker.
          isolate: false,
          globalSetup: join(import.meta.dirname, "scripts/testing/each-run.ts"),
          setupFiles: join(import.meta.dirname, "scripts/testing/each-file.ts"),
        },
      },
      { test: { ...COMMON, name: "isolated", include: ISOLATED } },
    ],
  },
});
