import { fold, isSuperlative } from "@espalier/text";
import { QUANTIFIERS, WH_WORDS } from "@espalier/text/word-classes";
import type { Span } from "@espalier/trees";
import type { ParsedSentence } from "../parsed-sentence.ts";
import type { Anaphor } from "./anaphors.ts";

export interface Edit extends Span {
  readonly text: string;
}

/** The alternative edits that replace an anaphor with `phrase`. The parser may understand only one of the wordings. */
export function editsFor(anaphor: Anaphor, phrase: string, utterance: ParsedSentence): Edit[][] {
  const { start, end, form, possessive, word } = anaphor;
  const instead = (text: string): Edit => ({ start, end, text });
  if (form === "place") return anaphor.prepositions.map((preposition) => [instead(`${preposition} ${phrase}`)]);
  if (!possessive) return [[instead(phrase)]];

  const genitive = [instead(`${phrase}'s`)];
  const head = utterance.headOf(word);
  if (!head || head.id < word.id) return [genitive];
  const after = utterance.spanOf(head).end;
  const periphrastic = [instead("the"), { start: after, end: after, text: ` of ${phrase}` }];
  return phrase.includes(" ") ? [periphrastic, genitive] : [genitive, periphrastic];
}

const PICKERS = new Set([...WH_WORDS, ...QUANTIFIERS, "one", "ones"]);

/** The "of" before a plural pronoun that a question picks from, as in "which of them". */
export function partitiveOf({ word, plural }: Anaphor, utterance: ParsedSentence): Span | undefined {
  const [picker, of] = [utterance.words[word.id - 3], utterance.words[word.id - 2]];
  const text = fold(picker?.form ?? "");
  const picks = PICKERS.has(text) || isSuperlative(text);
  return plural && picks && ["of", "among"].includes(fold(of.form)) ? utterance.spanOf(of) : undefined;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

/** Maps an offset in the edited text back to the original text. */
export function offsetBefore(offset: number, edits: readonly Edit[]): number {
  let shift = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start + shift < offset) shift += text.length - (end - start);
  }
  return offset - shift;
}
