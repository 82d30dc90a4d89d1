import { lemmaOf } from "@espalier/dcs";
import type { Document, Sentence } from "@espalier/trees";
import type { Lexicon } from "./lexicon/lexicon.ts";

/** The commonest words that the lexicon, which holds nouns and verbs, does not vouch for. */
const FUNCTION_WORDS = new Set(
  `the a an and or but nor if than that this these those of to in on at by for with from into onto about over under
  after before between through during without against because although until since as not never very too also so then
  there here when where how what which who whom whose i me my you your he him his she her it its we us our they them
  their could would should shall any all some each every both other such more most only just again always really yes
  no oh uh um yeah okay`.split(/\s+/),
);

/** Nine in ten words of English prose are known, and at most about a third of those of a related language. */
const LEAST_KNOWN_SHARE = 0.5;
const CLEAR_FUNCTION_SHARE = 0.3;
/** A sentence with fewer words is judged together with its neighbours. */
const ENOUGH_WORDS = 8;

/** Whether a sentence of a document is English, going by the share of its words that are. */
export function isEnglish({ sentences }: Document, index: number, lexicon: Lexicon): boolean {
  const { words } = sentences[index];
  // Most sentences are settled here, without the lexicon.
  if (words.filter(({ lemma }) => FUNCTION_WORDS.has(lemma)).length > CLEAR_FUNCTION_SHARE * words.length) return true;
  const own = verdicts(sentences[index], lexicon);
  const neighbours = own.length < ENOUGH_WORDS ? [sentences[index - 1], sentences[index + 1]] : [];
  const pooled = own.concat(neighbours.flatMap((sentence) => (sentence ? verdicts(sentence, lexicon) : [])));
  return [own, pooled].some((known) => known.filter(Boolean).length >= LEAST_KNOWN_SHARE * known.length);
}

/** For each word that could tell, whether it is English. An unknown word with a capital may be a name. */
function verdicts({ words }: Sentence, lexicon: Lexicon): boolean[] {
  const known: boolean[] = [];
  for (const word of words) {
    const lemma = lemmaOf(word);
    const { nounSense, verbSense } = lexicon.get(lemma);
    const isKnown = nounSense + verbSense > 0 || FUNCTION_WORDS.has(lemma) || FUNCTION_WORDS.has(word.form);
    if (isKnown || /^[\p{Ll}\p{Lo}]/u.test(word.form)) known.push(isKnown);
  }
  return known;
}
