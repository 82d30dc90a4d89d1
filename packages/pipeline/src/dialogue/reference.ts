// Reads a whole question, with its pronouns and demonstratives, against the turns before it.
import { nodesOf } from "@espalier/lf";
import type { Parse } from "@espalier/protoparser";
import { type Anaphor, anaphorsOf, hasBinder, type ThingTest } from "./anaphors.ts";
import { chooseAntecedents, type FollowUp } from "./follow-up.ts";
import type { Memory } from "./memory.ts";
import { optionsFor, pinnedTo } from "./options.ts";
import { type Pointer, pointersIn } from "./pointers.ts";
import type { Referent } from "./referents.ts";
import { withFittingTypes } from "./retyping.ts";
import { applyEdits, type Edit, editsFor, partitiveOf } from "./rewording.ts";
import { heldTo } from "./rivals.ts";
import { MAX_VARIABLES } from "./splice.ts";
import { abstain, type Said, type Setting, type Understood } from "./understood.ts";
import type { Utterance } from "./utterance.ts";

const MAX_PRONOUNS = 12;
/** Below this confidence, "the moon" that points at nothing is not taken for all moons. */
const VAGUE = 0.5;

export function parseAlone(text: string, setting: Setting): Understood {
  const parse = setting.parser.parse(text, { minConfidence: setting.minConfidence });
  return { parse: withFittingTypes(parse, setting), resolved: text, inherited: [] };
}

/** A sentence that an example spells out means what the example says, and one past the parser's limits means nothing. */
export const isSettled = ({ parse }: Understood) =>
  parse.confidence === 1 || (parse.alternatives.length === 0 && parse.utterance.length > 500);

/** The pointers that are no part of a name. */
export function pointersOf(
  { utterance, mentions, confidence }: Parse,
  memory: Memory,
  setting: Setting,
  isNoun = (word: string) => setting.usage().nounCalled(word) !== undefined,
): Pointer[] {
  const mayBeDefinite = memory.turns.length > 0 || confidence < VAGUE;
  const names = mentions.filter(({ constant }) => constant !== null);
  return pointersIn(utterance, isNoun, mayBeDefinite).filter(
    ({ start, text }) =>
      !names.some((name) => name.start <= start && start < name.end) &&
      // In "the cities of Ohio that rivers cross", "that" follows a name and opens a clause.
      !(/^that\s/i.test(text) && names.some((name) => name.end + 1 === start)),
  );
}

/** `pinned` holds what the pointers that were taken over from an earlier question stood for there. */
export async function resolveReferences(
  alone: Understood,
  { said, pinned = [] }: { readonly said?: Said; readonly pinned?: readonly Referent[] },
  memory: Memory,
  setting: Setting,
): Promise<Understood> {
  const { parser, minConfidence, requests } = setting;
  if (requests?.covers(alone.parse)) return requests.understand(alone, memory, setting);
  const pointers = isSettled(alone) ? [] : pointersOf(alone.parse, memory, setting);
  if (pointers.length === 0) return alone;
  if (pointers.length > MAX_PRONOUNS) return abstain(alone, `a sentence may have at most ${MAX_PRONOUNS} pronouns`);

  const usage = setting.usage();
  const utterance = await memory.utteranceOf(alone.parse.utterance, said);
  const anaphors = anaphorsOf(pointers, utterance, usage);
  const history = await memory.history(usage);
  const thingOf: ThingTest = (word) => {
    const { mentions } = alone.parse;
    if ([...anaphors, ...mentions].some((span) => utterance.idsIn(span).includes(word.id))) return "name";
    return usage.nounCalled(word.form) === undefined ? undefined : "noun";
  };
  const weighed = anaphors.map((anaphor) => ({
    anaphor,
    referent: pinned.find(({ pointer }) => pointer?.toLowerCase() === anaphor.text.toLowerCase()),
    isBound: hasBinder(anaphor, utterance, thingOf),
    isPartitive: partitiveOf(anaphor, utterance) !== undefined,
  }));
  // The resolver knows pronouns only, and has nothing to add where they have one reading.
  const needsResolver = weighed.some(
    ({ anaphor: { form }, referent, isBound, isPartitive }) =>
      (form === "pronoun" || form === "place") && !referent && !isPartitive && !(isBound && history.length === 0),
  );
  const resolutions = needsResolver ? await memory.resolutions(history, utterance) : [];
  const choices = weighed.map(({ anaphor, referent, ...position }) => {
    if (referent) return { anaphor, options: pinnedTo(referent) };
    const resolution = resolutions.find(({ pronoun }) => pronoun.word === anaphor.word.id);
    return {
      anaphor,
      options: optionsFor(anaphor, resolution, history, {
        ...position,
        isVague: alone.parse.confidence < VAGUE,
        parser,
        usage,
      }),
    };
  });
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
    : spellOut(followUp, utterance, alone, setting);
}

function spellOut({ parse, choices }: FollowUp, utterance: Utterance, alone: Understood, setting: Setting): Understood {
  const [edits, inherited] = [[] as Edit[], [] as Referent[]];
  for (const { anaphor, antecedent, wording } of choices) {
    if (antecedent.kind === "missing") return abstain(alone, `"${anaphor.text}" has no antecedent`);
    if (antecedent.kind === "abstained")
      return abstain(alone, `"${anaphor.text}" points at a question that was abstained on: "${antecedent.text}"`);
    if (antecedent.kind === "stays") continue;
    const phrase = antecedent.kind === "phrase" ? antecedent.text : setting.describe(antecedent.referent);
    // A description is too long to take "'s".
    edits.push(...editsFor(anaphor, phrase, utterance)[anaphor.kind === "owner" ? 0 : wording]);
    if (antecedent.kind === "referent") inherited.push(inheritedBy(anaphor, antecedent.referent));
  }
  const nodes = parse.form ? nodesOf(setting.parser.notation.read(parse.form)) : [];
  if (nodes.some(({ label }) => label === `$${MAX_VARIABLES}`))
    return abstain(alone, "this chain of follow-ups is too long; name the thing instead");
  return {
    parse: { ...heldTo(parse, setting.minConfidence), utterance: utterance.text },
    resolved: applyEdits(utterance.text, edits),
    inherited,
    isUnresolved: true,
  };
}

function inheritedBy({ word, text }: Anaphor, referent: Referent): Referent {
  return { ...referent, role: "topic", words: [word.id], pointer: text };
}
