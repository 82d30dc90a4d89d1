export * from "./answer.ts";
export * from "./catalog.ts";
export * from "./compile/compile.ts";
export * from "./database.ts";
export * from "./english/reading.ts";
export { pluralOf, wordsOf } from "./english/wording.ts";
export * from "./from-form.ts";
export * from "./name-index.ts";
export type { Constant, Question, Value } from "./question.ts";
