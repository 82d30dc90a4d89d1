// Trains parsers as users would, asks them what users would, and notes which of their best forms were right.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Encoder } from "@espalier/encoder";
import { type Example, equivalent, parseExamples, predicatesOf } from "@espalier/lf";
import { type Parser, type Signals, train } from "@espalier/protoparser";
import { loadParser, saveParser } from "@espalier/protoparser/node";
import { Random } from "@espalier/tensor";
import type { Domain, Request } from "./domains.ts";
import { straysFor } from "./strays.ts";

export interface Trial {
  readonly signals: Signals;
  readonly isRight: boolean;
}

/** The shares of examples and of predicates that a domain's second parser lacks. */
const LEFT_OUT = { examples: 0.3, predicates: 0.15 };
/** A smaller domain only has the parser of all its examples. */
const LEAST_TO_DIVIDE = 30;
/** The most left-out examples that a parser is asked. */
const ASKED = 100;

/** Parsers are kept in the folder `cache`, so that a run can resume. */
export async function trialsOf(
  domain: Domain,
  all: readonly Domain[],
  encoder: Encoder,
  cache: string,
): Promise<Trial[]> {
  const { name, examples, entities, requests } = domain;
  const random = new Random(1, ...Buffer.from(name));
  const cached = async (stage: string, make: () => Promise<Parser>) => {
    const path = join(cache, `${name}-${stage}.safetensors`);
    if (!existsSync(path)) await saveParser(await make(), path);
    return loadParser(path);
  };
  const { kept, lesson } = divide(examples, random);
  const others = all.filter((other) => other !== domain);
  const trials: Trial[] = [];
  const ask = (parser: Parser, asked: readonly Request[]) => {
    const strays = straysFor(parser, domain, others, random).map((utterance) => ({ utterance, form: null }));
    trials.push(...[...asked, ...strays].flatMap((request) => trialOf(parser, request)));
  };
  const whole = await cached("whole", () => train(examples, { entities, encoder }));
  ask(whole, [...requests, ...random.sample(examples, ASKED / 4)]);
  if (examples.length < LEAST_TO_DIVIDE) return trials;

  const unseen = examples.filter((example) => !kept.includes(example) && !lesson.includes(example));
  const some = (asked: number, left: number) => [...random.sample(requests, asked), ...random.sample(unseen, left)];
  const partial = await cached("partial", () => train(kept, { entities, encoder }));
  ask(partial, some(ASKED / 2, ASKED));
  if (lesson.length === 0) return trials;

  ask(await cached("taught", () => partial.teach(lesson)), some(ASKED, ASKED));
  ask(await partial.teach(lesson, { fineTune: false }), some(ASKED / 4, ASKED / 2));
  return trials;
}

/** Leaves out some examples and some rare predicates. The lesson has one example of each of those predicates. */
function divide(examples: readonly Example[], random: Random): { kept: Example[]; lesson: Example[] } {
  const { notation, examples: parsed } = parseExamples(examples);
  const predicates = parsed.map(({ form }) => predicatesOf(notation.analyse(form)));
  const having = (predicate: string) => examples.filter((_, index) => predicates[index].includes(predicate));
  const rare = [...new Set(predicates.flat())].filter((predicate) => 8 * having(predicate).length < examples.length);
  const held = random.sample(rare, Math.ceil(LEFT_OUT.predicates * rare.length)).map(having);
  return {
    kept: examples.filter((example) => !held.flat().includes(example) && random.next() >= LEFT_OUT.examples),
    lesson: [...new Set(held.map((uses) => random.pick(uses)))],
  };
}

function trialOf(parser: Parser, { utterance, form }: Request): Trial | [] {
  const { notation } = parser;
  const { signals, alternatives } = parser.parse(utterance, { nBest: 1, signals: true });
  if (!signals) return [];
  const isRight = form !== null && equivalent(notation.read(alternatives[0].form), notation.read(form), notation);
  return { signals, isRight };
}
