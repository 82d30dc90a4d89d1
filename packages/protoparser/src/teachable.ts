import { type Example, parseExample } from "@espalier/lf";
import { checkExample } from "./examples.ts";
import type { Parser } from "./parser.ts";

/** Throws what `teach` would throw for this example, so that it can be refused before it is stored. */
export function checkTeachable({ notation, names, encoder }: Parser, example: Example): void {
  const parsed = parseExample(example, notation);
  checkExample(
    parsed,
    { words: names.read(example.utterance), term: notation.analyse(parsed.form), lesson: 0 },
    encoder,
  );
}
