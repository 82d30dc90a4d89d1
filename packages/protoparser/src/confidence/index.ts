import { groupEquivalent, MAX_UTTERANCE_LENGTH, type Notation, nodesOf, type Tree } from "@espalier/lf";
import { findFillers } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { sum } from "../tally.ts";
import { calibrate, signalsOf } from "./calibration.ts";
import { doubtsAbout, type Evidence, isUnknown, objectionTo, plainWords } from "./doubts.ts";
import { type EvidenceJSON, gatherEvidence, type ReadExample } from "./evidence.ts";
import { moodOf } from "./moods.ts";
import type { Mention, Parse, ParseOptions } from "./parse.ts";

export type { Signals } from "./calibration.ts";
export type { EvidenceJSON } from "./evidence.ts";
export type * from "./parse.ts";

export const DEFAULT_MIN_CONFIDENCE = 0.25;
const DEFAULT_ALTERNATIVES = 3;

/** What each unused word, and each invented or misplaced name, costs a form, in log odds. */
const LAPSE_PENALTY = 3;

/** A longer utterance is refused, never cut short. */
export const MAX_WORDS = 120;

/** What judging needs of a form that the decoder found. */
export interface Hypothesis {
  readonly tree: Tree;
  /** The log of its probability under the network. */
  readonly score: number;
  /** What ordered the forms, on the same scale. */
  readonly rank: number;
  readonly links: readonly { readonly symbol: string; readonly word: number }[];
  /** Set where an example gives these very words this form, which puts it beyond doubt. */
  readonly taught?: boolean;
}

/** Turns what the decoder found into an answer with a confidence, or into a reason to abstain. */
export class Judge {
  private readonly evidence: Evidence;

  constructor(
    private readonly json: EvidenceJSON,
    private readonly notation: Notation,
  ) {
    this.evidence = {
      words: new Map(json.words),
      named: new Set(json.named),
      wordless: new Set(json.wordless),
      moods: new Map(json.moods),
    };
  }

  static learn(examples: readonly ReadExample[], notation: Notation): Judge {
    return new Judge(gatherEvidence(examples, notation), notation);
  }

  toJSON(): EvidenceJSON {
    return this.json;
  }

  /** The words without the unknown fillers that open and close them, which would only distract the network. */
  withoutCourtesies(words: readonly Word[]): readonly Word[] {
    const fillers = findFillers(words.map(({ text }) => text));
    const [first, last] = [fillers.indexOf(false), fillers.lastIndexOf(false)];
    if (first < 0 || words.length > MAX_WORDS) return words;
    const kept = words.filter((word, at) => (at >= first && at <= last) || !isUnknown(word, this.evidence));
    // What is left of "I was wondering how many" would read as a question for yes or no.
    return moodOf(kept) === "yes-or-no" && moodOf(words) !== "yes-or-no" ? words : kept;
  }

  /** The unknown words that are no fillers. */
  gapsIn(words: readonly Word[]): Word[] {
    const isGap = (word: Word) => isUnknown(word, this.evidence);
    return words.length <= MAX_WORDS && words.some(isGap) ? plainWords(words).filter(isGap) : [];
  }

  /** `decode` gives the forms, best first. It is not called on an utterance that is empty or too long. */
  judge(
    utterance: string,
    words: readonly Word[],
    decode: () => readonly Hypothesis[],
    options: ParseOptions = {},
  ): Parse {
    const { minConfidence = DEFAULT_MIN_CONFIDENCE, nBest = DEFAULT_ALTERNATIVES } = options;
    const unknownWords = [...new Set(words.filter((word) => isUnknown(word, this.evidence)).map(({ text }) => text))];
    const hypotheses = words.length > 0 && words.length <= MAX_WORDS ? decode() : [];
    if (hypotheses.length === 0) {
      const reason = limitReached(utterance, words.length);
      return { utterance, form: null, confidence: 0, unknownWords, reason, alternatives: [], links: [], mentions: [] };
    }

    const [best, ...others] = this.weigh(words, hypotheses);
    const confidence = rounded(best.confidence);
    // The forms exclude each other, so the others share at most what the best leaves.
    const total = sum(others.map((other) => other.confidence));
    const scale = Math.min(1, (1 - best.confidence) / (total || 1));
    const runnersUp = others
      .map(({ form, confidence: own }) => ({ form, confidence: Math.min(rounded(own * scale), confidence) }))
      .sort((a, b) => b.confidence - a.confidence);
    const tooUnsure = confidence < minConfidence ? `confidence ${confidence} is below ${minConfidence}` : undefined;
    const reason = minConfidence > 0 ? (best.objection ?? tooUnsure) : undefined;
    return {
      utterance,
      form: reason ? null : best.form,
      confidence,
      unknownWords,
      ...(reason && { reason }),
      alternatives: [{ form: best.form, confidence }, ...runnersUp].slice(0, nBest),
      links: linksOf(best, words),
      mentions: mentionsOf(best.tree, words),
      ...(options.signals && { signals: best.signals }),
    };
  }

  /** The forms that differ in meaning, best first. One that mishandles a word gives way to a close rival. */
  private weigh(words: readonly Word[], hypotheses: readonly Hypothesis[]) {
    const { notation, evidence } = this;
    const [{ rank: top }] = hypotheses;
    const doubtsOf = doubtsAbout(words, evidence, notation);
    const forms = groupEquivalent(hypotheses, ({ tree }) => tree, notation).map((group) => {
      const [first] = group;
      const doubts = doubtsOf(notation.analyse(first.tree));
      const lapses = doubts.unused.length + doubts.idle.length + doubts.invented.length + doubts.misplaced;
      const weight = sum(group.map(({ rank }) => Math.exp(rank - top - LAPSE_PENALTY * lapses)));
      return { first, doubts, weight, probability: sum(group.map(({ score }) => Math.exp(score))) };
    });
    const total = sum(forms.map(({ weight }) => weight));
    return forms
      .sort((a, b) => Number(b.first.taught ?? 0) - Number(a.first.taught ?? 0) || b.weight - a.weight)
      .map(({ first, doubts, weight, probability }) => {
        const objection = first.taught ? undefined : objectionTo(doubts);
        const signals = signalsOf(probability, weight / total, doubts, objection !== undefined);
        const confidence = first.taught ? 1 : calibrate(signals) / (1 + doubts.rivals);
        return { ...first, form: notation.print(first.tree), confidence, objection, signals };
      });
  }
}

const rounded = (confidence: number) => Number(confidence.toFixed(3));

function limitReached({ length }: string, words: number): string {
  if (length > MAX_UTTERANCE_LENGTH)
    return `the utterance has ${length} characters, and the limit is ${MAX_UTTERANCE_LENGTH}`;
  if (words === 0) return "there are no words to parse";
  if (words > MAX_WORDS) return `the utterance has ${words} words, and the limit is ${MAX_WORDS}`;
  return "no whole form fits within the limit on a form's size";
}

function linksOf({ links }: Hypothesis, words: readonly Word[]): Parse["links"] {
  const sources = new Map<string, Set<number>>();
  for (const { symbol, word } of links)
    if (words[word]) sources.set(symbol, (sources.get(symbol) ?? new Set()).add(word));
  return [...sources].map(([symbol, at]) => ({
    symbol,
    words: [...at].sort((a, b) => a - b).map((index) => words[index].text),
  }));
}

function mentionsOf(tree: Tree, words: readonly Word[]): Mention[] {
  const labels = new Set(nodesOf(tree).map(({ label }) => label));
  return words.flatMap(({ text, start, end, names }) => {
    const candidates = [...new Set(names.flatMap(({ constant, rivals = [] }) => [constant, ...rivals]))];
    const constant = candidates.find((candidate) => labels.has(candidate)) ?? null;
    return names.length > 0 ? { text, start, end, candidates, constant } : [];
  });
}
