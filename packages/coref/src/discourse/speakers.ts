// Finds the speaker labels of a transcript, and recognises the forms of "I", "we" and "you".

import { wordKey } from "@espalier/dcs";
import { FIRST_AND_SECOND_PERSON } from "@espalier/text/word-classes";
import type { Document, Sentence, Word } from "@espalier/trees";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { nameMeaning } from "./meaning.ts";

export type Participant = (typeof FIRST_AND_SECOND_PERSON)[number];

const LONGEST_LABEL = 4;

export function participantOf(word: Word): Participant | undefined {
  const key = word.upos === "PRON" && wordKey(word, undefined);
  return key ? FIRST_AND_SECOND_PERSON.find((lemma) => key === `${lemma}/PRON`) : undefined;
}

/** The name before the colon in "Alice: I agree", if it opens a line and could be a person's. */
function labelOf({ text = "" }: Document, { words, spans }: Sentence, lexicon: Lexicon): Word[] | undefined {
  const colon = words.slice(0, LONGEST_LABEL + 3).findIndex(({ form }) => form === ":");
  if (colon < 0 || !spans) return undefined;
  const label = words.slice(0, colon).filter(({ form }) => /\p{L}/u.test(form));
  const opensLine = /(?:^|[\r\n])[ \t]*$/.test(text.slice(Math.max(0, spans[0].start - 80), spans[0].start));
  if (!opensLine || label.length === 0 || label.length > LONGEST_LABEL) return undefined;
  if (!label.every(({ form }) => /^\p{Lu}/u.test(form))) return undefined;
  const { person } = nameMeaning(label, lexicon);
  return person < 0 || person >= 30 ? label : undefined;
}

/**
 * The speaker labels, by sentence index. A document's only label is taken for a title ("Anna Berg: her life") unless
 * its sentence has "I", "we" or "you".
 */
export function speakerLabels(document: Document, lexicon: Lexicon): Map<number, Word[]> {
  const labels = new Map<number, Word[]>();
  for (const [index, sentence] of document.sentences.entries()) {
    const label = labelOf(document, sentence, lexicon);
    if (label) labels.set(index, label);
  }
  const isSpeech = labels.size > 1 || [...labels.keys()].some((at) => document.sentences[at].words.some(participantOf));
  return isSpeech ? labels : new Map();
}
