import { findIdioms, type Idioms, nodesOf, oracle, type Step, type Tree, templateOf, treeKey } from "@espalier/lf";
import type { Random } from "@espalier/tensor";
import { BOUNDARY, NO_FOCUS, type Trace, type TraceSlot, UNKNOWN } from "../network/trace.ts";
import { ratesOf, type Update } from "../network/training-plan.ts";
import type { Lesson, ParserContext, Plan } from "../system.ts";
import { getOrCreate } from "../tally.ts";
import { type BottomUpKnowledge, entryOf, nodeOf, poppedBy, START, slotKindsOf, valueNode } from "./inputs.ts";
import { Signals } from "./signals.ts";

const EPISODE_TEMPLATES = 30;
const EPISODE_TESTS = 15;

/** Plans the updates for one lesson. Lesson 0 is pre-training, with episodes; a later lesson is fine-tuned on alone. */
export function plan(language: ParserContext, lesson: Lesson, earlier?: BottomUpKnowledge): Plan<BottomUpKnowledge> {
  const { settings, notation, vocabularies } = language;
  const templates = lesson.pairs.map(({ term }) => templateOf(term).template);
  const templatesOf = (number: number) => templates.filter((_, index) => lesson.pairs[index].lesson === number);
  const idioms = idiomsOf(templatesOf(0), templates, settings.idiomThreshold);
  const derivations = lesson.pairs.map(({ words, term }) => {
    const steps = oracle(term, notation, { idioms, inlineAtoms: settings.inlineAtoms });
    return { words: words.map(entryOf), steps, actions: steps.map(({ action }) => action) };
  });
  const signals = new Signals(derivations, notation, settings);
  const current = derivations.filter((_, index) => lesson.pairs[index].lesson === lesson.number);

  vocabularies.words.add(UNKNOWN);
  const traces = current.map(({ words, steps }) => traceOf(words, steps, signals, language));
  const used = [...(earlier?.actions ?? []), ...current.flatMap(({ actions }) => actions)];
  const actions = [...new Map(used.map((action) => [action.key, action])).values()];
  const longest = derivations.reduce((most, { steps }) => Math.max(most, steps.length), 0);
  return {
    traces,
    updates: updatesOf(templatesOf(lesson.number).map(treeKey), language, lesson),
    knowledge: { actions, longest },
  };
}

/** The idioms of the training set, plus each taught predicate's smallest unit, which has too few examples to grow. */
function idiomsOf(trained: readonly Tree[], all: readonly Tree[], threshold: number): Idioms {
  const known = new Set(trained.flatMap(nodesOf).map(({ label }) => label));
  const isNewUnit = ({ label, children }: Tree) =>
    !known.has(label) && children.length > 0 && children.every((child) => child.children.length === 0);
  return new Map([...findIdioms(trained, threshold), ...findIdioms(all.flatMap(nodesOf).filter(isNewUnit))]);
}

function traceOf(words: readonly string[], steps: readonly Step[], signals: Signals, language: ParserContext): Trace {
  const { settings, vocabularies } = language;
  const { nodes } = vocabularies;
  const weight = settings.supervisedAttention;
  const latest: { entities?: string; variables?: string } = {};
  return {
    words: [BOUNDARY.start, ...words, BOUNDARY.end].map((word) => [vocabularies.words.add(word)]),
    steps: steps.map(({ action, fillers }, time) => {
      const previous = steps[time - 1]?.action;
      const slots = { entities: [] as TraceSlot[], variables: [] as TraceSlot[] };
      latest.entities = undefined;
      for (const [index, kind] of slotKindsOf(action).entries()) {
        const table = kind === "entity" ? "entities" : "variables";
        const { label } = fillers[index];
        const marker = table === "entities" ? words.indexOf(label.toLowerCase()) : -1;
        slots[table].push({
          input: [nodes.add(action.key), nodes.add(latest[table] ?? START)],
          value: vocabularies[table].add(label),
          focus: marker < 0 ? NO_FOCUS : { positions: [marker + 1], weight },
        });
        latest[table] = valueNode(label);
        nodes.add(valueNode(label));
      }
      return {
        ...slots,
        input: [nodes.add(previous ? nodeOf(previous) : START)],
        popped: previous ? poppedBy(previous) : 0,
        action: vocabularies.actions.add(action.key),
        focus: { positions: signals.matches(action, words), weight },
        signals: signals.of(action, words),
      };
    }),
  };
}

/** Makes the updates: ordinary batches, each followed in pre-training by an episode. `templates` has one per trace. */
function updatesOf(templates: readonly string[], { settings }: ParserContext, lesson: Lesson): Update[] {
  const { schedule, random } = lesson;
  const byTemplate = new Map<string, number[]>();
  for (const [index, template] of templates.entries()) getOrCreate(byTemplate, template, () => []).push(index);
  const repeated = [...byTemplate.values()].filter((examples) => examples.length > 1);
  const hasEpisodes = settings.episodes && lesson.number === 0 && repeated.length > 0;

  let unread: number[] = [];
  return ratesOf(schedule, Math.ceil(templates.length / schedule.batch)).flatMap((rate) => {
    if (unread.length === 0) unread = random.shuffle([...templates.keys()]);
    const ordinary = { rate, batch: unread.splice(0, schedule.batch) };
    if (!hasEpisodes) return [ordinary];
    const episode = { rate, ...episodeOf(repeated, random) };
    return settings.ordinaryBatches ? [ordinary, episode] : [episode];
  });
}

function episodeOf(byTemplate: readonly number[][], random: Random): Omit<Update, "rate"> {
  const drawn = random.sample(byTemplate, EPISODE_TEMPLATES).map((group) => random.sample(group, 1 + EPISODE_TESTS));
  return { support: drawn.map(([first]) => first), batch: drawn.flatMap(([, ...others]) => others) };
}
