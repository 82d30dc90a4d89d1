// What each pronoun of a follow-up might stand for, and how likely that is before the parser has its say.
import type { Candidate, Resolution } from "@espalier/coref";
import type { Notation } from "@espalier/lf";
import type { Anaphor } from "./anaphors.ts";
import type { Referent } from "./referents.ts";
import type { Utterance } from "./utterance.ts";

export interface PastTurn {
  readonly utterance: Utterance;
  /** None where it was abstained on. */
  readonly referents?: readonly Referent[];
}

export type Antecedent =
  | { readonly kind: "referent"; readonly referent: Referent }
  /** The words of a description, for notations whose forms cannot be put inside one another. */
  | { readonly kind: "phrase"; readonly text: string }
  /** It is bound within its sentence, or a dummy. */
  | { readonly kind: "stays" }
  | { readonly kind: "abstained"; readonly text: string }
  | { readonly kind: "missing" };

export interface Option {
  readonly antecedent: Antecedent;
  readonly prior: number;
}

const SALIENCE = { answer: 1, name: 0.5, description: 0.5 } as const;
/** What a pronoun has just stood for remains the topic. */
const TOPIC_SALIENCE = 0.9;
const DECAY_PER_TURN = 0.3;
const NUMBER_CLASH = 0.05;
const BOUND_PRIOR = 2;
const MISSING_PRIOR = 0.02;

export function optionsFor(
  anaphor: Anaphor,
  resolution: Resolution | undefined,
  history: readonly PastTurn[],
  context: { readonly isBound: boolean; readonly notation: Notation },
): Option[] {
  const candidates = resolution?.candidates ?? [];
  const massOf = (test: (candidate: Candidate) => boolean) =>
    candidates.filter(test).reduce((sum, { probability }) => sum + probability, 0);
  const massIn = (sentence: number, words?: readonly number[]) =>
    massOf(({ mention }) => mention.sentence === sentence && (words?.includes(mention.word) ?? true));

  const byForm = new Map<string, Option>();
  const options: Option[] = [];
  history.forEach(({ utterance, referents }, turn) => {
    const recency = DECAY_PER_TURN ** (history.length - 1 - turn);
    if (!referents) {
      options.push({ antecedent: { kind: "abstained", text: utterance.text }, prior: (recency + massIn(turn)) / 2 });
      return;
    }
    for (const referent of referents) {
      const isTopic = referent.words.some((id) => utterance.words[id - 1].feats.includes("PronType=Prs"));
      const salience = recency * (isTopic ? TOPIC_SALIENCE : SALIENCE[referent.role]);
      const agreement = (referent.plural ?? anaphor.plural) === anaphor.plural ? 1 : NUMBER_CLASH;
      const key = context.notation.print(referent.form);
      const prior = (agreement * (salience + massIn(turn, referent.words))) / 2 + (byForm.get(key)?.prior ?? 0) / 2;
      byForm.set(key, { antecedent: { kind: "referent", referent }, prior });
    }
  });
  if (context.notation.spec.name !== "lambda") options.push(...phraseOptions(candidates, history));

  const within =
    anaphor.kind === "place" ? 0 : massIn(history.length) + (resolution?.dummy ? resolution.confidence : 0);
  options.push(...byForm.values());
  options.push({ antecedent: { kind: "missing" }, prior: options.length > 0 ? MISSING_PRIOR : 1 });
  options.push({ antecedent: { kind: "stays" }, prior: context.isBound ? BOUND_PRIOR : within });
  return options.filter(({ prior }) => prior > 0).sort((a, b) => b.prior - a.prior);
}

function phraseOptions(candidates: readonly Candidate[], history: readonly PastTurn[]): Option[] {
  return candidates.flatMap(({ antecedent, probability: prior }): Option | [] => {
    const turn = antecedent && history[antecedent.sentence];
    if (!antecedent || !turn?.referents || antecedent.kind === "name") return [];
    if (antecedent.kind !== "question") return { antecedent: { kind: "phrase", text: antecedent.text }, prior };
    // "Which states border Ohio?" asked for "the states that border Ohio".
    const noun = antecedent.text.replace(/^(?:which|what|how many)\s*/i, "");
    const rest = turn.utterance.text.slice(turn.utterance.spanOf({ id: antecedent.last }).end).replace(/[?.!\s]+$/, "");
    const text = noun ? `the ${noun} that${rest}` : rest.replace(/^\s*(?:is|are|was|were|['’]s)\s+/, "");
    return { antecedent: { kind: "phrase", text }, prior };
  });
}
