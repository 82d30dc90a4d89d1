// The parser returns forms as text. They are converted to trees once here, for every later stage of a turn.
import type { Tree } from "@espalier/lf";
import type { Parse, Parser } from "@espalier/protoparser";

export interface TreeParse extends Omit<Parse, "form" | "alternatives"> {
  /** Null where the parser abstains. */
  readonly form: Tree | null;
  readonly alternatives: readonly { readonly form: Tree; readonly confidence: number }[];
}

export function parseToTrees(parser: Parser, text: string, minConfidence?: number): TreeParse {
  const parse = parser.parse(text, { minConfidence });
  const alternatives = parse.alternatives.map((it) => ({ ...it, form: parser.notation.read(it.form) }));
  return { ...parse, form: parse.form === null ? null : alternatives[0].form, alternatives };
}
