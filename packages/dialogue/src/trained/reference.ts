// Resolves a question's pronouns and demonstratives to things from earlier turns.

import type { Resolution } from "@espalier/coref";
import { MAX_FORM_DEPTH, nodesOf, type Tree } from "@espalier/lf";
import type { Memory } from "./memory.ts";
import { withFittingTypes } from "./names/retyping.ts";
import type { ParsedSentence } from "./parsed-sentence.ts";
import { type Anaphor, anaphorsOf } from "./pronouns/anaphors.ts";
import { isBound, isIdiom } from "./pronouns/binding.ts";
import { chooseAntecedents, type FollowUp } from "./pronouns/follow-up.ts";
import { optionsFor, pinnedTo } from "./pronouns/options.ts";
import { type Pointer, pointersIn } from "./pronouns/pointers.ts";
import { applyEdits, type Edit, editsFor, partitiveOf } from "./pronouns/rewording.ts";
import { heldTo } from "./rivals.ts";
import { parseToTrees, type TreeParse } from "./tree-parse.ts";
import type { Referent } from "./understood.ts";
import { abstain, type Message, type TurnContext, type Understood } from "./understood.ts";

const MAX_PRONOUNS = 12;
/** Below this parse confidence, a phrase such as "the moon" needs an antecedent, and is not taken to mean all moons. */
const VAGUE = 0.5;

export function parseAlone(text: string, context: TurnContext): Understood {
  const parse = parseToTrees(context.parser, text, context.minConfidence);
  return { parse: withFittingTypes(parse, context), resolved: text, inherited: [] };
}

/** Whether context cannot change a parse: the sentence was taught word for word, or is too long to parse. */
export const isSettled = ({ parse }: Understood) =>
  parse.confidence === 1 || (parse.alternatives.length === 0 && parse.utterance.length > 500);

/** The referring expressions in a parse, such as "it" or "that planet", except those inside a name. */
export function pointersOf(
  { utterance, mentions, confidence }: TreeParse,
  memory: Memory,
  context: TurnContext,
): Pointer[] {
  const isNoun = (word: string) => context.usage().nounCalled(word) !== undefined;
  const names = mentions.filter(({ constant }) => constant !== null);
  // Treat "the city" as referring back only if the parse is unsure or has no name. In "from the Boston airport to the
  // city", the name already says which city.
  const mayBeDefinite = confidence < VAGUE || (memory.turns.length > 0 && names.length === 0);
  return pointersIn(utterance, isNoun, mayBeDefinite).filter(
    ({ start, text, isDescribed }) =>
      !(isDescribed && memory.turns.length === 0) &&
      !names.some((name) => name.start <= start && start < name.end) &&
      // In "the cities of Ohio that rivers cross", "that" follows a name and opens a clause.
      !(/^that\s/i.test(text) && names.some((name) => name.end + 1 === start)),
  );
}

/**
 * Resolves a question's referring expressions against earlier turns, and parses it with their antecedents. `pinned`
 * holds the known referents of expressions that were copied from an earlier question.
 */
export async function resolveReferences(
  alone: Understood,
  { said, pinned = [] }: { readonly said?: Message; readonly pinned?: readonly Referent[] },
  memory: Memory,
  context: TurnContext,
): Promise<Understood> {
  const { parser, minConfidence } = context;
  const pointers = isSettled(alone) ? [] : pointersOf(alone.parse, memory, context);
  if (pointers.length === 0) return alone;
  if (pointers.length > MAX_PRONOUNS) return abstain(alone, `a sentence may have at most ${MAX_PRONOUNS} pronouns`);

  const { utterance: text, form, confidence } = alone.parse;
  const bound = pointers.map(
    (pointer) => isBound(pointer, pointers, text, context) || isIdiom(pointer, alone.parse, context),
  );
  const isVague = confidence < VAGUE;
  // Every pronoun is bound within the sentence, so the syntax model need not load.
  if (!isVague && bound.every(Boolean) && pinned.length === 0) return alone;

  const usage = context.usage();
  const [utterance, history] = await Promise.all([memory.utteranceOf(text, said), memory.history(usage)]);
  const anaphors = anaphorsOf(pointers, utterance, usage);
  const spoken = alone.parse.mentions.flatMap(({ candidates }) => candidates);
  const weigh = (resolutions: readonly Resolution[]) =>
    anaphors.map((anaphor) => {
      const referent = pinned.find(({ pointer }) => pointer?.toLowerCase() === anaphor.text.toLowerCase());
      const resolution = resolutions.find(({ pronoun }) => pronoun.word === anaphor.word.id);
      const isPartitive = partitiveOf(anaphor, utterance) !== undefined;
      const isBound = bound[pointers.findIndex(({ start }) => start === anaphor.start)];
      const features = { isBound, isPartitive, isVague, spoken, parser, usage };
      const options = referent ? pinnedTo(referent) : optionsFor(anaphor, resolution, history, features);
      // Run the resolver only for a pronoun, and only if it can help: to detect a dummy "it", or to choose among
      // several antecedents.
      const isOpen = form !== null || options.length > 2 || parser.notation.spec.name !== "lambda";
      const isPronoun = anaphor.form === "pronoun" || anaphor.form === "place";
      return { anaphor, options, needsResolver: isPronoun && isOpen && !referent && !isPartitive };
    });
  let choices = weigh([]);
  if (choices.some(({ needsResolver }) => needsResolver)) choices = weigh(await memory.resolutions(history, utterance));
  if (choices.every(({ options }) => options.every(({ antecedent }) => antecedent.kind === "stays"))) return alone;

  const recentForms = memory.turns.slice(-1).flatMap(({ parse }) => parse.form ?? []);
  const followUp = chooseAntecedents(utterance, choices, {
    parser,
    usage,
    minConfidence,
    recentForms,
    alone: alone.parse,
  });
  return followUp.choices.every(({ antecedent }) => antecedent.kind === "stays")
    ? alone
    : spellOut(followUp, utterance, alone, context);
}

function spellOut(
  { parse, choices }: FollowUp,
  utterance: ParsedSentence,
  alone: Understood,
  context: TurnContext,
): Understood {
  const [edits, inherited] = [[] as Edit[], [] as Referent[]];
  for (const { anaphor, antecedent, wording } of choices) {
    if (antecedent.kind === "missing") return abstain(alone, `"${anaphor.text}" has no antecedent`);
    if (antecedent.kind === "abstained")
      return abstain(alone, `"${anaphor.text}" points at a question that was abstained on: "${antecedent.text}"`);
    if (antecedent.kind === "stays") continue;
    const phrase = antecedent.kind === "phrase" ? antecedent.text : context.describe(antecedent.referent);
    // Always show a possessive in its first wording, which uses "of" for a description too long to take "'s".
    edits.push(...editsFor(anaphor, phrase, utterance)[anaphor.possessive ? 0 : wording]);
    if (antecedent.kind === "referent") inherited.push(inheritedBy(anaphor, antecedent.referent));
  }
  // Limit the number of inner nodes, which keeps a form of any shape within the limits on nesting and on variables.
  const sizeOf = (form: Tree) => nodesOf(form).filter(({ children }) => children.length > 0).length;
  if (parse.alternatives.some(({ form }) => sizeOf(form) > MAX_FORM_DEPTH))
    return abstain(alone, "this chain of follow-ups is too long; name the thing instead");
  return {
    parse: { ...heldTo(parse, context.minConfidence), utterance: utterance.text },
    resolved: applyEdits(utterance.text, edits),
    inherited,
    isUnresolved: true,
  };
}

function inheritedBy({ word, text }: Anaphor, referent: Referent): Referent {
  return { ...referent, role: "topic", words: [word.id], pointer: text };
}
