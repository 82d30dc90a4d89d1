import { NAME_PARTICLES, wordSet } from "@espalier/text/word-classes";
import pluralize from "pluralize";

/** The words of `Net_Worth`, `netWorth`, `GNPOld` or `address line2`, in lower case. */
export function splitWords(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

/** Words that `pluralize` would mistake for plurals, turning "gas" into "ga". */
const INVARIANT = wordSet("data media has is was its gas gps sms dos");

export const singular = (word: string) => (INVARIANT.has(word) || word.length < 3 ? word : pluralize.singular(word));

/** The index of a phrase's head word, which is "date" in both "birth date" and "date of birth". */
function headIndex(words: readonly string[]): number {
  const particle = words.findIndex((word, at) => at > 0 && NAME_PARTICLES.has(word));
  return (particle < 0 ? words.length : particle) - 1;
}

export function inflected(words: readonly string[], inflect: (word: string) => string): string[] {
  const head = headIndex(words);
  return words.map((word, at) => (at === head ? inflect(word) : word));
}
