export type { Warning } from "./context.ts";
export type { Group } from "./group.ts";
export { narrowRequest } from "./group-request.ts";
export { RequestError } from "./parse.ts";
export * from "./search.ts";
export { Subcorpus, subcorpus } from "./subcorpus.ts";
