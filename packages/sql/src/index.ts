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
export * from "./compile/compile.ts";
export * from "./english/reading.ts";
export { pluralOf, wordsOf } from "./english/wording.ts";
export * from "./from-form.ts";
export type { Constant, Question } from "./question.ts";
export { formOf, printQuery, printValue, readQuery } from "./tree/form.ts";
export type * from "./tree/query.ts";
