// Which words of a request could be left out with no change in what is asked. Words are matched as they are spelled,
// since stems would let "useful" pass as "us", and "interesting" as "interested".
import { fold } from "@espalier/text";

const setOf = (words: string) => new Set(words.split(/\s+/));

const ANYWHERE = setOf(`a an the this that these those some any all each every both such there here
  i me my we us our you your he him his she her it its they them their one ones someone something anyone anything
  what which whose whether whats theres im s 's 'm 're 've 'll 'd
  am is are was were be been being has have had having got do does did will would shall should can could may might must
  of in on at to from by for with about as into onto upon within inside among amongst around across along through
  throughout and if so then also too just simply really actually currently presently exactly precisely now ever again
  altogether respectively respective corresponding various exist exists located situated listed
  please pls plz kindly thanks thank thx cheers hi hello hey ok okay alright yes yeah sorry um uh oh hmm`);

/** These open a request, or go with "me" or "you". Elsewhere they may be what it is about: "flights that return". */
const OF_ASKING = setOf(`show showing list listing give giving tell telling name naming find finding get getting
  display return fetch locate retrieve enumerate identify provide say determine calculate compute
  see look looking know learn ask asking want wanted need needed like love wish
  hope hoping try trying let lets wonder wondered wondering curious interested help mind happen able possible possibly
  perhaps maybe quickly well question information info`);

/** These ask for something where they open or end a request, and only join clauses in between. */
const RELATIVE = setOf("who whom where when how");

/** After a preposition or an article these are names or nouns: "in May", "the US". */
const ALSO_NOUNS = setOf("may will can us");
const BEFORE_NOUNS = setOf("a the in on of from to by during");

const PERSONS = setOf("i me we us you please");

const PHRASES =
  `good morning, good afternoon, good evening, excuse me, by the way, by any chance, if possible, go ahead,
  quick question, out of curiosity, many thanks, thanks a lot, thank you very much, thanks very much, thank you so much,
  thanks so much, thanks in advance, pull up, bring up, look up, find out, figure out, work out, a list of, in total,
  at all, as well, right now, out there, how about, who are`
    .split(/,\s+/)
    .map((phrase) => phrase.split(" "));

/** For each word of a request, whether it only holds the request together, as "could you kindly tell me the" does. */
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
