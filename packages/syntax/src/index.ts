export { evaluate } from "./evaluate.ts";
export { SyntaxParser, type TextOptions } from "./parser.ts";
export { MEASURES, type Scores, scoreTrees } from "./score.ts";
export type { LineBreaks } from "./segment/layout.ts";
export { startsParagraph, treebankText } from "./written-tokens.ts";
