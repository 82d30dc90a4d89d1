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
import { type BeamQuery, type Evidence, evidenceFor } from "./evidence.ts";
import { type Grounding, ground } from "./grounding.ts";
import type { Lexicon, Utterance } from "./lexicon.ts";
import { repeatsItself, withGroups, withTies } from "./repairs.ts";
import { withAllColumns, withPrevious } from "./shorthand.ts";

export interface RankingOptions {
  readonly parser: PretrainedParser;
  readonly lexicon: Lexicon;
  readonly today: string;
  readonly formulaOf?: CompileQueryOptions["formulaOf"];
  readonly last?: Earlier;
  readonly lesson?: Earlier;
}

export interface Candidate extends Evidence, Pick<Grounding, "values"> {
  /** The query tree, with `table.*` not yet expanded. A follow-up may reuse parts of it. */
  readonly form: Tree;
  readonly confidence: number;
}

export interface Ranking {
  /** Best first. */
  readonly candidates: readonly Candidate[];
  /** The parser's probability that the data cannot answer the question. */
  readonly none: number;
  /** Why the parser's likeliest sketch was rejected, if it was. */
  readonly refusal?: InputError;
}

/** How many candidate columns are shown to the network. */
const SHORTLIST = 56;

/**
 * Compiles a form, and returns its normalised SQL and its number of tables. Throws an `InputError` if it is invalid.
 */
export function checked(form: Tree, schema: Schema, options: CompileQueryOptions) {
  const { sql, used } = draftQuery(readQuery(withAllColumns(form, schema)) as Select, schema, options);
  // Trees are compared by their SQL, without the aliases of the columns.
  return { meaning: sql.replace(/ as (?:"[^"]*"|\w+)(?=,| from )/g, ""), tables: new Set(used.values()).size };
}

export function rank(
  utterance: Utterance,
  { parser, lexicon, today, formulaOf, last, lesson }: RankingOptions,
): Ranking {
  const { predicates, schema } = lexicon;
  const parts = [...partsOf(last, false), ...partsOf(lesson, true)];
  const shown = shortlist(
    utterance,
    predicates,
    parts.flatMap((part) => predicatesIn(part, predicates)),
    SHORTLIST,
  );
  const context = { lexicon, utterance, parts, today };
  const queries = new Map<string, BeamQuery>();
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
      if (repeatsItself(form)) continue;
      const grounding = { ...grounded, form: withTies(withGroups(form, lexicon)) };
      const { meaning, tables } = checked(grounding.form, schema, { today, formulaOf });
      // Trees that differ only in `distinct` count as one, because the ranker's training data cannot tell which is
      // right.
      const key = meaning.replace(/^select distinct/, "select");
      const query = queries.get(key) ?? { hypothesis, grounding, tables, own: 0 };
      queries.set(key, { ...query, own: query.own + Math.exp(logProbability) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (place === 0) refusal = error;
    }
  }

  const { calibration } = parser.model;
  const beam = { queries: [...queries.values()], none };
  const candidates = beam.queries.map((query): Candidate => {
    const evidence = evidenceFor(query, beam, context, (word) => parser.knows(word));
    const { form, values } = query.grounding;
    const confidence = calibration ? calibrate(calibration, evidence.signals) : query.own;
    return { ...evidence, form, values, confidence };
  });
  return { candidates: candidates.sort((a, b) => b.confidence - a.confidence), none, refusal };
}
