import { groupEquivalent, type Notation, nodesOf, type Tree } from "@espalier/lf";
import type { Word } from "../names/index.ts";
import { sum } from "../tally.ts";
import type { Assessment, Assessor } from "./assessor.ts";
import { CalibratedAssessor } from "./calibrated.ts";
import calibrations from "./calibrations.json" with { type: "json" };
import { doubtsAbout, type Evidence, isUnknown } from "./doubts.ts";
import { type EvidenceJSON, gatherEvidence, type ReadExample } from "./evidence.ts";
import type { Hypothesis, Mention, Objection, Parse, ParseOptions } from "./parse.ts";
import { VetoAssessor } from "./vetoes/index.ts";
import { gatherMoods, type MoodsJSON } from "./vetoes/moods.ts";

export type * from "./parse.ts";

/** The statistics of the examples that a `Judge` stores. `moods` is there only for a parser with no encoder. */
export type JudgeJSON = EvidenceJSON & { readonly moods?: MoodsJSON };

/** Selects a calibration. `trained` is for the shipped encoder, which learned to tell paraphrases from near misses. */
export type EncoderKind = keyof typeof calibrations;

const DEFAULT_ALTERNATIVES = 3;

/** What each unused word, and each invented or misplaced name, costs a form, in log odds. */
const LAPSE_PENALTY = 3;

/** Turns what the decoder found into an answer with a confidence, or into a reason to abstain. */
export class Judge {
  readonly assessor: Assessor;
  private readonly evidence: Evidence;

  constructor(
    json: JudgeJSON,
    private readonly notation: Notation,
    encoder?: EncoderKind,
  ) {
    this.evidence = { words: new Map(json.words), named: new Set(json.named), wordless: new Set(json.wordless) };
    this.assessor = encoder
      ? new CalibratedAssessor(calibrations[encoder])
      : new VetoAssessor(this.evidence, json.moods ?? []);
  }

  static learn(examples: readonly ReadExample[], notation: Notation, hasEncoder = false): JudgeJSON {
    return { ...gatherEvidence(examples, notation), ...(!hasEncoder && { moods: gatherMoods(examples) }) };
  }

  /** The content words that are in no example. */
  gapsIn(words: readonly Word[]): Word[] {
    const isGap = (word: Word) => isUnknown(word, this.evidence);
    return words.some(isGap) ? this.assessor.plainWords(words).filter(isGap) : [];
  }

  /** The result for an utterance that has no form at all. */
  refuse(utterance: string, words: readonly Word[], objection: Objection): Parse {
    const unknownWords = this.unknownIn(words);
    const nothing = { readAs: [], alternatives: [], links: [], mentions: [] };
    return { utterance, form: null, confidence: 0, unknownWords, ...objection, ...nothing };
  }

  /** Picks the best form and gives its confidence, or abstains. `hypotheses` come from the decoder, best first. */
  judge(
    utterance: string,
    words: readonly Word[],
    hypotheses: readonly Hypothesis[],
    options: ParseOptions = {},
  ): Parse {
    const { minConfidence = this.assessor.minConfidence, nBest = DEFAULT_ALTERNATIVES } = options;
    if (hypotheses.length === 0) {
      return this.refuse(utterance, words, {
        cause: "no-form",
        reason: "no whole form fits within the limit on a form's size",
      });
    }

    const [best, ...others] = this.weigh(words, hypotheses);
    const confidence = rounded(best.confidence);
    // At most one form is right, so the other forms' confidences are scaled to sum to at most 1 minus the best one's.
    const total = sum(others.map((other) => other.confidence));
    const scale = Math.min(1, (1 - best.confidence) / (total || 1));
    const runnersUp = others
      .map(({ form, confidence: own }) => ({ form, confidence: Math.min(rounded(own * scale), confidence) }))
      .sort((a, b) => b.confidence - a.confidence);
    const doubt = confidence < minConfidence ? (best.doubt ?? tooUnsure(confidence, minConfidence)) : undefined;
    const objection = minConfidence > 0 ? (best.veto ?? doubt) : undefined;
    return {
      utterance,
      form: objection ? null : best.form,
      confidence,
      unknownWords: this.unknownIn(words),
      ...objection,
      readAs: best.readAs ?? [],
      alternatives: [{ form: best.form, confidence }, ...runnersUp].slice(0, nBest),
      links: linksOf(best, words),
      mentions: mentionsOf(best.tree, words),
      ...(options.signals && { signals: best.signals }),
    };
  }

  private unknownIn(words: readonly Word[]): string[] {
    return [...new Set(words.filter((word) => isUnknown(word, this.evidence)).map(({ text }) => text))];
  }

  /**
   * Merges equivalent forms, ranks them, and gives each a confidence. Unused words and invented names lower the rank.
   */
  private weigh(words: readonly Word[], hypotheses: readonly Hypothesis[]) {
    const { notation, evidence, assessor } = this;
    const [{ rank: top }] = hypotheses;
    const doubtsOf = doubtsAbout(words, assessor.plainWords(words), evidence, notation);
    const forms = groupEquivalent(hypotheses, ({ tree }) => tree, notation).map((group) => {
      const [first] = group;
      const term = notation.analyse(first.tree);
      const doubts = doubtsOf(term);
      const lapses = doubts.unused.length + doubts.idle.length + doubts.invented.length + doubts.misplaced;
      const weight = sum(group.map(({ rank }) => Math.exp(rank - top - LAPSE_PENALTY * lapses)));
      return { first, term, doubts, weight, probability: sum(group.map(({ score }) => Math.exp(score))) };
    });
    const total = sum(forms.map(({ weight }) => weight));
    return forms
      .sort((a, b) => Number(b.first.taught ?? 0) - Number(a.first.taught ?? 0) || b.weight - a.weight)
      .map(({ first, weight, ...rest }) => {
        const assessed: Partial<Assessment> = first.taught
          ? {}
          : assessor.assess({ ...rest, words, hypothesis: first, share: weight / total });
        const confidence = assessed.confidence === undefined ? 1 : assessed.confidence / (1 + rest.doubts.rivals);
        return { ...first, ...assessed, form: notation.print(first.tree), confidence };
      });
  }
}

const rounded = (confidence: number) => Number(confidence.toFixed(3));

export function tooUnsure(confidence: number, minConfidence: number): Objection {
  return { cause: "low-confidence", reason: `confidence ${confidence} is below ${minConfidence}` };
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
