import { InputError } from "@espalier/io";
import { didYouMean } from "../naming/did-you-mean.ts";

/** A table or a view. */
export interface Relation {
  readonly name: string;
  readonly columns: readonly string[];
  /** Whether the first column alone is the primary key. If so, the table also serves as a one-place predicate. */
  readonly keyed?: boolean;
  /** For each column, whether a lookup by its value uses an index. */
  readonly indexed?: readonly boolean[];
  /** How the predicate reads in English: `{1} borders {2}`, or a noun. */
  readonly wording?: string;
}

/** The tables and views of a database, looked up as predicates of logical forms. Names ignore case, as in SQLite. */
export class Catalog {
  readonly #byName: ReadonlyMap<string, Relation>;

  constructor(readonly relations: readonly Relation[]) {
    this.#byName = new Map(relations.map((relation) => [relation.name.toLowerCase(), relation]));
  }

  find(predicate: string, columns: number): Relation | undefined {
    const name = predicate.toLowerCase();
    return [this.#byName.get(`${name}_${columns}`), this.#byName.get(name)].find(
      (relation) => relation?.columns.length === columns || (columns === 1 && relation?.keyed),
    );
  }

  get(predicate: string, columns: number): Relation {
    const relation = this.find(predicate, columns);
    if (relation) return relation;
    const count = `${columns} ${columns === 1 ? "column" : "columns"}`;
    const namesake = this.#byName.get(predicate.toLowerCase());
    if (namesake) {
      throw new InputError(
        `"${predicate}" is used with ${count}, but has ${namesake.columns.length} in the database.`,
        {
          remedy: `Add a view "${predicate}_${columns}" to the views file.`,
        },
      );
    }
    const hint = didYouMean(predicate, [...this.#byName.keys()]);
    throw new InputError(`the predicate "${predicate}" has no table or view.`, {
      remedy: `Add "CREATE TEMP VIEW ${predicate} AS SELECT ..." with ${count} to the views file.${hint ? ` ${hint}` : ""}`,
    });
  }

  /** The two-column view `KIND_name`, which pairs the entities of a kind with their names. */
  namesOf(kind: string): Relation | undefined {
    return this.find(`${kind}_name`, 2);
  }
}
