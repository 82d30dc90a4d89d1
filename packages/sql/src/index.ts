export {
  Catalog,
  type Database,
  MAX_NAMESAKES,
  type NamedThing,
  NameIndex,
  type Query,
  quoteIdentifier,
  type Relation,
  type Row,
  spellingsOf,
  type Value,
} from "@espalier/schema";
export * from "./answer.ts";
export * from "./answer-query.ts";
export type { Cell } from "./cell.ts";
export type { Chart } from "./chart.ts";
export * from "./compile/compile.ts";
export { readingOfQuery } from "./english/query-reading.ts";
export * from "./english/reading.ts";
export { pluralOf, wordsOf } from "./english/wording.ts";
export * from "./from-form.ts";
export * from "./outcome.ts";
export type { Constant, Question } from "./question.ts";
export { TooManyRows } from "./too-many-rows.ts";
export type { ColumnKind } from "./tree/column-kinds.ts";
export { type CompiledQuery, type CompileQueryOptions, compileQuery, draftQuery } from "./tree/compile.ts";
export { formOf, printQuery, printValue, readQuery } from "./tree/form.ts";
export { localToday } from "./tree/periods.ts";
export type * from "./tree/query.ts";
export { AGGREGATES } from "./tree/query.ts";
