// The FROM clause of one SELECT. A table is joined when a value first needs it.
import type { Column, Table } from "@espalier/schema";
import { sql } from "kysely";
import { aliased, type Compilation, columnOf, type Rows, rowsOf, selecting, selectingUnnamed } from "./compilation.ts";
import type { Sql } from "./dialects/dialect.ts";
import { type Hop, hopsBetween, isToOne, type JoinNode } from "./joins.ts";
import { columnsNamed, type Step } from "./keys.ts";
import { allOf } from "./operators.ts";
import { typeOfColumn } from "./typed.ts";

interface Joined {
  readonly alias: string;
  /** Set for a LEFT JOIN: a column that is NULL exactly when no row matched. */
  nullIfAbsent?: Column;
}

const ROW_NUMBER = "row number";

const tableSql = ({ namespace, storedName, name }: Table) =>
  sql.id(...(namespace ? [namespace] : []), storedName ?? name);

/**
 * Whether two key columns match the same rows without their conversions. If so, the join uses the stored values, and so
 * their indexes.
 */
const joinsAsStored = ({ format, stored }: Column, other: Column) =>
  format.kind === "plain" ||
  (format.kind === "cast" && other.format.kind === "cast" && stored === other.stored) ||
  (format.kind === "text" && format.padding === "" && stored === "text");

/** A SELECT of a table's columns, plus the `added` values under the given names. */
const widened = (table: Table, alias: string, added: readonly Sql[], names: readonly string[]) =>
  selecting(
    selectingUnnamed(
      rowsOf(tableSql(table), alias),
      table.columns.map(({ name }) => sql.id(name)),
    ),
    added,
    names,
  );

export class Scope {
  /** Whether this SELECT uses a column of an outer query. */
  isCorrelated = false;
  readonly #joined = new Map<JoinNode, Joined>();
  readonly #joins: ((rows: Rows) => Rows)[] = [];
  #isNumbered = false;

  constructor(
    readonly compilation: Compilation,
    readonly root: JoinNode,
    private readonly outer?: Scope,
  ) {
    this.#joined.set(root, { alias: compilation.alias(root.table.label) });
  }

  /** Joins the tables on the path to a node. A to-one step is a LEFT JOIN, unless `isNeeded` makes it an inner join. */
  join(node: JoinNode, isNeeded = false): this {
    for (const hop of hopsBetween(this.root, node)) {
      const joined = this.#joined.get(hop.far) ?? this.#take(hop);
      if (isNeeded) joined.nullIfAbsent = undefined;
    }
    return this;
  }

  /** Adds a LEFT JOIN to a subquery. `build` is not called until `from`, when all the subquery's columns are known. */
  joinSubquery(alias: string, build: () => { rows: Rows; on: ReturnType<typeof equalities> }): void {
    this.#joins.push((all) => {
      const { rows, on } = build();
      return all.leftJoin(aliased(rows, alias), (join) => join.on(on)) as Rows;
    });
  }

  /** Adds the condition that correlates this subquery with the outer query. */
  correlate(link: ReturnType<typeof equalities>): void {
    this.#joins.push((rows) => rows.where(link));
  }

  /** Whether a node has one row, or none, for each row of this SELECT. */
  owns(node: JoinNode): boolean {
    return [...this.#joined.keys()].some((joined) => isToOne(joined, node));
  }

  /** Whether this SELECT, or one around it, owns a node. */
  sees(node: JoinNode): boolean {
    return this.owns(node) || (this.outer?.sees(node) ?? false);
  }

  /** The first step, on the path to a node, that neither this SELECT nor an outer one has joined. */
  branchTo(node: JoinNode): Hop | undefined {
    if (this.sees(node)) return undefined;
    return hopsBetween(this.root, node).findLast(({ near }) => this.sees(near));
  }

  column(node: JoinNode, column: Column, asStored = false): Sql {
    return this.compilation.read(this.#entry(node).alias, node.table, column, asStored);
  }

  /** The SQL of the key columns on `node`'s side of a join step. */
  link(node: JoinNode, step: Step): Sql[] {
    return step.pairs.map(([own, other]) => this.column(node, own, joinsAsStored(own, other)));
  }

  /**
   * Like `link`, for the outer side of a join to a subquery. The `+` drops the column's affinity, which would keep
   * SQLite from indexing converted keys.
   */
  probe(node: JoinNode, step: Step): Sql[] {
    return this.link(node, step).map((value) => (this.#needsKeyColumns(step) ? sql`+${value}` : value));
  }

  /** Whether a join's converted keys must first be made columns, since SQLite cannot index an expression in a join. */
  #needsKeyColumns({ pairs }: Step): boolean {
    const isAlike = pairs.every(([near, far]) => typeOfColumn(near) === typeOfColumn(far));
    const isConverted = pairs.some(([near, far]) => !joinsAsStored(far, near));
    return isAlike && isConverted && !this.compilation.dialect.hashesExpressions;
  }

  /** The condition that a node has a matching row. The list is empty unless the node is in a LEFT JOIN. */
  presence(node: JoinNode): Sql[] {
    const { nullIfAbsent } = this.#entry(node);
    return nullIfAbsent ? [sql`${this.column(node, nullIfAbsent, true)} is not null`] : [];
  }

  /** The SQL values that identify a row of the root table: its key, or a row number if it has no key. */
  identity(): Sql[] {
    const { table } = this.root;
    if (table.key.length > 0) return columnsNamed(table, table.key).map((key) => this.column(this.root, key, true));
    this.#isNumbered = true;
    return [sql.id(this.#entry(this.root).alias, ROW_NUMBER)];
  }

  /** Builds the FROM clause with its joins. Call it after writing every value, since each may add a join. */
  from(): Rows {
    const { table } = this.root;
    const { alias } = this.#entry(this.root);
    const numbered = () => widened(table, alias, [sql`row_number() over ()`], [ROW_NUMBER]);
    const first = rowsOf(this.#isNumbered ? numbered() : tableSql(table), alias);
    return this.#joins.reduce((rows, join) => join(rows), first);
  }

  #take({ near, step, far }: Hop): Joined {
    const joined = {
      alias: this.compilation.alias(far.table.label),
      nullIfAbsent: step.isToOne ? step.pairs[0][1] : undefined,
    };
    this.#joined.set(far, joined);
    let [source, keys]: [Sql | Rows, Sql[]] = [tableSql(far.table), this.link(far, step.reverse)];
    if (this.#needsKeyColumns(step)) {
      const names = keys.map((_, at) => `join key ${at + 1}`);
      // The offset keeps SQLite from merging the subquery back into the join.
      source = widened(far.table, joined.alias, keys, names).limit(sql.lit(-1)).offset(sql.lit(0));
      keys = names.map((name) => columnOf(joined.alias, name));
    }
    const [table, on] = [aliased(source, joined.alias), equalities(keys, this.probe(near, step))];
    this.#joins.push(
      (rows) =>
        (joined.nullIfAbsent
          ? rows.leftJoin(table, (join) => join.on(on))
          : rows.innerJoin(table, (join) => join.on(on))) as Rows,
    );
    return joined;
  }

  #entry(node: JoinNode): Joined {
    if (this.owns(node) || !this.outer) return this.join(node).#joined.get(node) as Joined;
    this.isCorrelated = true;
    return this.outer.#entry(node);
  }
}

export const equalities = (left: readonly Sql[], right: readonly Sql[]) =>
  allOf(left.map((value, index) => sql`${value} = ${right[index]}`)).$castTo<boolean>();
