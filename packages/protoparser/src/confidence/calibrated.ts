// Confidence for a parser with an encoder. One calibrated model weighs all the evidence; no single word vetoes a form.
import { fold, isNegation } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { logistic } from "../tally.ts";
import { anyOf, average, NO_DOUBT } from "../vectors/comparison.ts";
import type { Support } from "../vectors/support.ts";
import { type Assessment, type Assessor, type DecodedForm, logit, OBJECTIONS } from "./assessor.ts";
import { type Calibration, calibrate } from "./calibration.ts";
import { isContent } from "./evidence.ts";
import type { Objection, Signals } from "./parse.ts";

/** An unknown word this similar to a known one is reported as its synonym. This does not affect the confidence. */
const SYNONYM = 0.5;
/** A word is reported as unused if the log odds that it matches no word of the examples are above this. */
const UNMATCHED = -1.5;
/** The cap on the confidence of a form with a guessed name. No data was at hand to fit one. */
const MOST_WITH_GUESS = 0.2;

export class CalibratedAssessor implements Assessor {
  /** The default threshold for abstaining. It was chosen on the dev sets of rewordings and commands. */
  readonly minConfidence = 0.43;

  constructor(private readonly calibration: Calibration) {}

  trim(words: readonly Word[]): readonly Word[] {
    return words;
  }

  plainWords(words: readonly Word[]): Word[] {
    return words.filter((word) => word.names.length === 0 && isContent(word) && !isNegation(word.mended ?? word.text));
  }

  assess(decoded: DecodedForm): Assessment {
    const { words, hypothesis, doubts } = decoded;
    const support = hypothesis.support as Support;
    const mendings = mendingsOf(decoded, support);
    const signals = signalsOf(decoded, support, mendings.length > 0);
    const ceiling = words.some(({ guessed }) => guessed) ? MOST_WITH_GUESS : 1;
    const synonyms = support.matches.flatMap(({ word: at, as, isCue, closeness }) => {
      const { text, mended } = words[at];
      const isNew = doubts.unknown.includes(words[at]) && !mended && as !== fold(text);
      return isNew && isCue && closeness >= SYNONYM ? { word: text, as } : [];
    });
    return {
      confidence: Math.min(calibrate(this.calibration, signals), ceiling),
      signals,
      doubt: doubtOf(decoded, support),
      readAs: [...mendings, ...synonyms],
    };
  }
}

/** The spelling corrections to report. Those in free text are left out, since free text is copied as it was typed. */
function mendingsOf({ words, hypothesis }: DecodedForm, { matches }: Support): Assessment["readAs"] {
  return words.flatMap(({ text, mended, names }, at) => {
    if (!mended) return [];
    const isText =
      !matches.some(({ word }) => word === at) &&
      !hypothesis.links.some(({ symbol }) => names.some(({ constant }) => constant === symbol));
    return isText ? [] : { word: text, as: mended };
  });
}

function doubtOf(
  { words, doubts: { unknown, unused, invented } }: DecodedForm,
  { matches }: Support,
): Objection | undefined {
  const matchOf = (word: Word) => matches.find((match) => words[match.word] === word);
  const strange = unknown.filter((word) => word.guessed || (matchOf(word)?.closeness ?? 0) < SYNONYM);
  if (strange.length > 0) return OBJECTIONS.unknown(strange);
  if (invented.length > 0) return OBJECTIONS.invented(invented);
  const dropped = words.filter((word) => unused.includes(word) || (matchOf(word)?.odds ?? NO_DOUBT) > UNMATCHED);
  return dropped.length > 0 ? OBJECTIONS.unused(dropped) : undefined;
}

/** The inputs of the calibration model. Counts are capped, to keep them near the range that it was fitted on. */
function signalsOf(decoded: DecodedForm, support: Support, isMended: boolean): Signals {
  const { words, doubts, probability, share, hypothesis } = decoded;
  const { matches, unsaid, nearest, spread } = support;
  return {
    network: logit(probability),
    networkPerNode: Math.max(Math.log(probability), -10) / doubts.size,
    lead: logit(share),
    coverage: Math.max(hypothesis.coverage ?? 0, -10),
    size: Math.log(doubts.size),
    length: Math.log(words.length),
    copied: 1 - matches.length / words.length,

    unknown: Math.min(doubts.unknown.length, 3),
    mended: Number(isMended),
    unused: Math.min(doubts.unused.length + doubts.invented.length + doubts.misplaced, 2),
    idle: Math.min(doubts.idle.length, 2),
    unexplained: Math.min(doubts.unexplained.length, 2),

    unmatched: anyOf(matches.map(({ odds }) => odds)),
    unmatchedShare: average(matches.map(({ odds }) => logistic(odds))),
    worstMatch: Math.min(1, ...matches.map(({ closeness }) => closeness)),
    firstUnmatched: matches[0]?.odds ?? NO_DOUBT,
    unsaid: unsaid.least,
    meanUnsaid: unsaid.mean,
    unlike: support.unlike,
    ...nearest,
    prototypeLead: Math.min(support.lead, 0.5),

    hasTwin: Number(support.twins > 0),
    twins: Math.log1p(Math.min(support.twins, 20)),
    rarest: Math.log1p(Math.min(support.rarest, 50)),
    ...spread,
    examples: Math.log(Math.min(spread.examples, 400)),
  };
}
