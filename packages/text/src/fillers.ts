// Which words of a request could be left out with no change in what is asked. Words are matched as they are spelled,
// since stems would let "useful" pass as "us", and "interesting" as "interested".
import { GRAMMAR_WORDS, RELATIVE_WORDS } from "./function-words.ts";
import { fold } from "./stem.ts";
import { ASKING_WORDS, AUXILIARIES, wordList, wordSet } from "./word-classes.ts";

const ANYWHERE = new Set([
  ...GRAMMAR_WORDS,
  ...AUXILIARIES,
  ...wordList(`theres im s 'm 're 've 'll 'd am been being had having got inside throughout
    simply presently precisely altogether respectively respective corresponding various
    exist exists located situated listed pls plz thx cheers alright yeah oh hmm`),
]);

/** Words that are fillers only at the start of a request, or next to a word such as "me", "you" or "please". */
const OF_ASKING = new Set([
  ...ASKING_WORDS,
  ...wordList(`showing listing giving telling naming finding getting looking asking wanted needed wondered wondering
    locate retrieve determine calculate compute learn ask love hope hoping try trying lets
    possibly perhaps maybe quickly question info`),
]);

/** Words such as "who" and "where". They are question words at either end of a request, and fillers in between. */
const RELATIVE = new Set(RELATIVE_WORDS);

/** Words that are usually fillers, but are names or nouns after a preposition or an article: "in May", "the US". */
const ALSO_NOUNS = wordSet("may will can us");
const BEFORE_NOUNS = wordSet("a the in on of from to by during");

const PERSONS = wordSet("i me we us you please");

const PHRASES =
  `good morning, good afternoon, good evening, excuse me, by the way, by any chance, if possible, go ahead,
  quick question, out of curiosity, many thanks, thanks a lot, thank you very much, thanks very much, thank you so much,
  thanks so much, thanks in advance, pull up, bring up, look up, find out, figure out, work out, a list of, in total,
  at all, as well, right now, out there, how about, who are`
    .split(/,\s+/)
    .map((phrase) => phrase.split(" "));

/** For each word of a request, whether it is a filler that adds no meaning, as in "could you kindly tell me the". */
export function findFillers(words: readonly string[]): boolean[] {
  const folded = words.map(fold);
  const hasLowerCase = words.some((word) => /\p{Ll}/u.test(word));
  const isName = (at: number) =>
    (ALSO_NOUNS.has(folded[at]) && BEFORE_NOUNS.has(folded[at - 1])) ||
    (at > 0 && hasLowerCase && /^(?!I$|OK$)\p{Lu}+$/u.test(words[at]));
  let [isOpening, phraseEnd] = [true, 0];
  return folded.map((word, at) => {
    const phrase = PHRASES.find((parts) => parts.every((part, offset) => part === folded[at + offset]));
    phraseEnd = Math.max(phraseEnd, at + (phrase?.length ?? 0));
    const isFiller =
      at < phraseEnd ||
      (ANYWHERE.has(word) && !isName(at)) ||
      (RELATIVE.has(word) && !isOpening && at < folded.length - 1) ||
      (OF_ASKING.has(word) && (isOpening || PERSONS.has(folded[at - 1]) || PERSONS.has(folded[at + 1])));
    isOpening &&= isFiller;
    return isFiller;
  });
}
