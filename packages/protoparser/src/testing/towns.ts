// A small domain whose every question comes from a pattern, so that the right form of any of them is known.
import { parseExamples } from "@espalier/lf";
import { Names } from "../names/index.ts";
import { vocabulariesFrom } from "../network/vocabulary.ts";
import { RECIPES } from "../settings.ts";

const REGIONS = ["Arden", "Borea", "Cavan", "Dorne", "Elgin"];
const KINDS = [
  ["town", "towns"],
  ["lake", "lakes"],
  ["hill", "hills"],
];

const constant = (region) => `${region.toLowerCase()}:region`;

export const within = (kind, region) => `(and (${kind} $0) (in $0 ${constant(region)}))`;

export const TOWNS = REGIONS.flatMap((region) => [
  ...["population", "depth"].map((measure) => [
    `What is the ${measure} of ${region}?`,
    `(${measure} ${constant(region)})`,
  ]),
  ...KINDS.flatMap(([kind, plural]) => [
    [`List the ${plural} in ${region}.`, `(lambda $0 e ${within(kind, region)})`],
    [`How many ${plural} are in ${region}?`, `(count $0 ${within(kind, region)})`],
    [`Which ${kind} in ${region} has the highest population?`, `(argmax $0 ${within(kind, region)} (population $0))`],
    [`Which ${kind} in ${region} has the lowest depth?`, `(argmin $0 ${within(kind, region)} (depth $0))`],
    [`Which ${kind} has the highest depth?`, `(argmax $0 (${kind} $0) (depth $0))`],
    [`Which ${kind} has the lowest population?`, `(argmin $0 (${kind} $0) (population $0))`],
  ]),
]).map(([utterance, form]) => ({ utterance, form }));

export const RAINFALL = { utterance: "What is the rainfall of Arden?", form: "(rainfall arden:region)" };

/** Settings that train in a second or two. */
export const SMALL = {
  wordWidth: 16,
  encoderWidth: 16,
  decoderWidth: 32,
  nodeWidth: 16,
  training: { minUpdates: 250, maxUpdates: 250, rate: 0.02, dropout: 0.1 },
  teaching: { minUpdates: 120, maxUpdates: 120, rate: 0.02, dropout: 0.1 },
};

/** Builds the inputs of `plan` for a test. Each item of `lessons` holds one lesson's examples. */
export function readLessons(lessons, settings = RECIPES.default) {
  const { notation, examples } = parseExamples(lessons.flat());
  const names = Names.learn(examples, notation);
  const numbers = lessons.flatMap((lesson, number) => lesson.map(() => number));
  const pairs = examples.map(({ utterance, form }, index) => ({
    words: names.read(utterance),
    term: notation.analyse(form),
    lesson: numbers[index],
  }));
  return { pairs, language: { settings, notation, names, vocabularies: vocabulariesFrom() } };
}
