// Reads a sentence that may leave out words of the question before it.

import { type Notation, nodesOf } from "@espalier/lf";
import type { Parse } from "@espalier/protoparser";
import { AUXILIARIES } from "@espalier/text/word-classes";
import type { Memory } from "../memory.ts";
import { isSettled, parseAlone, pointersOf, resolveReferences } from "../reference.ts";
import { bestOf, CLEAR_SHARE, heldTo, scaled } from "../rivals.ts";
import { abstain, type Said, type Setting, type Understood } from "../understood.ts";
import { isLiteral } from "../usage.ts";
import { type Completion, choicesIn, completionsOf } from "./completions.ts";
import {
  asks,
  attributeIn,
  bareSuperlativeIn,
  classesOf,
  coreOf,
  unitsOf,
  withPronoun,
  withQuestionWord,
  withSubject,
} from "./fragments.ts";

const OPENS_WITH_VERB = new RegExp(String.raw`^(?:${AUXILIARIES.join("|")}|can)\b`, "i");

/** What each symbol costs that came or went with no word to account for it. */
const UNACCOUNTED = 0.25;
const NEGLIGIBLE = 0.2;
/** At this confidence a completion fits, though it may be one of two and so too unsure to answer. */
const FITS = 0.25;
const MAX_TRIALS = 12;
/** A few words with nothing like "and" before them stand alone, if they parse this well. */
const STANDS_ALONE = 0.8;
const LONGEST_UNMARKED = 4;
const AS_ATTRIBUTE = 0.4;

interface Fragment {
  readonly completions: readonly Completion[];
  /** Whether the gap is simply a pronoun's. */
  readonly isGapped?: boolean;
}

export async function understand(said: Said, memory: Memory, setting: Setting): Promise<Understood> {
  const alone = parseAlone(said.text, setting);
  const mayBePartial = !isSettled(alone) && !setting.parser.notation.quotesUtterance;
  const fragment = mayBePartial ? fragmentOf(alone, memory, setting) : undefined;
  if (!fragment) return resolveReferences(alone, { said }, memory, setting);

  const minConfidence = Math.min(setting.minConfidence, FITS);
  const trials = await tryAll(fragment.completions, memory, { ...setting, minConfidence });
  const best = trials.length > 0 ? bestOf(trials) : undefined;
  const parse = best && heldTo(best.parse, minConfidence);
  const kind = fragment.isGapped ? undefined : "completed";
  if (best && parse?.form && best.share >= CLEAR_SHARE) {
    return { ...best, parse: heldTo(parse, setting.minConfidence), isUnresolved: true, fragment: kind };
  }
  if (best && parse?.form) {
    const reason = "this could change the last question in several ways; pick a reading, or ask the whole question";
    return { ...best, parse: { ...parse, form: null, reason }, isUnresolved: true, fragment: "incomplete" };
  }
  if (best && parse && fragment.isGapped) return { ...best, parse, isUnresolved: true };
  return { ...abstain(alone, whyIncomplete(alone.parse, memory)), fragment: "incomplete" };
}

function whyIncomplete({ cause, reason }: Parse, { lastQuestion }: Memory): string {
  if (!lastQuestion) return "this continues an earlier question, and there is none";
  if (cause === "unknown-word" && reason) return reason;
  return `this does not fit the last question, "${lastQuestion.parse.utterance}"; ask the whole question`;
}

function fragmentOf(alone: Understood, memory: Memory, setting: Setting): Fragment | undefined {
  const { core, isMarked } = coreOf(alone.parse.utterance);
  const last = memory.lastQuestion;
  const isMany = last?.isMany ?? false;
  const unitsIn = (text: string) => unitsOf(text, alone.parse.unknownWords, setting.parser, setting.usage());
  const completing = (text: string) => (last ? completionsOf(text, unitsIn(text), last, setting) : []);
  const asAttribute = (text: string, prior: number) => ({
    text: `What is ${isMany ? "their" : "its"} ${text}?`,
    prior,
  });

  const isShaky = alone.parse.confidence < STANDS_ALONE;
  const choices = isShaky ? choicesIn(core, setting) : [];
  if (choices.length > 0) return { completions: choices, isGapped: true };
  const gapped = withPronoun(core, isMany) ?? (last && isShaky ? withSubject(core) : undefined);
  // "Which has the most?" does not say of what, either.
  if (gapped && /\b(?:most|least|fewest)$/i.test(gapped)) return { completions: [] };
  if (gapped) {
    // After "What is the smallest planet?", "Which is the largest?" picks from the planets, and not from the answer.
    const superlative = !isMany && bareSuperlativeIn(core);
    const completions = superlative ? completing(superlative).filter(({ prior }) => prior === 1) : [];
    return completions.length > 0
      ? { completions }
      : { completions: [{ text: `${gapped}?`, prior: 1 }], isGapped: true };
  }
  const [, asking] = /^(?:by )?(who|when|where)m?$/i.exec(core) ?? [];
  if (asking) {
    const text = last && withQuestionWord(last.parse.utterance, asking);
    const change = { lost: Number.POSITIVE_INFINITY, gained: Number.POSITIVE_INFINITY };
    return { completions: text ? [{ text, pinned: last?.inherited, prior: 1, change }] : [] };
  }
  // "Is it heavier?" takes its "than" from the last question.
  if (last && /^(?:is|are|was|were) .*er$/i.test(core) && /^[Nn]?c$/.test(classesOf(unitsIn(core)))) {
    const [than] = /\bthan\b.*/i.exec(last.parse.utterance) ?? [];
    return { completions: than ? [{ text: `${core} ${than}`, pinned: last.inherited, prior: 1 }] : [] };
  }
  const points = () => pointersOf(alone.parse, memory, setting).some(({ form }) => form !== "definite");
  const attribute = last && attributeIn(core);
  if (attribute && /^[no]$/.test(classesOf(unitsIn(attribute))) && !points())
    return { completions: [asAttribute(attribute, 1)], isGapped: true };

  if (asks(core) || (!isMarked && (!last || core.split(/\s+/).length > LONGEST_UNMARKED))) return undefined;
  const units = unitsIn(core);
  const classes = classesOf(units);
  // "And its mass?" needs only its pronoun, and "And does Mars have rings?" nothing.
  const isClause = units.length > 1 && OPENS_WITH_VERB.test(core);
  if (classes === "" || isClause || points()) return undefined;
  // The parser may be sure of a lone name, though nothing in it says what is asked.
  const isLoneName = classes === "N";
  if (!isMarked && !isLoneName && !(isShaky && /^(?:[N#sco]|c[N#])$/.test(classes))) return undefined;
  if (classes.includes("?") || !last) return { completions: [] };
  const attributes = classes === "o" ? [asAttribute(core.slice(units[0].start), AS_ATTRIBUTE)] : [];
  return { completions: [...completing(core), ...attributes] };
}

async function tryAll(completions: readonly Completion[], memory: Memory, setting: Setting) {
  const trials: (Understood & { score: number })[] = [];
  for (const completion of completions.toSorted((a, b) => b.prior - a.prior).slice(0, MAX_TRIALS)) {
    if (trials.some(({ score }) => completion.prior < NEGLIGIBLE * score)) break;
    const understood = await resolveReferences(parseAlone(completion.text, setting), completion, memory, setting);
    const parse = scaled(understood.parse, likenessOf(understood.parse, completion, memory, setting));
    const score = parse.form === null ? 0 : completion.prior * parse.confidence;
    trials.push({ ...understood, parse, spliced: completion.spliced, score });
  }
  return trials;
}

/** From 0 to 1, how well a completion's form keeps to the last question's, and how well its new names fit there. */
function likenessOf({ form, mentions }: Parse, { change }: Completion, memory: Memory, setting: Setting): number {
  const earlier = memory.lastQuestion?.parse.form;
  if (!form || !earlier || !change) return 1;
  const { notation, names } = setting.parser;
  const [before, after] = [symbolsOf(earlier, notation), symbolsOf(form, notation)];
  const [lost, gained] = [before.filter((it) => !after.includes(it)), after.filter((it) => !before.includes(it))];
  const fits = mentions.flatMap(({ text, constant }) => {
    const [word] = names.read(text);
    const name = isLiteral(word) ? undefined : word.names.find((it) => it.constant === constant);
    return name && gained.includes(name.constant)
      ? setting.usage().fit(notation.analyse(notation.read(form)), name.constant, name.type)
      : [];
  });
  // Where nothing changed, the parser may have passed over the fragment. Only a name is sure to have been heeded.
  const isIdle = lost.length + gained.length === 0 && change.gained > 1;
  const unaccounted = Math.max(lost.length - change.lost, gained.length - change.gained, isIdle ? 2 : 0);
  return UNACCOUNTED ** unaccounted * Math.min(1, ...fits);
}

function symbolsOf(form: string, notation: Notation): string[] {
  const nodes = nodesOf(notation.analyse(notation.read(form)));
  const meaningful = nodes.filter(({ role }) => ["predicate", "binder", "constant", "not"].includes(role));
  return [...new Set(meaningful.map(({ label }) => label))];
}
