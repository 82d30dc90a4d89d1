export type { DescriptionDraft, DescriptionEditor } from "./described-source.ts";
export * from "./folder/init.ts";
export * from "./folder/teach.ts";
export { isQueryTree } from "./lesson-rows.ts";
export { openDescribedSource } from "./locate.ts";
export * from "./models.ts";
export { OpenInterpreter, type OpenOptions, openInterpreter } from "./open.ts";
export type { SourceFiles } from "./setup.ts";
