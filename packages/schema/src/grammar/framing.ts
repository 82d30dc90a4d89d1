// The openings and endings that many kinds of question share.
import { isTime, type Kind } from "../predicates/world.ts";
import { individual, show, things } from "./nouns.ts";
import { sorting } from "./orders.ts";
import { meaning, NOTHING, type Phrase, type Word } from "./phrase.ts";
import type { Speaker } from "./speaker.ts";

/** An instruction to show something, without its article. */
export const command = (s: Speaker) =>
  s.say`[[[please]]] (show|show|list|list|find|find|return|give|(give me|show me|tell me|get|display|report|provide|retrieve|select|identify|find out|list out|name|output|look up))`;

/** What comes before "names of ...". */
export const opening = (s: Speaker) =>
  s.oneOf(
    [
      10,
      () =>
        s.say`(what is|what is|what is|what are|what are|what are|what are|(what's|what was|what were|which are|which is)) (the|the|the|the|the|the|the|all the|)`,
    ],
    [11, () => s.say`${command(s)} (the|the|the|the|the|all|all the|||(all of the|a list of [the]))`],
    [
      0.7,
      () =>
        s.say`((can|could) you (tell me|show me|list|find|give me)|do you know|i (want|need|would like) [to (know|see)]) the`,
    ],
    [2, () => NOTHING],
  );

export const totalOpening = (s: Speaker) =>
  s.chance(0.1) ? s.say`(compute|calculate|determine|count) the` : opening(s);

export const which = (s: Speaker) => s.say`(which|which|which|what|what|(which of the|in which|for which|from which))`;

export const inclusion = (s: Speaker) =>
  s.say`(do we have|are there|are there|are there|exist|are listed|(are recorded|are available|are in the database|are there in total|in total|do you have|do we ${s.verb("base")}|there are|are on record|were there|are there altogether))`;

/** A second sentence that says which columns to show. */
export const afterthought = (s: Speaker, what: Phrase) =>
  s.say`(?|?|?|.) [[[only|just]]] ${capital(command(s))} (the|the|the|its|their||(both|his or her|the corresponding)) ${what}`;

const capital = ({ text }: Phrase) => text.trim().replace(/^./, (letter) => letter.toUpperCase());

export const maybeSorted = (s: Speaker, kind: Kind) =>
  s.oneOf(
    [10, () => NOTHING],
    [1, () => sorting(s, kind)],
    [0.15, () => s.say`(, and|.|?) (sort|order) (them|the results|the result|the list) ${sorting(s, kind, true)}`],
  );

const inYear = (year: Word) => meaning(`(= (date) ${year.constant})`, year);
export const countOfWord = (word: Word) => show(`(count ${word.constant})`, word);
export const countOfValues = (word: Word) => show(`(count (distinct ${word.constant}))`, word);

/** "Among the cars with 4 cylinders,". */
export const setting = (s: Speaker, kind: Kind) =>
  s.oneOf(
    [4, () => s.say`(for|for|among|of|out of|considering) (the|all|all the|all of the|) ${things(s, kind, 0.85)},`],
    [1.5, () => s.say`(for|for|in) ${individual(s, kind)},`],
    [0.7, () => s.say`in ${inYear(s.number(s.attribute(kind, isTime)))},`],
  );

export const does = (s: Speaker) => s.say`(does|does|do|did)`;
export const haveOrSo = (s: Speaker) => s.say`(have|have|${() => s.deed("base", 0.4)} [[in|to|for|with]])`;
