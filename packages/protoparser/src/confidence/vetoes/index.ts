// Confidence for a parser with no encoder. It cannot tell "rivers that traverse Ohio" from "rivers that avoid Ohio" if
// it knows neither verb, so it refuses any form that its examples do not support.
import { findFillers, isNegation } from "@espalier/text";
import type { Word } from "../../names/index.ts";
import { logistic, sum } from "../../tally.ts";
import { type Assessment, type Assessor, type DecodedForm, logit, OBJECTIONS } from "../assessor.ts";
import { type Evidence, isUnknown } from "../doubts.ts";
import type { Objection } from "../parse.ts";
import { MOOD_OBJECTIONS, type MoodsJSON, moodOf, outlineOf } from "./moods.ts";

/** Logistic regression weights, fitted on the standard corpora's dev splits. Changing them affects saved parsers. */
const WEIGHTS = {
  bias: -0.85,
  network: 0.67,
  lead: 0.27,
  size: 0.46,
  novel: -0.42,
  unexplained: -0.23,
  objection: -0.69,
};

/**
 * The cap on a vetoed form's confidence. The fit rates such forms too high, as its corpora have few off-topic
 * questions.
 */
const MOST_WITH_VETO = 0.2;

const fillersIn = (words: readonly Word[]) => findFillers(words.map(({ text }) => text));

export class VetoAssessor implements Assessor {
  readonly minConfidence = 0.25;
  readonly #moods: ReadonlyMap<string, readonly string[]>;

  constructor(
    private readonly evidence: Evidence,
    moods: MoodsJSON,
  ) {
    this.#moods = new Map(moods);
  }

  /** Removes unknown filler words from both ends of an utterance, since they would only distract the network. */
  trim(words: readonly Word[]): readonly Word[] {
    const fillers = fillersIn(words);
    const [first, last] = [fillers.indexOf(false), fillers.lastIndexOf(false)];
    if (first < 0) return words;
    const kept = words.filter((word, at) => (at >= first && at <= last) || !isUnknown(word, this.evidence));
    // Keep all the words if trimming makes a false yes-or-no question, as it would of "I was wondering how many".
    return moodOf(kept) === "yes-or-no" && moodOf(words) !== "yes-or-no" ? words : kept;
  }

  plainWords(words: readonly Word[]): Word[] {
    const fillers = fillersIn(words);
    return words.filter(({ names, text }, at) => names.length === 0 && !fillers[at] && !isNegation(text));
  }

  assess(decoded: DecodedForm): Assessment {
    const { probability, share, doubts } = decoded;
    const veto = this.#vetoOf(decoded);
    const signals: typeof WEIGHTS = {
      bias: 1,
      network: logit(probability),
      lead: logit(share),
      size: Math.log(doubts.size),
      novel: Math.min(doubts.novel, 3),
      unexplained: Math.min(doubts.unexplained.length, 2),
      objection: Number(veto !== undefined),
    };
    const names = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
    const fitted = logistic(sum(names.map((name) => WEIGHTS[name] * signals[name])));
    return { confidence: veto ? Math.min(fitted, MOST_WITH_VETO) : fitted, signals, veto, readAs: [] };
  }

  #vetoOf({ words, term, doubts: { unknown, idle, unused, invented, grounded } }: DecodedForm): Objection | undefined {
    if (unknown.length > 0) return OBJECTIONS.unknown(unknown);
    if (!grounded)
      return { cause: "out-of-scope", reason: "none of these words asks for anything that the parser knows" };
    const mood = moodOf(words);
    if (mood && !this.#moods.get(mood)?.includes(outlineOf(term))) {
      return { cause: "out-of-scope", reason: MOOD_OBJECTIONS[mood] };
    }
    if (invented.length > 0) return OBJECTIONS.invented(invented);
    return unused.length + idle.length > 0 ? OBJECTIONS.unused([...unused, ...idle]) : undefined;
  }
}
