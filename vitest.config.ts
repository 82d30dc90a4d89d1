import { defineConfig } from "vitest/config";

// Serves the workspace and each package alone: vitest looks upward for this file.
export default defineConfig({
  test: {
    dir: process.cwd(),
    include: ["**/src/**/*.test.ts"],
    // Instants are read in the local time zone.
    env: { TZ: "UTC" },
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
