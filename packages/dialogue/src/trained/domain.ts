import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import type { Source } from "@espalier/schema";
import {
  type Answer,
  answer,
  answerQuery,
  type Database,
  type Outcome,
  outcomeOf,
  type QueryLimits,
  questionOf,
  readingOf,
  readingOfQuery,
  readQuery,
} from "@espalier/sql";
import type { Turn } from "../turn.ts";
import { LiveNames } from "./live-names.ts";
import { parseToTrees } from "./tree-parse.ts";
import type { TurnContext } from "./understood.ts";
import { Usage } from "./usage.ts";

const SUGGESTIONS = 6;

/** Caches each parser's `Usage` outside `Domain`, because a new `Domain` is made whenever the database changes. */
const usages = new WeakMap<Parser, Usage>();

interface DomainParts {
  readonly database?: Database;
  readonly source?: Source;
  readonly minConfidence?: number;
}

/** A parser with its database. It paraphrases logical forms in English and answers them with rows. */
export class Domain {
  readonly names: LiveNames;
  readonly database?: Database;

  constructor(
    readonly parser: Parser,
    private readonly parts: DomainParts,
  ) {
    const { database } = parts;
    this.database = database;
    this.names = new LiveNames(parser, database);
  }

  /** Statistics of the parser's examples. They are computed on first use, since that reads every example. */
  get usage(): Usage {
    const usage = usages.get(this.parser) ?? new Usage(this.parser);
    usages.set(this.parser, usage);
    return usage;
  }

  /** The context for understanding one sentence. `parser` is this domain's parser plus the sentence's names. */
  context(parser: Parser): TurnContext {
    return {
      parser,
      minConfidence: this.parts.minConfidence ?? parser.minConfidence,
      usage: () => this.usage,
      describe: ({ text, form }) => text ?? this.#wordingOf(form) ?? parser.notation.print(form),
    };
  }

  /** A form's English paraphrase. Null if its operators have no English wording, as in a Prolog form. */
  async readingOf(form: Tree): Promise<string | null> {
    const { source } = this.parts;
    if (source)
      return source
        .schema()
        .then((schema) => readingOfQuery(readQuery(form), schema))
        .catch(nullIfRefused);
    return this.#wordingOf(form);
  }

  #wordingOf(form: Tree): string | null {
    const catalog = this.database?.catalog;
    try {
      return readingOf(questionOf(form, this.parser.notation, catalog), { catalog, nameOf: this.names.nameOf });
    } catch (error) {
      return nullIfRefused(error);
    }
  }

  get hasData(): boolean {
    return (this.parts.database ?? this.parts.source) !== undefined;
  }

  async answer(form: Tree, limits?: QueryLimits): Promise<Answer> {
    const { database, source } = this.parts;
    if (source) return answerQuery(form, source, limits);
    if (!database) throw new InputError("there is no database to answer from.", { remedy: "Name one with --db." });
    const { constantValue, nameOf } = this.names;
    return answer(form, database, { notation: this.parser.notation, constantValue, nameOf, ...limits });
  }

  /** Answers a form. A failed query gives an outcome with a `reason`, so that it does not end the dialogue. */
  async outcomeOf(form: Tree | null): Promise<Pick<Turn, keyof Omit<Outcome, "reading">>> {
    if (!this.hasData) return { answer: null };
    if (!form) return { sql: null, answer: null };
    const { reading: _, ...outcome } = await outcomeOf(this.answer(form));
    return { sql: null, ...outcome };
  }

  /** Example questions to offer a new user. They are sampled from the shortest examples, which are easiest to read. */
  suggestions(): Promise<string[]> {
    const all = new Set(this.parser.examples.map(({ utterance }) => utterance));
    const utterances = [...all].sort((a, b) => a.length - b.length);
    const step = Math.min(Math.ceil(utterances.length / (2 * SUGGESTIONS)), 40);
    const spread = utterances.filter((_, at) => (at + 1) % step === 0).slice(0, 2 * SUGGESTIONS);
    return this.working(spread, SUGGESTIONS);
  }

  /** The first `most` questions that parse and, if there is a database, return rows. */
  async working(questions: readonly string[], most: number): Promise<string[]> {
    const found: string[] = [];
    for (const question of questions) {
      if (found.length === most) break;
      const { form } = parseToTrees(this.parser, question, this.parts.minConfidence);
      if (form === null) continue;
      if (!this.hasData || (await this.outcomeOf(form)).answer?.length) found.push(question);
    }
    return found;
  }
}

function nullIfRefused(error: unknown): null {
  if (error instanceof InputError) return null;
  throw error;
}
