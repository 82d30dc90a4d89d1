import type { Sentence } from "@espalier/trees";
import type { SyntaxParser } from "./parser.ts";
import { type Scores, scoreTrees } from "./score.ts";
import { treebankText } from "./written-tokens.ts";

/** Scores a parser on a treebank, starting from its raw text or from its gold words and sentences. */
export function evaluate(parser: SyntaxParser, gold: readonly Sentence[], from: "text" | "words"): Scores {
  return scoreTrees(gold, from === "text" ? parser.parse(treebankText(gold)) : parser.annotate(gold));
}
