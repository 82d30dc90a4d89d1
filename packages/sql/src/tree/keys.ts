// The foreign keys of a schema, as steps that a join can take in either direction.
import { type Column, type ForeignKey, isUnique, type Schema, type Table } from "@espalier/schema";

export interface Step {
  readonly id: string;
  readonly from: Table;
  readonly to: Table;
  /** Each column of `from`, with the column of `to` that it must equal. */
  readonly pairs: readonly (readonly [Column, Column])[];
  /** Whether the step goes from the table with the foreign key to the table that the key refers to. */
  readonly isForward: boolean;
  /** Whether the step finds at most one row. It is always false for a backward step. */
  readonly isToOne: boolean;
  readonly isGuessed: boolean;
  readonly reverse: Step;
}

export function columnsNamed(table: Table, names: readonly string[]): Column[] {
  return names.flatMap((name) => table.columns.find((column) => column.name === name) ?? []);
}

export class KeyGraph {
  static readonly #graphs = new WeakMap<Schema, KeyGraph>();
  readonly #stepsFrom = new Map<Table, Step[]>();
  readonly #steps = new Map<string, Step>();

  static of(schema: Schema): KeyGraph {
    const graph = KeyGraph.#graphs.get(schema) ?? new KeyGraph(schema);
    KeyGraph.#graphs.set(schema, graph);
    return graph;
  }

  private constructor({ tables }: Schema) {
    const byName = new Map(tables.map((table) => [table.name, table]));
    for (const table of tables) this.#stepsFrom.set(table, []);
    for (const table of tables) {
      for (const key of table.foreignKeys) {
        const parent = byName.get(key.parent);
        if (!parent) continue;
        const step = this.#step(table, parent, key);
        if (this.stepsFrom(table).includes(step)) continue;
        this.#stepsFrom.get(table)?.push(step);
        this.#stepsFrom.get(parent)?.push(step.reverse);
      }
    }
  }

  stepsFrom(table: Table): readonly Step[] {
    return this.#stepsFrom.get(table) ?? [];
  }

  /**
   * The step that joins two columns, for `(via (= a.x b.y) ...)`. They need not be a foreign key, and the planner never
   * takes it on its own.
   */
  joining(from: Table, column: Column, to: Table, other: Column): Step {
    if (!isUnique(to, [other.name]) && isUnique(from, [column.name]))
      return this.joining(to, other, from, column).reverse;
    return this.#step(from, to, { columns: [column.name], parent: to.name, parentColumns: [other.name] });
  }

  #step(child: Table, parent: Table, key: ForeignKey): Step {
    const id = JSON.stringify([child.name, key.columns, parent.name, key.parentColumns]);
    const known = this.#steps.get(id);
    if (known) return known;
    const referred = columnsNamed(parent, key.parentColumns);
    const pairs = columnsNamed(child, key.columns).map((column, index) => [column, referred[index]] as const);
    const isGuessed = key.isGuessed ?? false;
    const back: Step = {
      id: `back ${id}`,
      from: parent,
      to: child,
      pairs: pairs.map(([own, other]) => [other, own]),
      isForward: false,
      isToOne: false,
      isGuessed,
      get reverse() {
        return forward;
      },
    };
    const isToOne = isUnique(parent, key.parentColumns);
    const forward: Step = { id, from: child, to: parent, pairs, isForward: true, isToOne, isGuessed, reverse: back };
    this.#steps.set(id, forward);
    return forward;
  }
}
