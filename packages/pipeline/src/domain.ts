import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import { Catalog, isSecret, type Relation, type Source } from "@espalier/schema";
import { answer, answerQuery, type Database, questionOf, readingOf, readingOfQuery, readQuery } from "@espalier/sql";
import type { Setting } from "./dialogue/understood.ts";
import { Usage } from "./dialogue/usage.ts";
import { LiveNames } from "./live-names.ts";
import { Requests } from "./requests.ts";
import type { Turn } from "./turn.ts";

/** Of the examples that `init` makes, so many show how words are used as well as all do. */
const TYPICAL = 1500;

/** It depends on no data, so it outlives a domain. */
const usages = new WeakMap<Parser, Usage>();
const openCatalogs = new WeakMap<Catalog, Catalog>();

interface DomainParts {
  readonly database?: Database;
  readonly source?: Source;
  readonly minConfidence?: number;
}

/** A parser with its database: what forms mean, in English and as rows. */
export class Domain {
  readonly names: LiveNames;
  readonly database?: Database;
  /** Set for a parser that `init` made. */
  readonly requests?: Requests;

  constructor(
    readonly parser: Parser,
    private readonly parts: DomainParts,
    /** The same parser before it was told of the database's values. */
    private readonly trained = parser,
  ) {
    const { database } = parts;
    this.database = database;
    this.requests = Requests.of(parser, database);
    this.names = new LiveNames(parser, database, this.requests);
  }

  /** Tells a parser that `init` made of the values that the database has now. */
  static async open(trained: Parser, parts: DomainParts): Promise<Domain> {
    const values = (await Requests.of(trained, parts.database)?.valueNames()) ?? [];
    return new Domain(values.length > 0 ? trained.withEntities(values) : trained, parts, trained);
  }

  /** It reads every example, so it waits for the first turn that needs it. */
  get usage(): Usage {
    const { examples, names, notation } = this.trained;
    const usage =
      usages.get(this.trained) ??
      new Usage({ names, notation, examples: this.requests ? examples.slice(-TYPICAL) : examples });
    usages.set(this.trained, usage);
    return usage;
  }

  /** `parser` also knows the names of the sentence at hand. */
  setting(parser: Parser): Setting {
    return {
      parser,
      minConfidence: this.parts.minConfidence ?? parser.minConfidence,
      requests: this.requests,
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
    const expanded = this.requests ? await this.requests.expand(form).catch(nullIfRefused) : form;
    return expanded && this.#wordingOf(expanded);
  }

  #wordingOf(form: Tree): string | null {
    const catalog = this.database?.catalog;
    try {
      return readingOf(questionOf(form, this.parser.notation, catalog), { catalog, nameOf: this.names.nameOf });
    } catch (error) {
      return nullIfRefused(error);
    }
  }

  /** One question that cannot be answered must not end the dialogue, so the fault becomes its reason. */
  async answer(
    form: Tree | undefined,
  ): Promise<Pick<Turn, "sql" | "parameters" | "columns" | "answer" | "notes" | "reason">> {
    const { database, source } = this.parts;
    if (!database && !source) return { answer: null };
    if (!form) return { sql: null, answer: null };
    try {
      if (!database) {
        const { sql, parameters, columns, rows, notes } = await answerQuery(form, source as Source);
        return { sql, parameters, columns, answer: rows, notes };
      }
      const { constantValue, nameOf } = this.names;
      const options = { notation: this.parser.notation, constantValue, nameOf };
      // With nothing to await first, the query is under way when this call returns.
      const expanded = this.requests ? await this.requests.expand(form) : form;
      const { sql, parameters, columns, rows } = await answer(
        expanded,
        this.requests ? withoutSecrets(database) : database,
        options,
      );
      return { sql, parameters, columns, answer: rows };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { sql: null, answer: null, reason: `${error.problem} ${error.details.remedy}` };
    }
  }
}

/** A stored table is a predicate too, and so would give a form what `init` kept out of the views. */
function withoutSecrets(database: Database): Database {
  const { catalog } = database;
  const isOpen = ({ name, columns, wording }: Relation) =>
    wording !== undefined || !columns.some((column) => isSecret(name, column));
  if (!openCatalogs.has(catalog)) openCatalogs.set(catalog, new Catalog(catalog.relations.filter(isOpen)));
  return { catalog: openCatalogs.get(catalog) as Catalog, rows: (query, maxRows) => database.rows(query, maxRows) };
}

function nullIfRefused(error: unknown): null {
  if (error instanceof InputError) return null;
  throw error;
}
