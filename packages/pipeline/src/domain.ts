import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import { Catalog, isSecret, type Relation } from "@espalier/schema";
import { answer, type Database, questionOf, readingOf } from "@espalier/sql";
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

/** A parser with its database: what forms mean, in English and as rows. */
export class Domain {
  readonly names: LiveNames;
  /** Set for a parser that `init` made. */
  readonly requests?: Requests;

  constructor(
    readonly parser: Parser,
    readonly database: Database | undefined,
    private readonly minConfidence: number | undefined,
    /** The same parser before it was told of the database's values. */
    private readonly trained = parser,
  ) {
    this.requests = Requests.of(parser, database);
    this.names = new LiveNames(parser, database, this.requests);
  }

  /** Tells a parser that `init` made of the values that the database has now. */
  static async open(
    trained: Parser,
    database: Database | undefined,
    minConfidence: number | undefined,
  ): Promise<Domain> {
    const values = (await Requests.of(trained, database)?.valueNames()) ?? [];
    return new Domain(values.length > 0 ? trained.withEntities(values) : trained, database, minConfidence, trained);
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
      minConfidence: this.minConfidence ?? parser.minConfidence,
      requests: this.requests,
      usage: () => this.usage,
      describe: ({ text, form }) => text ?? this.#wordingOf(form) ?? parser.notation.print(form),
    };
  }

  /** Null for a form whose operators have no English, such as one in Prolog. */
  async readingOf(form: Tree): Promise<string | null> {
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
  async answer(form: Tree | undefined): Promise<Pick<Turn, "sql" | "parameters" | "columns" | "answer" | "reason">> {
    if (!this.database) return { answer: null };
    if (!form) return { sql: null, answer: null };
    try {
      const { constantValue, nameOf } = this.names;
      const options = { notation: this.parser.notation, constantValue, nameOf };
      // With nothing to await first, the query is under way when this call returns.
      const expanded = this.requests ? await this.requests.expand(form) : form;
      const { sql, parameters, columns, rows } = await answer(
        expanded,
        this.requests ? withoutSecrets(this.database) : this.database,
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
