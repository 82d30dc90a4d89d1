import type { Random } from "@espalier/tensor";
import { Coverage } from "../lexicon/coverage.ts";
import { withCues } from "../lexicon/cues.ts";
import { ratesOf } from "../network/training-plan.ts";
import { Synthesiser } from "../synthesis/synthesiser.ts";
import type { Lesson, ParserContext, Plan } from "../system.ts";
import { exampleOutlineOf } from "../vectors/outline.ts";
import { sampleOf } from "./convert.ts";
import type { Sample } from "./expression.ts";
import type { TopDownKnowledge } from "./inputs.ts";
import { operatorsIn } from "./operators.ts";
import { prototypePlanOf } from "./prototypes.ts";
import { Tracer } from "./trace.ts";
import { ArgumentTypes } from "./types.ts";
import { VariableNames } from "./variable-names.ts";

/** In teaching, the share of examples that are the taught ones just as they were given. */
const VERBATIM = 0.05;
/** The share of replayed examples that are picked for being easily confused with what is taught. */
const CONTRAST = 0.25;
/** The share of synthesised examples that are for earlier lessons, which have too few examples for replay alone. */
const REVISION = 0.25;
/** The share of updates that use predicate-dropout. */
const EPISODES = 0.3;
/** How many synthesised examples are added to the given ones when learning argument types and coverage. */
const MADE_AS_EVIDENCE = 2000;

/** Plans the updates for a lesson, mixing given and synthesised examples. Teaching replays all earlier examples too. */
export function plan(language: ParserContext, lesson: Lesson, earlier?: TopDownKnowledge): Plan<TopDownKnowledge> {
  const { pairs, number, schedule, random } = lesson;
  const operators = earlier ? earlier.operators : language.vectors && operatorsIn(pairs, language.notation);
  const samples = withCues(
    pairs.map((pair) => sampleOf(pair, language, operators)),
    language.notation,
  );
  const lessons = Array.from({ length: number + 1 }, (_, each) =>
    samples.filter((_, index) => pairs[index].lesson === each),
  );
  const synthesiser = new Synthesiser(lessons, language, random);
  const revised = [...lessons.keys()].filter((each) => each > 0 && each < number && lessons[each].length > 0);
  const [nextGiven, nextTaught] = [cycle(samples, random), cycle(lessons[number], random)];
  const made: Sample[] = [];
  const draw = (): Sample => {
    const choice = random.next();
    if (number > 0 && choice < VERBATIM) return nextTaught();
    if (choice < 1 - schedule.synthesis) {
      return (random.next() < CONTRAST ? synthesiser.contrast(number) : undefined) ?? nextGiven();
    }
    const sample = synthesiser.make(revised.length > 0 && random.next() < REVISION ? random.pick(revised) : number);
    made.push(sample);
    return sample;
  };

  const tracer = new Tracer(language, earlier?.rules ?? [], random);
  // Trace every given example, so that its words and rules enter the vocabularies even if no batch draws it.
  const longest = samples.reduce((most, sample) => Math.max(most, tracer.trace(sample).steps.length), 0);
  // An epoch is the geometric mean of the lesson's size and the corpus's. In training, those are the same.
  const rates = ratesOf(schedule, Math.sqrt(lessons[number].length * samples.length) / schedule.batch);
  const traces = Array.from({ length: rates.length * schedule.batch }, () => tracer.trace(draw()));
  const batchOf = (update: number) =>
    Array.from({ length: schedule.batch }, (_, item) => update * schedule.batch + item);
  const { settings, notation, vectors } = language;
  const examples = vectors && samples.map((sample, at) => exampleOutlineOf(sample, pairs[at].lesson, notation));
  const prototypes =
    examples && settings.prototypes ? prototypePlanOf(language, examples, tracer.rules, random) : undefined;
  const isEpisode = () => prototypes !== undefined && settings.episodes && random.next() < EPISODES;
  const evidence = [...samples, ...(number > 0 ? made.slice(0, MADE_AS_EVIDENCE) : [])];
  return {
    traces,
    updates: rates.map((rate, update) => ({ rate, batch: batchOf(update), isEpisode: isEpisode() })),
    prototypes,
    knowledge: {
      rules: tracer.rules,
      operators,
      longest,
      types: ArgumentTypes.learn(evidence.map(({ root }) => root)).toJSON(),
      coverage: Coverage.learn(evidence).toJSON(),
      variables: VariableNames.learn(pairs.map(({ term }) => term)).toJSON(),
      order: synthesiser.order.toJSON(),
      examples,
      layout: prototypes && { shapes: prototypes.shapes, untrained: [] },
    },
  };
}

/** Gives each item once, in random order, before it gives any again. */
function cycle<Item>(items: readonly Item[], random: Random): () => Item {
  let unread: Item[] = [];
  return () => {
    if (unread.length === 0) unread = random.shuffle([...items]);
    return unread.pop() as Item;
  };
}
