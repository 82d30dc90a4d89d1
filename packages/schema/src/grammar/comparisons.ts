// Wordings of "more than 3", "in 1980" and "either A or B".
import type { Attribute } from "../predicates/world.ts";
import type { Phrase, Word } from "./phrase.ts";
import type { Speaker } from "./speaker.ts";

/** Words that compare something, and the clauses that they make of its term. */
export interface Test {
  readonly text: string;
  readonly isAgainstTotal?: boolean;
  of(term: string): string[];
}

export const tested = ({ of }: Test, term: string, { text }: Pick<Phrase, "text">): Phrase => ({
  text,
  clauses: of(term),
});

const test = (operator: string, operand: string, { text }: { text: string }): Test => ({
  text,
  of: (term) => [`(${operator} ${term} ${operand})`],
});

export const higher = (s: Speaker) =>
  s.say`(greater|greater|more|more|higher|higher|larger|bigger|(longer|heavier|older|taller|later))`.text;
export const lower = (s: Speaker) =>
  s.say`(less|less|less|lower|lower|smaller|fewer|(shorter|lighter|younger|cheaper|earlier))`.text;

/** Before a noun, as in "over 3 songs", fewer wordings fit than after a verb. */
export function amount(s: Speaker, number: () => Word, isBeforeNoun: boolean): Test {
  const { say } = s;
  const [n, m] = [number(), number()];
  const more = () => (isBeforeNoun ? say`(more|more|more|greater)` : higher(s));
  const less = () => (isBeforeNoun ? say`(less|fewer)` : lower(s));
  return s.oneOf(
    [
      8,
      () =>
        test(
          ">",
          n.constant,
          say`(${more} than|${more} than|${more} than|${more} than|over|above|(above|exceeding|in excess of|beyond|>)) ${n}`,
        ),
    ],
    [5, () => test("<", n.constant, say`(${less} than|${less} than|${less} than|under|below|(below|<)) ${n}`)],
    [
      6,
      () =>
        test(
          ">=",
          n.constant,
          say`(at least ${n}|at least ${n}|at least ${n}|${n} or (more|${more}|above|over)|(no|no|not) (less|less|fewer|lower) than ${n}|no less than ${n}|(${more} than or equal to|equal to or ${more} than|a minimum of|>=) ${n})`,
        ),
    ],
    [
      3.5,
      () =>
        test(
          "<=",
          n.constant,
          say`(at most ${n}|at most ${n}|${n} or (${less}|below|under)|(no|no|not) (more|more|greater|higher) than ${n}|no more than ${n}|(${less} than or equal to|equal to or ${less} than|up to|<=) ${n})`,
        ),
    ],
    [
      2,
      () =>
        test(
          "between",
          `${n.constant} ${m.constant}`,
          say`(between ${n} and ${m}|between ${n} and ${m}|between ${n} and ${m}|[ranging] from ${n} to ${m}|in the range [of] ${n} to ${m})`,
        ),
    ],
  );
}

/** Two bounds on one thing: "above 3 and below 9". */
export function bounds(s: Speaker, one: () => Test): Test {
  const [low, high] = [one(), one()];
  if (s.chance(0.7))
    return {
      text: s.say`${low.text} (and|and|but) ${high.text}`.text,
      of: (term) => [...low.of(term), ...high.of(term)],
    };
  return {
    text: s.say`[either] ${low.text} or ${high.text}`.text,
    of: (term) => [`(or ${low.of(term)} ${high.of(term)})`],
  };
}

/** `isBare` asks for a preposition, in place of a comparative. */
export function againstTotal(s: Speaker, isBare = false): Test {
  const { say } = s;
  const total = s.pick(["avg", "avg", "avg", "avg", "min", "max"]);
  const name = {
    avg: say`(average|average|mean|overall average)`,
    min: say`(minimum|lowest|smallest)`,
    max: say`(maximum|highest|largest)`,
  }[total] as Phrase;
  const [sign, comparative, bare] = s.chance(0.6) ? [">", higher(s), "above"] : ["<", lower(s), "below"];
  const words = say`${isBare || s.chance(0.4) ? bare : `${comparative} than`} (the|the|) ${name}`;
  return { ...test(sign, `(${total})`, words), isAgainstTotal: true };
}

/** `noun` may stand before the year: "after the year 1980". */
export function period(s: Speaker, attribute: Attribute, noun = ""): Test {
  const { say } = s;
  const isDay = attribute.sort === "date" && noun === "" && s.chance(0.5);
  const [n, m] = [0, 1].map(() => (isDay ? s.date(attribute) : s.number(attribute)));
  const when = `${noun} ${n.text}`;
  return s.oneOf(
    [4, () => test("=", n.constant, say`(in|in|in|in|on|during) ${when}`)],
    [1, () => test("=", `(or ${n.constant} ${m.constant})`, say`(in|in either|either in) ${when} or [in] ${m}`)],
    [3, () => test(">", n.constant, say`(after|after|after|later than) ${when}`)],
    [3, () => test("<", n.constant, say`(before|before|before|earlier than|prior to) ${when}`)],
    [
      1.2,
      () =>
        test(
          ">=",
          n.constant,
          say`(since ${when}|(in|on) or after ${when}|in ${when} or (later|after)|no earlier than ${when})`,
        ),
    ],
    [
      1,
      () =>
        test(
          "<=",
          n.constant,
          say`(until ${when}|(in|on) or before ${when}|in ${when} or (earlier|before)|no later than ${when})`,
        ),
    ],
    [
      1,
      () =>
        test("between", `${n.constant} ${m.constant}`, say`(between ${when} and ${m}|from ${when} (to|through) ${m})`),
    ],
  );
}

/** One value, or now and then a choice of several. */
export function alternatives(s: Speaker, one: () => Word): Word {
  if (s.chance(0.84)) return one();
  const words = Array.from({ length: s.chance(0.9) ? 2 : 3 }, one);
  const front = words
    .slice(0, -1)
    .map(({ text }) => text)
    .join(", ");
  const { text } = s.say`([either] ${front} or|${front} or|${front} (or|and)) ${words[words.length - 1]}`;
  return { text, constant: `(or ${words.map(({ constant }) => constant).join(" ")})` };
}

/** `form` is that of the verb: "contains", or "containing". */
export function spelling(s: Speaker, attribute: Attribute, form: "third" | "gerund"): Test {
  const { say } = s;
  const part = s.value(attribute, s.chance(0.9));
  const piece = say`[the (substring|substring|word|word|letter|letters|string|text|phrase|character)] ${part}`;
  const isTensed = form === "third";
  return s.oneOf(
    [
      5,
      () =>
        test(
          "contains",
          part.constant,
          isTensed
            ? say`(contains|contain|contains|includes|include|is like|has|have|mentions) ${piece}`
            : say`(containing|containing|including|like|having|with) ${piece}`,
        ),
    ],
    [
      1.5,
      () =>
        test(
          "starts_with",
          part.constant,
          isTensed ? say`(starts|start|begins|begin) with ${piece}` : say`(starting|beginning) with ${piece}`,
        ),
    ],
    [
      1,
      () =>
        test(
          "ends_with",
          part.constant,
          isTensed ? say`(ends|end) (with|in) ${piece}` : say`ending (with|in) ${piece}`,
        ),
    ],
  );
}
