import type { Sentence } from "@espalier/trees";
import type { TextOptions } from "../parser.ts";
import type { Block } from "../segment/blocks.ts";
import { loadSyntaxParser } from "./load.ts";

/** A unit of work for a parsing thread: a block of a long text, some short texts, or tokenised sentences. */
export type Work =
  { readonly block: Block } | { readonly texts: readonly string[] } | { readonly sentences: readonly Sentence[] };

export interface ParsingSettings extends TextOptions {
  /** The path of a model. By default, the English one that ships. */
  readonly model?: string;
}

/** Sets up a parsing thread. The function returned parses a unit of work into a list of sentences for each text. */
export default async function parsingJob(settings: ParsingSettings): Promise<(work: Work) => Sentence[][]> {
  const parser = await loadSyntaxParser(settings.model);
  return (work) => {
    if ("texts" in work) return parser.parseAll(work.texts, settings);
    return ["block" in work ? parser.parseBlock(work.block, settings) : parser.annotate(work.sentences)];
  };
}
