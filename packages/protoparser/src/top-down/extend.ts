// Adds a lesson to a parser's rules, types and prototypes without fine-tuning.
import { predicatesOf } from "@espalier/lf";
import type { Matrix, Random } from "@espalier/tensor";
import { stem } from "@espalier/text";
import { Coverage } from "../lexicon/coverage.ts";
import { withCues } from "../lexicon/cues.ts";
import type { ParserWeights, Prototypes } from "../network/weights.ts";
import type { Pair, ParserContext } from "../system.ts";
import { unitsOf } from "../vectors/context-vectors.ts";
import { exampleOutlineOf } from "../vectors/outline.ts";
import { sampleOf } from "./convert.ts";
import type { TopDownKnowledge } from "./inputs.ts";
import { PrototypeMaker, shapesOf } from "./prototypes.ts";
import { Tracer } from "./trace.ts";
import { ArgumentTypes } from "./types.ts";
import { VariableNames } from "./variable-names.ts";

/** How many earlier examples are sampled for each word and predicate of a lesson. That is enough to align its words. */
const NEIGHBOURS = 10;

/**
 * The indices of a sample of the examples that share a word or predicate with the lesson, and of all that repeat it.
 */
export function neighboursOf(lesson: readonly Pair[], { examples = [] }: TopDownKnowledge, random: Random): number[] {
  const texts = lesson.map(({ words }) => unitsOf(words).units);
  const having = (test: (example: (typeof examples)[number]) => boolean) =>
    examples.flatMap((example, index) => (test(example) ? index : []));
  const groups = [
    ...[...new Set(texts.flat())].map((unit) => having(({ text }) => ` ${text} `.includes(` ${unit} `))),
    ...[...new Set(lesson.flatMap(({ term }) => predicatesOf(term)))].map((symbol) =>
      having(({ symbols }) => symbols.includes(symbol)),
    ),
  ];
  const isSame = (a: readonly string[], b: readonly string[]) =>
    a.length === b.length && a.every((unit, at) => stem(unit) === stem(b[at]));
  const same = texts.flatMap((units) => having(({ text }) => isSame(units, text.split(" "))));
  return [...new Set([...same, ...groups.flatMap((group) => random.sample(group, NEIGHBOURS))])].sort((a, b) => a - b);
}

/** Returns the knowledge and prototypes after a lesson. `pairs` has the related earlier examples, then the lesson's. */
export function extended(
  language: ParserContext,
  pairs: readonly Pair[],
  earlier: TopDownKnowledge,
  weights: ParserWeights,
  random: Random,
): { knowledge: TopDownKnowledge; tables: Prototypes<Matrix> } {
  const { notation } = language;
  const number = pairs[pairs.length - 1].lesson;
  const samples = withCues(
    pairs.map((pair) => sampleOf(pair, language, earlier.operators)),
    notation,
  );
  const lesson = samples.filter((_, at) => pairs[at].lesson === number);
  const tracer = new Tracer(language, earlier.rules, random);
  const longest = lesson.reduce((most, sample) => Math.max(most, tracer.trace(sample).steps.length), earlier.longest);
  const { rules } = tracer;
  const examples = [...(earlier.examples ?? []), ...lesson.map((sample) => exampleOutlineOf(sample, number, notation))];
  const untrained = [...(earlier.layout?.untrained ?? []), ...[...rules.keys()].slice(earlier.rules.length)];
  const taught = untrained.filter((action) =>
    examples.slice(-lesson.length).some(({ symbols }) => symbols.includes(rules[action].head)),
  );
  const trained = { words: weights["prototypes.words"], sentences: weights["prototypes.sentences"] };
  return {
    tables: new PrototypeMaker(examples, language).tables(rules, taught, trained),
    knowledge: {
      ...earlier,
      rules,
      longest,
      examples,
      types: ArgumentTypes.learn(
        lesson.map(({ root }) => root),
        earlier.types,
      ).toJSON(),
      variables: VariableNames.learn(
        pairs.slice(-lesson.length).map(({ term }) => term),
        earlier.variables,
      ).toJSON(),
      coverage: new Coverage(earlier.coverage).revised(samples, lesson).toJSON(),
      layout: { shapes: shapesOf(rules, language), untrained },
    },
  };
}
