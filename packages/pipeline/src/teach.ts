import { type Example, parseExample } from "@espalier/lf";
import type { LearningOptions, Parser } from "@espalier/protoparser";
import { isRequest } from "@espalier/schema/requests";

/** A request's new words are defined, not learned, so the network need hardly move, and it forgets less. */
export const TEACHING_RATE = { requests: 0.0005, otherForms: 0.002 };

/** Teaches examples as a pipeline does its corrections. */
export function withCorrections(
  parser: Parser,
  examples: readonly Example[],
  options: LearningOptions = {},
): Promise<Parser> {
  const { notation } = parser;
  const hasRequest = (example: Example) =>
    notation.spec.name === "lambda" && isRequest(parseExample(example, notation).form);
  if (!hasRequest(parser.examples[0])) return parser.teach(examples, options);
  const rate = examples.every(hasRequest) ? TEACHING_RATE.requests : TEACHING_RATE.otherForms;
  return parser.teach(examples, { ...options, settings: { teaching: { rate } } });
}
