// Teaches a lesson without fine-tuning: new actions are scored by their prototypes, and no trained weight changes. It
// reads only a few related earlier examples, so it takes hardly longer for a large parser than for a small one.
import { nodesOf, standardiseVariables } from "@espalier/lf";
import { Random } from "@espalier/tensor";
import { Judge } from "./confidence/index.ts";
import { checkExample, overruled, storedExample } from "./examples.ts";
import type { Learned, LearningOptions, TrainingInput } from "./learn.ts";
import type { Model } from "./model.ts";
import { Names } from "./names/index.ts";
import { vocabulariesData, vocabulariesFrom } from "./network/vocabulary.ts";
import { frameIn, prototypeWeights, widened } from "./network/weights.ts";
import { withEntries } from "./tally.ts";
import { extended, neighboursOf } from "./top-down/extend.ts";
import type { TopDownKnowledge } from "./top-down/inputs.ts";
import type { ContextVectors } from "./vectors/context-vectors.ts";

export function learnAtOnce(
  input: TrainingInput & { readonly earlier: Model; readonly names: Names },
  { seed = 1, onWarning }: LearningOptions,
): Learned {
  const { earlier, examples, settings, notation, entities } = input;
  const known = earlier.knowledge as TopDownKnowledge;
  const forms = standardiseVariables(
    examples.map(({ form }) => form),
    notation,
  );
  const pairOf = (index: number, names: Names) => ({
    words: names.read(examples[index].utterance),
    term: notation.analyse(forms[index]),
    lesson: examples[index].lesson,
  });
  const taught = [...examples.keys()].slice(earlier.examples.length);
  const hasNewName = taught.some((index) => {
    const { words, term } = pairOf(index, input.names);
    const constants = [
      ...words.flatMap(({ names }) => names.map(({ constant }) => constant)),
      ...known.rules.map(({ head }) => head),
    ];
    return nodesOf(term).some(({ role, label }) => role === "constant" && !constants.includes(label));
  });
  const names =
    hasNewName && !notation.quotesUtterance ? Names.learn(examples, notation, entities, earlier.names) : input.names;
  const lesson = taught.map((index) => pairOf(index, names));
  for (const [at, pair] of lesson.entries()) checkExample(examples[taught[at]], pair, input.context?.encoder);

  const random = new Random(seed, lesson[0].lesson);
  const read = [...neighboursOf(lesson, known, random), ...taught];
  const readPairs = read.map((index) => pairOf(index, names));
  const losers = overruled(
    read.map((index) => examples[index]),
    readPairs,
    notation,
    onWarning,
  );
  const dropped = new Set([...losers].map((at) => read[at]));
  const pairs = readPairs.filter((_, at) => !losers.has(at));

  const context = (input.context as ContextVectors).adding(lesson.map(({ words }) => words));
  const vocabularies = vocabulariesFrom(earlier.vocabularies);
  const language = { settings, notation, names, vocabularies, vectors: context, frame: frameIn(earlier.weights) };
  const kept = { ...known, examples: known.examples?.filter((_, index) => !dropped.has(index)) };
  const { knowledge, tables } = extended(language, pairs, kept, earlier.weights, random);
  const keys = new Set(lesson.flatMap(({ words }) => words.map(({ key }) => key)));
  const words = withEntries(earlier.evidence.words, Judge.learn(pairs, notation, true).words, keys);
  const stored = [...earlier.examples, ...taught.map((index) => storedExample(examples[index], notation))];
  const model = {
    ...earlier,
    settings,
    examples: stored.filter((_, index) => !dropped.has(index)),
    names: names.toJSON(),
    evidence: { ...earlier.evidence, words },
    vectors: context.stored,
    vocabularies: vocabulariesData(vocabularies),
    knowledge,
    weights: { ...widened(earlier.weights, vocabularies), ...prototypeWeights(tables) },
  };
  return { model, context, names };
}
