/** Which sentences need the language detector. Most English ones do not, which spares its time and its loading. */
import { isFunctionWord } from "../function-words.ts";

/** No other language shares this much with English's function words, but by chance. */
const PLAINLY_ENGLISH_SHARE = 0.3;
/** A sentence with fewer words is judged together with its neighbours. */
const ENOUGH_WORDS = 4;
/** The detector reads no further. */
const SAMPLE_LENGTH = 1000;

/** A word with nothing but punctuation around it, so not a part of an address or of code; or a letter without case. */
const WORD =
  /(?<=(?:^|\s)[("“„«¿¡]{0,2})[\p{Ll}\p{Lu}][\p{Ll}\p{M}'’]*(?=[)"”“».,;:!?]{0,3}(?:\s|$))|\p{Lo}[\p{Lo}\p{M}]?/gu;

/** A capital inside a sentence may start a name, which says nothing of the language around it. */
function tellingWords(sentence = ""): string[] {
  const words = sentence.slice(0, SAMPLE_LENGTH).match(WORD) ?? [];
  return words.filter((word, at) => at === 0 || word === word.toLowerCase());
}

function isPlainlyEnglish(words: readonly string[]): boolean {
  // One proves nothing: "he" is Spanish too.
  let needed = Math.max(2, PLAINLY_ENGLISH_SHARE * words.length);
  return words.length === 0 || words.some((word) => isFunctionWord(word) && --needed <= 0);
}

/** The samples of text that must all look foreign for a sentence to be so. None, if it passes for English. */
export function doubtfulSamples(sentences: readonly string[], index: number): string[] {
  const own = tellingWords(sentences[index]);
  if (isPlainlyEnglish(own)) return [];
  const sample = (words: readonly string[]) => words.join(" ").replace(/(?<=[\p{Lo}\p{M}]) (?=\p{Lo})/gu, "");
  if (own.length >= ENOUGH_WORDS) return [sample(own)];
  const pooled = [...tellingWords(sentences[index - 1]), ...own, ...tellingWords(sentences[index + 1])];
  return pooled.length < ENOUGH_WORDS || isPlainlyEnglish(pooled) ? [] : [sample(own), sample(pooled)];
}
