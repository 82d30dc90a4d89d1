/** Which sentences need the language detector. Most English ones do not, which spares its time and its loading. */
import { isFunctionWord } from "../function-words.ts";

/**
 * A sentence with this share of English function words is taken as English. Other languages reach it only by chance.
 */
const PLAINLY_ENGLISH_SHARE = 0.3;
/** A sentence with fewer words is judged together with its neighbours. */
const ENOUGH_WORDS = 4;
/** How many characters of a sentence are examined. The language detector reads no more than this. */
const SAMPLE_LENGTH = 1000;

/** Matches a word with only punctuation around it (so not in a URL or code), or one letter of a script without case. */
const WORD =
  /(?<=(?:^|\s)[("“„«¿¡]{0,2})[\p{Ll}\p{Lu}][\p{Ll}\p{M}'’]*(?=[)"”“».,;:!?]{0,3}(?:\s|$))|\p{Lo}[\p{Lo}\p{M}]?/gu;

/** The words that show a sentence's language. Capitalised words after the first are skipped, as they may be names. */
function tellingWords(sentence = ""): string[] {
  const words = sentence.slice(0, SAMPLE_LENGTH).match(WORD) ?? [];
  return words.filter((word, at) => at === 0 || word === word.toLowerCase());
}

function isPlainlyEnglish(words: readonly string[]): boolean {
  // Require at least two function words, since one may be a coincidence: "he" is Spanish too.
  let needed = Math.max(2, PLAINLY_ENGLISH_SHARE * words.length);
  return words.length === 0 || words.some((word) => isFunctionWord(word) && --needed <= 0);
}

/** The samples to give the detector. The sentence is foreign only if all are. Empty if it passes for English. */
export function doubtfulSamples(sentences: readonly string[], index: number): string[] {
  const own = tellingWords(sentences[index]);
  if (isPlainlyEnglish(own)) return [];
  const sample = (words: readonly string[]) => words.join(" ").replace(/(?<=[\p{Lo}\p{M}]) (?=\p{Lo})/gu, "");
  if (own.length >= ENOUGH_WORDS) return [sample(own)];
  const pooled = [...tellingWords(sentences[index - 1]), ...own, ...tellingWords(sentences[index + 1])];
  return pooled.length < ENOUGH_WORDS || isPlainlyEnglish(pooled) ? [] : [sample(own), sample(pooled)];
}
