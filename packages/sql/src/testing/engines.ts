// biome-ignore-all lint/style/noRestrictedImports: test helpers are not built, so the package does not export them.
export { declaredSchema } from "../../../schema/src/testing/declared-schema.ts";
export { createInMemory, createOn, ENGINES } from "../../../schema/src/testing/engines.ts";
