import { InputError } from "@espalier/io";
import {
  type Entity,
  type Example,
  MAX_UTTERANCE_LENGTH,
  type Notation,
  notationFrom,
  parseExample,
  parseExamples,
  sameTree,
} from "@espalier/lf";
import { type Backend, type Network, simd } from "@espalier/tensor";
import { type Hypothesis, Judge, type Parse, type ParseOptions } from "./confidence/index.ts";
import { utteranceKey } from "./examples.ts";
import { type LearningOptions, learn } from "./learn.ts";
import { type Model, modelFromBytes, modelToBytes, systemOf } from "./model.ts";
import { NameGuesser } from "./names/guesses.ts";
import { Names, type Word } from "./names/index.ts";
import { vocabulariesFrom } from "./network/vocabulary.ts";
import type { ParserWeights } from "./network/weights.ts";
import { type Precedent, PrecedentIndex } from "./precedents.ts";
import {
  RECIPES,
  type Recipe,
  type Settings,
  type SettingsOverrides,
  withOverrides,
  withTeachingOverrides,
} from "./settings.ts";
import type { Decoder } from "./system.ts";

export interface TrainOptions extends LearningOptions {
  readonly recipe?: Recipe;
  /** Changes to the recipe. */
  readonly settings?: SettingsOverrides;
  readonly entities?: readonly Entity[];
}

export interface TeachOptions extends LearningOptions {
  /** Changes to the parser's settings, other than those that shape its network. */
  readonly settings?: SettingsOverrides;
}

export async function train(examples: readonly Example[], options: TrainOptions = {}): Promise<Parser> {
  const { recipe = "default", entities = [], vectors, backend } = options;
  requireSome(examples);
  const settings = withOverrides(RECIPES[recipe], {
    ...options.settings,
    ...(vectors && { wordWidth: vectors.dimension }),
  });
  const { notation, examples: parsed } = parseExamples(examples);
  const lesson = parsed.map((example) => ({ ...example, lesson: 0 }));
  return new Parser(await learn({ settings, notation, entities, examples: lesson }, options), backend);
}

/** Opens what `parser.save()` gave. `file` is for error messages. */
export async function load(bytes: Uint8Array, options: { file?: string; backend?: Backend } = {}): Promise<Parser> {
  return new Parser(modelFromBytes(bytes, options.file), options.backend);
}

/** What parsing needs, made on first use. */
interface Engine {
  readonly network: Network<keyof ParserWeights>;
  readonly decode: Decoder;
  readonly judge: Judge;
  guesser?: NameGuesser;
}

/** A parser never changes: `teach` and `withEntities` give a new one. */
export class Parser {
  readonly notation: Notation;
  readonly names: Names;
  readonly #model: Model;
  readonly #backend: Backend;
  #engine: Engine | undefined;
  #taught: Map<string, string> | undefined;
  #precedents: PrecedentIndex | undefined;

  constructor(model: Model, backend: Backend = simd, names?: Names) {
    this.notation = notationFrom(model.notation);
    this.names = names ?? Names.fromJSON(model.names, this.notation);
    this.#model = model;
    this.#backend = backend;
  }

  get settings(): Settings {
    return this.#model.settings;
  }

  /** All that it was trained on and taught, oldest first. */
  get examples(): Model["examples"] {
    return this.#model.examples;
  }

  parse(utterance: string, options?: ParseOptions): Parse {
    const { settings } = this;
    const { network, decode, judge } = this.#start();
    const words = utterance.length > MAX_UTTERANCE_LENGTH ? [] : this.#read(utterance);
    const hypotheses = () =>
      this.#recalling(
        words,
        network.infer((g, p) => decode({ g, p, settings, dropout: 0 }, words)),
      );
    return judge.judge(utterance, words, hypotheses, options);
  }

  /** A parser that knows these examples too. Where one gives a known utterance another form, the newest wins. */
  async teach(examples: readonly Example[], options: TeachOptions = {}): Promise<Parser> {
    const { notation } = this;
    const earlier = this.#model;
    requireSome(examples);
    const lesson = earlier.examples[earlier.examples.length - 1].lesson + 1;
    const all = [...earlier.examples, ...examples.map((example) => ({ ...example, lesson }))];
    const material = {
      earlier,
      notation,
      settings: withTeachingOverrides(earlier.settings, options.settings),
      entities: this.names.entities,
      examples: all.map((example) => ({ ...parseExample(example, notation), lesson: example.lesson })),
    };
    const backend = options.backend ?? this.#backend;
    return new Parser(await learn(material, { ...options, backend }), backend);
  }

  /** A parser that knows these names too, with no training. */
  withEntities(entities: readonly Entity[]): Parser {
    const names = this.names.with(entities);
    const parser = new Parser({ ...this.#model, names: names.toJSON() }, this.#backend, names);
    parser.#engine = this.#start();
    parser.#precedents = this.#precedents;
    return parser;
  }

  /** The examples that share the largest pieces of a form. */
  precedents(form: string, limit = 3): Precedent[] {
    this.#precedents ??= new PrecedentIndex(this.#model.examples, this.notation);
    return this.#precedents.find(form, limit);
  }

  save(): Uint8Array {
    return modelToBytes(this.#model);
  }

  #start(): Engine {
    const { settings, vocabularies, knowledge, evidence, weights } = this.#model;
    const { notation, names } = this;
    this.#engine ??= {
      network: this.#backend.load(weights),
      decode: systemOf(settings).decoder(
        { settings, notation, names, vocabularies: vocabulariesFrom(vocabularies) },
        knowledge,
      ),
      judge: new Judge(evidence, notation),
    };
    return this.#engine;
  }

  #read(utterance: string): readonly Word[] {
    const { names, notation } = this;
    const engine = this.#start();
    // Where forms copy free text, any word may be part of it.
    if (names.spellings.length > 0) return names.read(utterance);
    const words = engine.judge.withoutCourtesies(names.read(utterance));
    const gaps = engine.judge.gapsIn(words);
    if (gaps.length === 0) return words;
    // Parsers with more entities share the engine, so the guesser must not depend on those.
    engine.guesser ??= new NameGuesser(
      Names.fromJSON({ ...names.toJSON(), added: [] }, notation),
      notation,
      this.examples,
    );
    return engine.guesser.read(utterance, words, gaps);
  }

  /** Puts first the form that these very words were taught, if they were. */
  #recalling(words: readonly Word[], decoded: readonly Hypothesis[]): readonly Hypothesis[] {
    this.#taught ??= new Map(
      this.#model.examples.flatMap(({ utterance, form, lesson }) =>
        lesson > 0 ? [[utteranceKey(this.names.read(utterance)), form]] : [],
      ),
    );
    const form = this.#taught.get(utteranceKey(words));
    if (form === undefined) return decoded;
    const tree = this.notation.read(form);
    const links = decoded.find((hypothesis) => sameTree(hypothesis.tree, tree))?.links ?? [];
    return [{ tree, links, score: 0, rank: decoded[0]?.rank ?? 0, taught: true }, ...decoded];
  }
}

function requireSome(examples: readonly Example[]): void {
  if (examples.length === 0) throw new InputError("there are no examples.", { remedy: "Give at least one." });
}
