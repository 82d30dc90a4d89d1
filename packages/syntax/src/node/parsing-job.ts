import type { Sentence } from "@espalier/trees";
import type { TextOptions } from "../parser.ts";
import type { Block } from "../segment/blocks.ts";
import { loadSyntaxParser } from "./load.ts";

export type Work = { readonly block: Block } | { readonly sentences: readonly Sentence[] };

export interface ParsingSettings extends TextOptions {
  /** The path of a model. By default, the English one that ships. */
  readonly model?: string;
}

/** What each thread runs. */
export default async function parsingJob(settings: ParsingSettings): Promise<(work: Work) => Sentence[]> {
  const parser = await loadSyntaxParser(settings.model);
  return (work) => ("block" in work ? parser.parseBlock(work.block, settings) : parser.annotate(work.sentences));
}
