// Re-exported so that a program that answers lambda calculus need not import `@espalier/schema`.
export {
  Catalog,
  type Database,
  type NamedThing,
  NameIndex,
  type Query,
  type Relation,
  type Row,
  type Value,
} from "@espalier/schema";
export * from "./answer.ts";
export * from "./answer-query.ts";
export type { Cell } from "./cell.ts";
export type { Chart } from "./chart.ts";
export { readingOfQuery } from "./english/query-reading.ts";
export { pluralOf, wordsOf } from "./english/wording.ts";
export * from "./lambda/compile.ts";
export * from "./lambda/from-form.ts";
export type { Constant, Question } from "./lambda/question.ts";
export * from "./lambda/reading.ts";
export * from "./outcome.ts";
export { TooManyRows } from "./too-many-rows.ts";
export type { ColumnKind } from "./tree/column-kinds.ts";
export { type CompiledQuery, type CompileQueryOptions, compileQuery, draftQuery } from "./tree/compile.ts";
export { formOf, printQuery, printValue, readQuery } from "./tree/form.ts";
export { localToday } from "./tree/periods.ts";
export type * from "./tree/query.ts";
export { AGGREGATES } from "./tree/query.ts";
