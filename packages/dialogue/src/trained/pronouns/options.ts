// Lists the possible antecedents of each pronoun in a follow-up, with a prior for each before any is parsed.
import type { Candidate, Resolution } from "@espalier/coref";
import { nodesOf, treeKey } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import { fold } from "@espalier/text";
import { pronounForms } from "@espalier/text/word-classes";
import type { ParsedSentence } from "../parsed-sentence.ts";
import type { Referent } from "../understood.ts";
import type { Usage } from "../usage.ts";
import type { Anaphor } from "./anaphors.ts";

export interface AnalysedTurn {
  readonly utterance: ParsedSentence;
  /** The things that the turn mentioned. Undefined if the parser abstained on it. */
  readonly referents?: readonly Referent[];
}

export type Antecedent =
  | { readonly kind: "referent"; readonly referent: Referent }
  /** The words of a description, for notations whose forms cannot be put inside one another. */
  | { readonly kind: "phrase"; readonly text: string }
  /** The pronoun is left as it is, because it is bound within its sentence or is a dummy. */
  | { readonly kind: "stays" }
  | { readonly kind: "abstained"; readonly text: string }
  | { readonly kind: "missing" };

export interface Option {
  readonly antecedent: Antecedent;
  readonly prior: number;
}

interface OptionContext {
  readonly isBound: boolean;
  /** Whether the question picks from the set that the pronoun refers to, as in "which of them". */
  readonly isPartitive: boolean;
  /** Whether the parser is unsure of the sentence as it stands. */
  readonly isVague: boolean;
  /** The constants that the sentence names itself. */
  readonly spoken: readonly string[];
  readonly parser: Parser;
  readonly usage: Usage;
}

/** The salience of a question's other referents when its answer is also a referent. The answer has salience 1. */
const BESIDE_ANSWER = 0.3;
/**
 * The weight of the pronoun resolver's probability in a prior. The rest goes to salience, which also covers referents
 * with no noun phrase, such as the answer to "who".
 */
const RESOLVER_WEIGHT = 0.35;
/** The penalty factor for resolving "it" to the answer to "who". That is rare, but right for an agency or a firm. */
const IT_FOR_WHO = 0.2;
const NUMBER_CLASH = 0.03;
const BOUND_PRIOR = 2;
const MISSING_PRIOR = 0.02;

export function optionsFor(
  anaphor: Anaphor,
  resolution: Resolution | undefined,
  history: readonly AnalysedTurn[],
  context: OptionContext,
): Option[] {
  const { notation } = context.parser;
  const candidates = resolution?.candidates ?? [];
  const massOf = (test: (candidate: Candidate) => boolean) =>
    candidates.filter(test).reduce((sum, { probability }) => sum + probability, 0);
  const massIn = (sentence: number, words?: readonly number[]) =>
    massOf(({ mention }) => mention.sentence === sentence && (words?.includes(mention.word) ?? true));

  const byForm = new Map<string, Option>();
  const options: Option[] = [];
  history.forEach(({ utterance, referents }, turn) => {
    const recency = recencyOf(history.length - 1 - turn);
    if (!referents) {
      options.push({ antecedent: { kind: "abstained", text: utterance.text }, prior: blend(recency, massIn(turn)) });
      return;
    }
    const hasAnswer = referents.some(({ role }) => role === "answer");
    for (const referent of referents) {
      const salience = recency * (hasAnswer && referent.role !== "answer" ? BESIDE_ANSWER : 1);
      const number = (referent.plural ?? anaphor.plural) === anaphor.plural ? 1 : NUMBER_CLASH;
      if (!suits(referent, anaphor, context)) continue;
      const key = treeKey(referent.form);
      const isWho =
        referent.role === "answer" && referent.words.some((id) => fold(utterance.words[id - 1].form) === "who");
      const person = isWho && pronounForms(["it"]).includes(fold(anaphor.text)) ? IT_FOR_WHO : 1;
      const prior = number * person * blend(salience, massIn(turn, referent.words));
      byForm.set(key, {
        antecedent: { kind: "referent", referent },
        prior: Math.max(prior, byForm.get(key)?.prior ?? 0),
      });
    }
  });
  if (notation.spec.name !== "lambda") options.push(...phraseOptions(candidates, history));

  const within =
    anaphor.form === "place" ? 0 : massIn(history.length) + (resolution?.dummy ? resolution.confidence : 0);
  options.push(...byForm.values());
  if (anaphor.form === "definite" && byForm.size === 0 && !context.isVague)
    return [{ antecedent: { kind: "stays" }, prior: 1 }];
  if (!context.isBound)
    options.push({ antecedent: { kind: "missing" }, prior: options.length > 0 ? MISSING_PRIOR : 1 });
  options.push({ antecedent: { kind: "stays" }, prior: context.isBound ? BOUND_PRIOR : within });
  return options.filter(({ prior }) => prior > 0).sort((a, b) => b.prior - a.prior);
}

/** The options for a pronoun that was copied from an earlier question, where it already had this referent. */
export const pinnedTo = (referent: Referent): Option[] => [
  { antecedent: { kind: "referent", referent }, prior: 1 },
  { antecedent: { kind: "missing" }, prior: 1e-6 },
];

/**
 * Whether a referent agrees with an anaphor. "He" needs a person, "that planet" needs one planet, and "those rocky
 * planets" needs planets that were described as rocky.
 */
function suits({ type, plural, form }: Referent, anaphor: Anaphor, context: OptionContext): boolean {
  const { isPartitive, spoken, parser, usage } = context;
  // In "Is it larger than Venus?", it is not Venus.
  if (!anaphor.possessive && spoken.includes(form.label)) return false;
  if (anaphor.personal) return usage.mayBePerson(type);
  if (plural === false && (isPartitive || (anaphor.plural && anaphor.form !== "pronoun"))) return false;
  if (anaphor.noun === undefined) return true;
  // "The Moon" is a name, whether or not the model knows it.
  if (/^the \p{Lu}/u.test(anaphor.text)) return false;
  const noun = usage.nounCalled(anaphor.noun);
  if (noun === undefined || usage.typeOfNoun(noun) !== type) return false;
  const nameOf = (label: string) => parser.notation.symbol(label).name;
  const isSaid = nodesOf(form).some(({ label }) => nameOf(label) === nameOf(noun));
  return anaphor.plural ? isSaid || noun === usage.nounFor(type) : plural !== true;
}

/** The weight of an antecedent by its age. It falls fast and then slowly, so that even an old one beats none. */
const recencyOf = (turnsAgo: number) => Math.max(0.3 ** turnsAgo, 0.1 * 0.9 ** turnsAgo);

const blend = (salience: number, resolver: number) => (1 - RESOLVER_WEIGHT) * salience + RESOLVER_WEIGHT * resolver;

function phraseOptions(candidates: readonly Candidate[], history: readonly AnalysedTurn[]): Option[] {
  return candidates.flatMap(({ antecedent, probability: prior }): Option | [] => {
    const turn = antecedent && history[antecedent.sentence];
    if (!antecedent || !turn?.referents || antecedent.kind === "name") return [];
    if (antecedent.kind !== "question") return { antecedent: { kind: "phrase", text: antecedent.text }, prior };
    // Turn the question into a description: "Which states border Ohio?" becomes "the states that border Ohio".
    const noun = antecedent.text.replace(/^(?:which|what|how many)\s*/i, "");
    const rest = turn.utterance.text.slice(turn.utterance.spanOf({ id: antecedent.last }).end).replace(/[?.!\s]+$/, "");
    const text = noun ? `the ${noun} that${rest}` : rest.replace(/^\s*(?:is|are|was|were|['’]s)\s+/, "");
    return { antecedent: { kind: "phrase", text }, prior };
  });
}
