// From a question to ranked query trees: parses it, grounds and checks each sketch, and weighs the evidence for each.
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import {
  calibrate,
  type Earlier,
  type PretrainedParser,
  partsOf,
  predicatesIn,
  shortlist,
} from "@espalier/protoparser/pretrained";
import type { Schema } from "@espalier/schema";
import { type CompileQueryOptions, draftQuery, readQuery, type Select } from "@espalier/sql";
import { type Evidence, evidenceFor, type Reading } from "./evidence.ts";
import { type Grounding, ground } from "./grounding.ts";
import type { Lexicon, Utterance } from "./lexicon.ts";
import { grouped, isIdle, withTies } from "./mending.ts";
import { withAllColumns, withPrevious } from "./shorthand.ts";

export interface Setting {
  readonly parser: PretrainedParser;
  readonly lexicon: Lexicon;
  readonly today: string;
  readonly formulaOf?: CompileQueryOptions["formulaOf"];
  readonly last?: Earlier;
  readonly lesson?: Earlier;
}

export interface Candidate extends Evidence, Pick<Grounding, "values"> {
  /** What the next question may keep parts of. `table.*` is not yet spelled out. */
  readonly form: Tree;
  readonly confidence: number;
}

export interface Ranking {
  /** Best first. */
  readonly candidates: readonly Candidate[];
  /** The parser's own chance that the data cannot answer. */
  readonly none: number;
  /** Why its likeliest sketch was refused, if it was. */
  readonly refusal?: InputError;
}

/** The columns that the network sees. */
const SHORTLIST = 56;

/** Throws an `InputError` if the form has no meaning. */
export function checked(form: Tree, schema: Schema, options: CompileQueryOptions) {
  const { sql, used } = draftQuery(readQuery(withAllColumns(form, schema)) as Select, schema, options);
  // Two trees mean the same if they differ only in what their columns are called.
  return { meaning: sql.replace(/ as (?:"[^"]*"|\w+)(?=,| from )/g, ""), tables: new Set(used.values()).size };
}

export function rank(utterance: Utterance, { parser, lexicon, today, formulaOf, last, lesson }: Setting): Ranking {
  const { predicates, schema } = lexicon;
  const parts = [...partsOf(last, false), ...partsOf(lesson, true)];
  const shown = shortlist(
    utterance,
    predicates,
    parts.flatMap((part) => predicatesIn(part, predicates)),
    SHORTLIST,
  );
  const context = { lexicon, utterance, parts, today };
  const readings = new Map<string, Reading>();
  let none = 0;
  let refusal: InputError | undefined;
  for (const [place, hypothesis] of parser.parse({ question: utterance, predicates, shown, parts }).entries()) {
    const { sketch, logProbability } = hypothesis;
    if (sketch.kind === "node" && sketch.name === "unanswerable") {
      none = Math.exp(logProbability);
      continue;
    }
    try {
      const grounded = ground(sketch, context);
      const form = withPrevious(grounded.form, last?.form);
      if (isIdle(form)) continue;
      const grounding = { ...grounded, form: withTies(grouped(form, lexicon)) };
      const { meaning, tables } = checked(grounding.form, schema, { today, formulaOf });
      // Whether rows repeat is left to the network, since no score that the ranker learns from can tell.
      const key = meaning.replace(/^select distinct/, "select");
      const reading = readings.get(key) ?? { hypothesis, grounding, tables, own: 0 };
      readings.set(key, { ...reading, own: reading.own + Math.exp(logProbability) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (place === 0) refusal = error;
    }
  }

  const { calibration } = parser.model;
  const beam = { readings: [...readings.values()], none };
  const candidates = beam.readings.map((reading): Candidate => {
    const evidence = evidenceFor(reading, beam, context, (word) => parser.knows(word));
    const { form, values } = reading.grounding;
    const confidence = calibration ? calibrate(calibration, evidence.signals) : reading.own;
    return { ...evidence, form, values, confidence };
  });
  return { candidates: candidates.sort((a, b) => b.confidence - a.confidence), none, refusal };
}
