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

/** Kept by parser, because a `Domain` is made anew whenever the database changes. */
const usages = new WeakMap<Parser, Usage>();

interface DomainParts {
  readonly database?: Database;
  readonly source?: Source;
  readonly minConfidence?: number;
}

/** A parser with its database: what forms mean, in English and as rows. */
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

  /** It reads every example, so it waits for the first turn that needs it. */
  get usage(): Usage {
    const usage = usages.get(this.parser) ?? new Usage(this.parser);
    usages.set(this.parser, usage);
    return usage;
  }

  /** `parser` also knows the names of the sentence at hand. */
  context(parser: Parser): TurnContext {
    return {
      parser,
      minConfidence: this.parts.minConfidence ?? parser.minConfidence,
      usage: () => this.usage,
      describe: ({ text, form }) => text ?? this.#wordingOf(form) ?? parser.notation.print(form),
    };
  }

  /** Null for a form whose operators have no English, such as one in Prolog. */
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

  /** One question that cannot be answered must not end the dialogue, so the fault becomes its reason. */
  async outcomeOf(form: Tree | null): Promise<Pick<Turn, keyof Omit<Outcome, "reading">>> {
    if (!this.hasData) return { answer: null };
    if (!form) return { sql: null, answer: null };
    const { reading: _, ...outcome } = await outcomeOf(this.answer(form));
    return { sql: null, ...outcome };
  }

  /** Questions to start with. They are spread over the shortest examples, since long ones read badly. */
  suggestions(): Promise<string[]> {
    const all = new Set(this.parser.examples.map(({ utterance }) => utterance));
    const utterances = [...all].sort((a, b) => a.length - b.length);
    const step = Math.min(Math.ceil(utterances.length / (2 * SUGGESTIONS)), 40);
    const spread = utterances.filter((_, at) => (at + 1) % step === 0).slice(0, 2 * SUGGESTIONS);
    return this.working(spread, SUGGESTIONS);
  }

  /** The first few of the questions that the parser reads, and that have rows if there is a database. */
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
