export * from "./concordance.ts";
export * from "./hit-records.ts";
export { type KeywordInContext, keywordInContext, markedText, type TextPiece } from "./marked-text.ts";
export * from "./metadata-lists.ts";
export * from "./retrieval/frequent.ts";
export { findOccurrences, type Occurrence, type Occurrences } from "./retrieval/occurrences.ts";
export type { LabelColumn, MatchOptions } from "./retrieval/query.ts";
export { requestFor } from "./retrieval/request-for.ts";
export { type Retrieval, type RetrieveOptions, retrieve, type Treelet } from "./retrieval/retrieve.ts";
export { formatShape, type Shape, type ShapeNode } from "./retrieval/shape.ts";
export * from "./retrieval/similar.ts";
export * from "./rules/extract.ts";
export { ParallelTreebank } from "./rules/parallel-treebank.ts";
export type { AnyTree, Kind } from "./store/kinds.ts";
export { type CorpusPart, partition } from "./store/partition.ts";
export {
  type IndexOptions,
  indexConstituents,
  indexForests,
  indexSentences,
  indexTrees,
  type Origin,
  perMillion,
  Treebank,
} from "./store/treebank.ts";
export { printable, type ShownNode, shownNodes, sourceOf, textOf } from "./views.ts";
