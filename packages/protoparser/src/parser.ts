import type { Encoder } from "@espalier/encoder";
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
import { encoderFor, shippedEncoder } from "./encoders.ts";
import { excessOf, MAX_WORDS, utteranceKey } from "./examples.ts";
import { learnAtOnce } from "./instant-lesson.ts";
import { type LearningOptions, learn } from "./learn.ts";
import { type Model, modelFromBytes, modelToBytes, systemOf } from "./model.ts";
import { NameGuesser } from "./names/guesses.ts";
import { Names, type Word } from "./names/index.ts";
import { menderOf } from "./names/typos.ts";
import { vocabulariesFrom } from "./network/vocabulary.ts";
import { frameIn, type ParserWeights } from "./network/weights.ts";
import { type Precedent, PrecedentIndex } from "./precedents.ts";
import {
  RECIPES,
  type Recipe,
  type Settings,
  type SettingsOverrides,
  WITHOUT_ENCODER,
  withOverrides,
  withTeachingOverrides,
} from "./settings.ts";
import type { Decoder } from "./system.ts";
import { ContextVectors } from "./vectors/context-vectors.ts";

export interface TrainOptions extends LearningOptions {
  readonly recipe?: Recipe;
  /** Changes to the recipe. */
  readonly settings?: SettingsOverrides;
  readonly entities?: readonly Entity[];
  /** The pre-trained encoder for the default recipe, or "none". The default is the built-in English encoder. */
  readonly encoder?: Encoder | "none";
}

export interface TeachOptions extends LearningOptions {
  /** Changes to the parser's settings, other than those that shape its network. */
  readonly settings?: SettingsOverrides;
  /** False skips fine-tuning, so the lesson is instant: new predicates are scored by their prototypes alone. */
  readonly fineTune?: boolean;
}

export interface LoadOptions {
  /** The file name to show in error messages. */
  readonly file?: string;
  readonly backend?: Backend;
  /** The encoder that the parser was trained with. It is needed only if that is not the built-in one. */
  readonly encoder?: Encoder;
}

export async function train(examples: readonly Example[], options: TrainOptions = {}): Promise<Parser> {
  const { recipe = "default", entities = [], vectors, backend } = options;
  requireSome(examples);
  const { transitions, projectionWidth } = withOverrides(RECIPES[recipe], options.settings);
  const hasEncoder =
    recipe === "default" && transitions === "top-down" && projectionWidth > 0 && options.encoder !== "none";
  if (!hasEncoder && typeof options.encoder === "object") {
    throw new InputError("this recipe or these settings use no encoder.", {
      remedy: "Leave out the encoder, or leave out those.",
    });
  }
  const settings = withOverrides(recipe === "default" && !hasEncoder ? WITHOUT_ENCODER : RECIPES[recipe], {
    ...options.settings,
    ...(vectors && { wordWidth: vectors.dimension }),
  });
  const { notation, examples: parsed } = parseExamples(examples);
  const lesson = parsed.map((example) => ({ ...example, lesson: 0 }));
  const context = hasEncoder
    ? ContextVectors.empty((options.encoder as Encoder) ?? (await shippedEncoder()))
    : undefined;
  const { model, ...learned } = await learn({ settings, notation, entities, context, examples: lesson }, options);
  return new Parser(model, { ...learned, backend });
}

/** Loads a parser from the bytes that `parser.save()` gave. */
export async function load(bytes: Uint8Array, options: LoadOptions = {}): Promise<Parser> {
  return parserOf(modelFromBytes(bytes, options.file), options);
}

export async function parserOf(model: Model, { file, backend, encoder }: LoadOptions): Promise<Parser> {
  const { vectors } = model;
  const context = vectors && new ContextVectors(await encoderFor(vectors.encoder, encoder, file), vectors);
  return new Parser(model, { backend, context });
}

/** What parsing needs, made on first use. */
interface Engine {
  readonly network: Network<keyof ParserWeights>;
  readonly decode: Decoder;
  readonly judge: Judge;
  guesser?: NameGuesser;
  /** Corrects a word's spelling. Only a parser with an encoder has this. */
  readonly mend?: (word: string, names: Names) => string;
}

/** A trained semantic parser. It is immutable: `teach` and `withEntities` return a new one. */
export class Parser {
  readonly notation: Notation;
  readonly names: Names;
  readonly #model: Model;
  readonly #backend: Backend;
  readonly #context: ContextVectors | undefined;
  #engine: Engine | undefined;
  #taught: Map<string, string> | undefined;
  #precedents: PrecedentIndex | undefined;

  constructor(
    model: Model,
    { backend = simd, context, names }: { backend?: Backend; context?: ContextVectors; names?: Names },
  ) {
    this.notation = notationFrom(model.notation);
    this.names = names ?? Names.fromJSON(model.names, this.notation);
    this.#model = model;
    this.#backend = backend;
    this.#context = context;
  }

  get encoder(): Encoder | undefined {
    return this.#context?.encoder;
  }

  /** The default confidence below which the parser abstains. */
  get minConfidence(): number {
    return this.#start().judge.assessor.minConfidence;
  }

  get settings(): Settings {
    return this.#model.settings;
  }

  /** All the examples that the parser was trained on or taught, oldest first. */
  get examples(): Model["examples"] {
    return this.#model.examples;
  }

  parse(utterance: string, options?: ParseOptions): Parse {
    const { settings } = this;
    const { network, decode, judge } = this.#start();
    if (utterance.length > MAX_UTTERANCE_LENGTH) {
      const reason = `the utterance has ${utterance.length} characters, and the limit is ${MAX_UTTERANCE_LENGTH}`;
      return judge.refuse(utterance, [], { cause: "too-long", reason });
    }
    const plain = this.#read(utterance);
    if (plain.length === 0)
      return judge.refuse(utterance, [], { cause: "empty", reason: "there are no words to parse" });
    const excess = excessOf(plain, this.encoder);
    if (excess) return judge.refuse(utterance, plain, { cause: "too-long", reason: `the utterance ${excess}` });

    const words = this.#context?.read(plain) ?? plain;
    const decoded = network.infer((g, p) => decode({ g, p, settings, dropout: 0 }, words));
    return judge.judge(utterance, words, this.#recalling(words, decoded), options);
  }

  /** Returns a parser that knows these examples too. If one gives a known utterance another form, the newest wins. */
  async teach(examples: readonly Example[], options: TeachOptions = {}): Promise<Parser> {
    const { notation } = this;
    const earlier = this.#model;
    const { fineTune = true } = options;
    requireSome(examples);
    if (!fineTune && !(this.encoder && earlier.settings.prototypes)) {
      const remedy = "Teach it with fine-tuning, or train it again with an encoder.";
      throw new InputError("this parser has no prototypes, so it learns only by fine-tuning.", { remedy });
    }
    const lesson = earlier.examples[earlier.examples.length - 1].lesson + 1;
    const all = [...earlier.examples, ...examples.map((example) => ({ ...example, lesson }))];
    const input = {
      earlier,
      notation,
      names: this.names,
      context: this.#context,
      settings: withTeachingOverrides(earlier.settings, options.settings),
      entities: this.names.entities,
      examples: all.map((example) => ({ ...parseExample(example, notation), lesson: example.lesson })),
    };
    const backend = options.backend ?? this.#backend;
    const { model, ...learned } = await (fineTune ? learn : learnAtOnce)(input, { ...options, backend });
    return new Parser(model, { ...learned, backend });
  }

  /** A parser that knows these names too, with no training. */
  withEntities(entities: readonly Entity[]): Parser {
    const names = this.names.with(entities);
    const parser = new Parser(
      { ...this.#model, names: names.toJSON() },
      { backend: this.#backend, context: this.#context, names },
    );
    parser.#engine = this.#start();
    parser.#precedents = this.#precedents;
    return parser;
  }

  /** The examples that share the largest pieces of a form. */
  precedents(form: string, limit = 3): Precedent[] {
    this.#precedents ??= new PrecedentIndex(this.#model.examples, this.notation);
    return this.#precedents.find(form, limit);
  }

  /** Serialises the parser. `encoderPath` is the folder of a custom encoder, relative to the model's folder. */
  save(encoderPath = this.#model.vectors?.encoder.path): Uint8Array {
    const { vectors } = this.#model;
    const located = vectors && { ...vectors, encoder: { ...vectors.encoder, path: encoderPath } };
    return modelToBytes({ ...this.#model, vectors: located });
  }

  #start(): Engine {
    const { settings, vocabularies, knowledge, evidence, weights } = this.#model;
    const { notation, names } = this;
    this.#engine ??= {
      network: this.#backend.load(weights),
      decode: systemOf(settings).decoder(
        {
          settings,
          notation,
          names,
          vocabularies: vocabulariesFrom(vocabularies),
          vectors: this.#context,
          frame: frameIn(weights),
        },
        knowledge,
      ),
      judge: new Judge(evidence, notation, this.encoder && (this.encoder.weighsWords ? "trained" : "stock")),
      mend: this.encoder && menderOf(this.examples, this.encoder),
    };
    return this.#engine;
  }

  #read(utterance: string): readonly Word[] {
    const { names, notation } = this;
    const engine = this.#start();
    const { mend } = engine;
    const read = names.read(utterance, mend && ((word) => mend(word, names)));
    // Do not trim words or guess names if forms copy free text, since any word may be part of that text.
    if (names.spellings.length > 0 || read.length > MAX_WORDS) return read;
    const words = engine.judge.assessor.trim(read);
    const gaps = engine.judge.gapsIn(words);
    if (gaps.length === 0) return words;
    // Leave out added entities: parsers from `withEntities` share this engine, and so its guesser.
    engine.guesser ??= new NameGuesser(
      Names.fromJSON({ ...names.toJSON(), added: [] }, notation),
      notation,
      this.examples,
    );
    return engine.guesser.read(utterance, words, gaps);
  }

  /** If this exact utterance was taught, puts its taught form ahead of the decoder's hypotheses. */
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
