// biome-ignore lint/style/noRestrictedImports: test helpers are not built, so the package does not export them.
export { createOn, ENGINES } from "../../../schema/src/testing/engines.ts";
