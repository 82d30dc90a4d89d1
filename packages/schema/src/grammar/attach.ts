// The ways to attach what is said of a thing to its noun.
import type { Verb } from "../english/verbs.ts";
import { conjunction, meaning, type Phrase, type Word } from "./phrase.ts";
import { DEAD_END, type Speaker } from "./speaker.ts";

/** Words that follow "have" or "be", or that bring their own verb, or their own subject. */
export type Complement =
  | { readonly after: "have" | "be"; readonly phrase: Phrase }
  | { readonly after: "do"; readonly phrase: Phrase; readonly verb: (form: Verb["form"]) => Phrase | string }
  | { readonly after: "whose"; readonly phrase: Phrase };

/** After a noun, "that have ..."; as the verb of a question, "have ...". */
export type Mood = "relative" | "predicate";

export const have = (phrase: Phrase): Complement => ({ after: "have", phrase });
export const be = (phrase: Phrase): Complement => ({ after: "be", phrase });
export const whose = (phrase: Phrase): Complement => ({ after: "whose", phrase });
export const doing = (verb: (form: Verb["form"]) => Phrase | string, phrase: Phrase): Complement => ({
  after: "do",
  verb,
  phrase,
});

export const valueIs = (value: Word) => meaning(`(is ${value.constant})`, value);
export const mention = (word: Word, head = "of") => meaning(`(${head} ${word.constant})`, word);

export const negation = (phrase: Phrase) => meaning(`(not ${conjunction(phrase)})`, phrase);

/** One that says nothing of the form. */
export const preposition = (s: Speaker) =>
  s.say`(in|in|in|in|from|from|by|by|for|at|on|${s.hasDestinations ? "in" : "to"}|of|with|under|as)`;

export function attach(s: Speaker, complement: Complement, mood: Mood, isNegated = false): Phrase {
  const { say } = s;
  const { phrase } = complement;
  const that = mood === "relative" ? say`(that|that|who|which)` : "";
  const relative = Number(mood === "relative");
  // One of the database's verbs, a preposition and a value are a comparison: see `spokenOf`.
  const isValue = phrase.clauses[0]?.startsWith("(is ");
  const verb = (form: Verb["form"]) => () => s.deed(form, isValue ? 0 : undefined);
  const particle = () => (s.chance(0.3) ? preposition(s) : s.chance(0.03) ? "out" : "");
  if (complement.after === "whose") {
    if (mood === "predicate" || isNegated) throw DEAD_END;
    return say`(whose|whose|whose|whose|whose|where the|(for which the|in which the|if the|when the|where their|if their|if its)) ${phrase}`;
  }
  if (complement.after === "do") {
    const own = complement.verb;
    if (isNegated) return negation(say`${that} (do not|did not|does not|don't|never) ${own("base")} ${phrase}`);
    return relative && s.chance(0.5)
      ? say`${own("gerund")} ${phrase}`
      : say`${that} ${own(s.pick(["base", "third", "past"]))} ${phrase}`;
  }
  if (complement.after === "be") {
    if (!isNegated)
      return relative && s.chance(0.6)
        ? phrase
        : say`${that} (are|are|are|is|were|was|(have been|has been|got|became|are currently|are still|(ended up|end up) [being])) ${phrase}`;
    return negation(
      s.oneOf(
        [
          4,
          () =>
            say`${that} (are not|are not|is not|were not|was not|aren't|(have not been|have never been|were never|did not get)) ${phrase}`,
        ],
        [relative, () => say`not ${phrase}`],
      ),
    );
  }
  if (isNegated) {
    return negation(
      s.oneOf(
        [3, () => say`${that} (do not|do not|does not|did not|don't|doesn't) have ${phrase}`],
        [
          3,
          () =>
            say`${that} ((do not|does not|did not|never) ${verb("base")}|(have not|has not|have never|never|haven't|(are|were|is) not) ${verb("past")}) ${particle} ${phrase}`,
        ],
        [
          2 * relative,
          () => say`(without|without|without|(not having|lacking)|(not|never) ${verb("past")} (by|in|for)) ${phrase}`,
        ],
      ),
    );
  }
  return s.oneOf(
    [6 * relative, () => say`(with|with|with|with|with|having) ${phrase}`],
    [4, () => say`${that} (have|have|has|has|had|(have had|has got|contain|contains|include)) ${phrase}`],
    [
      2.5,
      () =>
        say`${that} (${verb("base")}|${verb("third")}|${verb("past")}|(have|has|have ever|are|is|was|were) ${verb("past")}|(are|is) ${verb("gerund")}|(are|were|is) ${verb("past")} to ${verb("base")}) ${particle} ${phrase}`,
    ],
    [1.5 * relative, () => say`(${verb("gerund")} ${particle}|${verb("past")} (by|by|in|for|with|)) ${phrase}`],
    [0.3 * relative, () => say`(for which|where|in which) there (are|is) ${phrase}`],
  );
}
