// Chooses what a sentence's pronouns stand for, by parsing it with each likely antecedent in place.

import { type Entity, nodesOf, sameTree, type Tree } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import { pluralOf, wordsOf } from "@espalier/sql";
import type { ParsedSentence } from "../parsed-sentence.ts";
import { bestOf } from "../rivals.ts";
import { narrow, nounsOf, substitute } from "../splice.ts";
import { parseToTrees, type TreeParse } from "../tree-parse.ts";
import type { Referent } from "../understood.ts";
import type { Usage } from "../usage.ts";
import type { Anaphor } from "./anaphors.ts";
import type { Antecedent, Option } from "./options.ts";
import { applyEdits, type Edit, editsFor, offsetBefore, partitiveOf } from "./rewording.ts";

/** One way to reword a sentence with an antecedent for the parser, and to put the antecedent into the parsed form. */
interface Variant {
  readonly anaphor: Anaphor;
  readonly antecedent: Antecedent;
  readonly prior: number;
  readonly edits: readonly Edit[];
  /** The index of `edits` among the wordings that `editsFor` gives. */
  readonly wording: number;
  readonly standIn?: Entity & { readonly type: string };
  readonly complete?: (form: Tree) => Tree | undefined;
}

export interface FollowUp {
  /** The parse of the reworded sentence. Its forms include the antecedents, and its offsets are in the typed text. */
  readonly parse: TreeParse;
  readonly choices: readonly Pick<Variant, "anaphor" | "antecedent" | "wording">[];
}

export interface FollowUpContext {
  readonly parser: Parser;
  readonly usage: Usage;
  readonly minConfidence?: number;
  /** The parse of the sentence as typed, with its pronouns unresolved. */
  readonly alone: TreeParse;
  /** Forms that were just asked, which a user has no reason to ask again. */
  readonly recentForms: readonly Tree[];
}

/** Options are not tried if their prior is below this fraction of the best score, since they could not win. */
const NEGLIGIBLE = 0.3;
const MAX_TRIALS = 40;
/** Once one wording of an antecedent scores this well, its other wordings are not tried. */
const SURE = 0.9;
const REPEAT = 0.2;
/**
 * The prior of rewording a set as a single name. It is below 1 because a plural noun parses better: aggregates need a
 * variable to range over.
 */
const SET_AS_NAME = 0.75;
const PROBED_TYPES = 4;

export function chooseAntecedents(
  utterance: ParsedSentence,
  anaphors: readonly { readonly anaphor: Anaphor; readonly options: readonly Option[] }[],
  context: FollowUpContext,
): FollowUp {
  let combinations: { variants: Variant[]; prior: number }[] = [{ variants: [], prior: 1 }];
  anaphors.forEach(({ anaphor, options }, index) => {
    const variants = options.flatMap((option) => variantsOf(anaphor, option, index, utterance, context));
    combinations = combinations
      .flatMap((made) =>
        variants.map((next) => ({ variants: [...made.variants, next], prior: made.prior * next.prior })),
      )
      .sort((a, b) => b.prior - a.prior)
      .slice(0, MAX_TRIALS);
  });

  const parses = new Map([[utterance.text, context.alone]]);
  const trials: (FollowUp & { score: number; fitness: number })[] = [];
  for (const { variants, prior } of combinations) {
    if (prior < NEGLIGIBLE * Math.max(0, ...trials.map(({ score }) => score))) break;
    if (trials.some(({ choices, fitness }) => fitness >= SURE && areAlike(choices, variants))) continue;
    const { parse, fitness } = attempt(utterance, variants, parses, context);
    trials.push({ parse, choices: variants, fitness, score: prior * fitness });
  }
  // Only the best wording of each choice of antecedents competes. A missing antecedent offers no alternatives.
  trials.sort((a, b) => b.score - a.score);
  const rivals = trials.filter((trial) => trial === trials.find(({ choices }) => areAlike(choices, trial.choices)));
  const isReal = ({ antecedent: { kind } }: FollowUp["choices"][number]) => kind !== "missing" && kind !== "abstained";
  return bestOf(
    rivals.map((it) => (it.choices.every(isReal) ? it : { ...it, parse: { ...it.parse, alternatives: [] } })),
  );
}

function areAlike(these: FollowUp["choices"], those: FollowUp["choices"]): boolean {
  return these.every(({ antecedent }, at) => antecedent === those[at].antecedent);
}

function variantsOf(
  anaphor: Anaphor,
  option: Option,
  index: number,
  utterance: ParsedSentence,
  context: FollowUpContext,
) {
  const { antecedent } = option;
  const base = { anaphor, ...option };
  const worded = (phrase: string): Variant[] =>
    editsFor(anaphor, phrase, utterance).map((edits, wording) => ({ ...base, edits, wording }));
  // A made-up name stands in for the antecedent, so that the question stays short after any number of follow-ups.
  const phrase = `Zqx${String.fromCharCode("a".charCodeAt(0) + index)}`;
  const asName = (type: string) => worded(phrase).map((it) => ({ ...it, standIn: { phrase, constant: phrase, type } }));

  switch (antecedent.kind) {
    case "stays":
      return [{ ...base, edits: [], wording: 0 }];
    case "phrase":
      return worded(antecedent.text);
    // There is no antecedent to substitute. A stand-in name tests whether the sentence needs one; if it does, the turn
    // abstains.
    case "abstained":
    case "missing":
      return [
        ...context.usage.types.slice(0, PROBED_TYPES).flatMap(asName),
        { ...base, edits: [], wording: 0, prior: 1e-9 },
      ];
    case "referent": {
      const { referent } = antecedent;
      const { notation } = context.parser;
      const partitive = partitiveOf(anaphor, utterance);
      const complete = (form: Tree) => substitute(form, phrase, referent.form, notation);
      const named = partitive ? [] : asName(referent.type).map((variant) => ({ ...variant, complete }));
      const noun = anaphor.plural && referent.form.children.length > 0 ? nounOf(referent, context) : undefined;
      if (noun === undefined) return named;

      const plural = pluralOf(wordsOf(notation.symbol(noun).name));
      const bare = partitive && {
        ...base,
        wording: 0,
        edits: [{ start: partitive.start, end: anaphor.end, text: plural }],
      };
      const narrowed = (form: Tree) => narrow(form, noun, referent.form, notation);
      return [
        ...named.map((variant) => ({ ...variant, prior: SET_AS_NAME * variant.prior })),
        ...[...(bare ? [bare] : []), ...worded(`the ${plural}`)].map((it) => ({ ...it, complete: narrowed })),
      ];
    }
  }
}

function nounOf({ form, type }: Referent, { parser, usage }: FollowUpContext): string | undefined {
  const set = nodesOf(parser.notation.analyse(form)).find(({ role }) => role === "binder");
  return usage.nounFor(type) ?? (set && nounsOf(set)[0]?.label);
}

function attempt(
  utterance: ParsedSentence,
  variants: readonly Variant[],
  parses: Map<string, TreeParse>,
  context: FollowUpContext,
) {
  const { parser, usage, minConfidence, recentForms } = context;
  const { notation } = parser;
  const edits = variants.flatMap((variant) => variant.edits);
  const standIns = variants.flatMap(({ standIn }) => standIn ?? []);
  const text = applyEdits(utterance.text, edits);
  const key = [text, ...standIns.map(({ type }) => type)].join("\n");
  const found = parses.get(key) ?? parseToTrees(parser.withEntities(standIns), text, minConfidence);
  parses.set(key, found);

  const readings = found.alternatives.map(({ form, confidence }) => {
    const fits = standIns.map(({ constant, type }) => usage.fit(notation.analyse(form), constant, type));
    const whole = variants.reduce<Tree | undefined>(
      (tree, { complete }) => tree && (complete ? complete(tree) : tree),
      form,
    );
    return { form: whole, confidence, fit: Math.min(1, ...fits) };
  });
  const [best] = readings;
  const isUsable = best?.form !== undefined && best.fit > 0;
  const isStandIn = (word: string) => standIns.some(({ phrase }) => word === phrase);
  const asTyped = (word: string) => variants.find(({ standIn }) => standIn?.phrase === word)?.anaphor.text ?? word;
  const parse: TreeParse = {
    ...found,
    form: found.form && isUsable ? (best.form as Tree) : null,
    reason:
      found.reason?.replace(/Zqx\w/g, asTyped) ?? (isUsable ? undefined : "the best form makes no use of the pronoun"),
    alternatives: readings.flatMap(({ form, confidence, fit }) => (form && fit > 0 ? { form, confidence } : [])),
    links: found.links
      .filter(({ symbol }) => !isStandIn(symbol))
      .map((link) => ({ ...link, words: link.words.map(asTyped) })),
    mentions: found.mentions
      .filter((mention) => !isStandIn(mention.text))
      .map((mention) => ({
        ...mention,
        start: offsetBefore(mention.start, edits),
        end: offsetBefore(mention.end, edits),
      })),
  };
  const novelty = recentForms.some((form) => best?.form && sameTree(form, best.form)) ? REPEAT : 1;
  return { parse, fitness: isUsable ? found.confidence * best.fit * novelty : 0 };
}
