// Refuses SQL that could read a hidden column, or anything that is not a table of the schema.
import type { Engine, Schema, Table } from "@espalier/schema";
import type { Identifier, Node, WithClause } from "sql-parser-cst";
import { childrenOf, descendantsOf, errorAt, isSelect, type Statement, spellingOf } from "./syntax.ts";

/**
 * The functions that a user's SQL may call on PostgreSQL and DuckDB. Others, such as `query_to_xml`, can read any table
 * or file. SQLite has no such function, so it needs no list.
 */
const SAFE_FUNCTIONS = new Set(
  `abs age array_agg array_length array_to_string avg bool_and bool_or btrim cardinality cbrt ceil ceiling char_length
  coalesce concat concat_ws corr count covar_pop covar_samp cume_dist current_date current_time current_timestamp date
  date_diff date_part date_trunc day dense_rank div every exp first_value floor greatest ifnull initcap lag last_value
  lead least left length ln localtimestamp log log10 lower lpad ltrim make_date max median min mod month now nth_value
  ntile nullif percent_rank pi pow power quantile_cont random rank regexp_match regexp_matches regexp_replace replace
  reverse right round row_number rpad rtrim sign split_part sqrt starts_with stddev stddev_pop stddev_samp strftime
  string_agg strpos strptime substr substring sum to_char to_date to_number to_timestamp translate trim trunc upper
  var_pop var_samp variance width_bucket year`.split(/\s+/),
);

/** What a part of the SQL can see: common table expressions, and what the FROM clauses around it name. */
interface Scope {
  readonly ctes: readonly string[];
  readonly sources: readonly FromItem[];
}

/**
 * A table or subquery in a FROM clause. A subquery has no `table`: it is checked separately, so exposes nothing hidden.
 */
interface FromItem {
  readonly name: string;
  readonly table?: Table;
}

/** Normalises an identifier's case for comparison. Only PostgreSQL is case-sensitive, and only for quoted names. */
export const foldedName = ({ name, text }: Pick<Identifier, "name" | "text">, engine: Engine): string =>
  engine === "postgres" && text.startsWith('"') ? name : name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The table of the schema that `orders` or `shop.orders` names. */
export function tableNamed(node: Node, { engine, tables }: Schema): Table | undefined {
  const [space, name] = node.type === "member_expr" ? [node.object, node.property] : [undefined, node];
  const names = (part: Node, stored: string) =>
    part.type === "identifier" && foldedName(part, engine) === foldedName({ name: stored, text: '"' }, engine);
  const usualSpace = engine === "postgres" ? "public" : "main";
  return tables.find(
    (table) =>
      names(name, table.storedName ?? table.name) &&
      (space ? names(space, table.namespace ?? usualSpace) : table.namespace === undefined),
  );
}

/** Whether a clause in an EXISTS subquery cannot depend on the columns of `*`. DISTINCT and `GROUP BY 2` can. */
const ignoresColumns = (clause: Node) =>
  clause.type === "select_clause" ? !clause.modifiers.length : ["from_clause", "where_clause"].includes(clause.type);

export function guard({ sql, select }: Statement, schema: Schema): void {
  const { engine } = schema;
  const badForm = (node: Node) =>
    errorAt(
      sql,
      node,
      "this kind of SQL is not accepted.",
      "Use a plain SELECT over the tables, or move this to a view.",
    );
  const leak = (node: Node, { name }: FromItem) =>
    errorAt(sql, node, `this could read a hidden column of ${name}.`, "Name only columns that are not hidden.");
  // Compare only the first 63 characters, because PostgreSQL truncates longer names.
  const isSame = (a: string, b: string) => a.slice(0, 63).toLowerCase() === b.slice(0, 63).toLowerCase();
  const withSecrets = (sources: readonly FromItem[]) => sources.filter(({ table }) => table?.hidden.length);
  const named: FromItem[] = [];

  /** Checks a FROM clause's tables. Its ON conditions go into `later`, to be checked once all the tables are known. */
  function sourcesOf(node: Node, scope: Scope, later: Node[]): FromItem[] {
    if (isSelect(node)) {
      visit(node, scope);
      return [{ name: "" }];
    }
    switch (node.type) {
      case "paren_expr":
        return sourcesOf(node.expr, scope, later);
      case "join_expr": {
        const left = sourcesOf(node.left, scope, later);
        // DuckDB lets any subquery see the tables to its left.
        const both = [...left, ...sourcesOf(node.right, { ...scope, sources: [...scope.sources, ...left] }, later)];
        if (node.specification) later.push(node.specification);
        if (spellingOf(node.operator).includes("NATURAL")) for (const one of withSecrets(both)) throw leak(node, one);
        return both;
      }
      case "lateral_derived_table":
        return sourcesOf(node.expr, scope, later);
      case "alias": {
        const sources = sourcesOf(node.expr, scope, later);
        // A list of column aliases could rename a hidden column, and so expose it.
        if (node.columnAliases) for (const one of withSecrets(sources)) throw leak(node, one);
        checkSpelling(node.alias);
        return sources.map(({ table }) => ({ name: node.alias.name, table }));
      }
      case "identifier":
      case "member_expr": {
        if (node.type === "identifier" && scope.ctes.includes(foldedName(node, engine))) return [{ name: node.name }];
        const table = tableNamed(node, schema);
        if (table) {
          const source = { name: table.storedName ?? table.name, table };
          named.push(source);
          return [source];
        }
        const name = sql.slice(...(node.range ?? []));
        throw errorAt(sql, node, `there is no table ${name}.`, "Name a table or view that is not hidden.");
      }
      default:
        throw badForm(node);
    }
  }

  function scopeAfter(clause: WithClause, outer: Scope): Scope {
    let scope = outer;
    for (const { table, expr } of clause.tables.items) {
      if (!isSelect(expr)) throw badForm(expr);
      checkSpelling(table);
      // In DuckDB the first half of a recursive query still sees the table of the same name.
      const isRecursive = engine === "sqlite" || clause.recursiveKw;
      const next = { ...scope, ctes: [...scope.ctes, foldedName(table, engine)] };
      const body = expr.expr;
      if (engine === "duckdb" && isRecursive) {
        const isUnion = body.type === "compound_select_stmt" && spellingOf(body.operator).startsWith("UNION");
        visit(isUnion ? body.left : body, scope);
      }
      visit(body, isRecursive ? next : scope);
      scope = next;
    }
    return scope;
  }

  function visitSelect(clauses: readonly Node[], outer: Scope, isOnlyTested: boolean): Scope {
    const withClause = clauses.find((clause) => clause.type === "with_clause");
    const around = withClause ? scopeAfter(withClause, outer) : outer;
    const from = clauses.find((clause) => clause.type === "from_clause");
    const rest = clauses.filter((clause) => clause !== withClause && clause !== from);
    const own = from ? sourcesOf(from.expr, around, rest) : [];
    const scope = { ...around, sources: [...around.sources, ...own] };
    for (const clause of rest) {
      const parts =
        clause.type === "select_clause" ? [...clause.modifiers, ...(clause.columns?.items ?? [])] : [clause];
      for (const part of parts) {
        if (part.type !== "all_columns") visit(part, scope);
        else if (!isOnlyTested) for (const one of withSecrets(own)) throw leak(part, one);
      }
    }
    return around;
  }

  /** Checks a query, and returns the scope for the next query of a set operation, which shares a leading WITH. */
  function visitQuery(node: Node, scope: Scope): Scope {
    if (node.type === "select_stmt") return visitSelect(node.clauses, scope, false);
    if (node.type === "compound_select_stmt") {
      const shared = visitQuery(node.left, scope);
      visitQuery(node.right, shared);
      return shared;
    }
    visit(node, scope);
    return scope;
  }

  /** Refuses a name with Unicode escapes, such as `U&"\0061"`, which the engine and parser may decode differently. */
  function checkSpelling(name: Identifier): void {
    if (/^u&/i.test(name.text)) throw badForm(name);
  }

  function visit(node: Node, scope: Scope): void {
    const withHidden = withSecrets(scope.sources);
    switch (node.type) {
      case "select_stmt":
      case "compound_select_stmt":
        visitQuery(node, scope);
        return;
      case "identifier":
        checkSpelling(node);
        for (const one of withHidden) {
          const isColumn = one.table?.columns.some(({ name }) => name === foldedName(node, engine));
          const isWholeRow = engine !== "sqlite" && isSame(one.name, node.name) && !isColumn;
          if (isWholeRow || one.table?.hidden.some((name) => isSame(name, node.name))) throw leak(node, one);
        }
        return;
      case "member_expr": {
        const { object, property } = node;
        if (property.type === "array_subscript") break;
        const owner = object.type === "member_expr" && tableNamed(object, schema) ? object.property : object;
        // Allow only a table's name before the dot: PostgreSQL runs `x.f` as `f(x)` if x has no column f.
        if (owner.type !== "identifier") throw badForm(node);
        checkSpelling(owner);
        if (!scope.sources.some(({ name }) => isSame(name, owner.name))) {
          throw errorAt(sql, node, `no table is called ${owner.name} here.`, "Name a table of the FROM clause.");
        }
        for (const one of withHidden) {
          const isOwner = isSame(one.name, owner.name);
          const name = property.type === "identifier" ? foldedName(property, engine) : undefined;
          const isShown = one.table?.columns.some((column) => foldedName({ ...column, text: '"' }, engine) === name);
          // DuckDB may read `a.b` as a field of the column a, or as the whole row of the table b.
          const isInside =
            one.table?.hidden.some((hidden) => isSame(hidden, owner.name)) || isSame(one.name, name ?? "");
          if (isOwner ? !isShown : engine === "duckdb" && isInside) throw leak(node, one);
        }
        return;
      }
      case "func_call": {
        if (node.name.type !== "identifier") throw badForm(node);
        const name = foldedName(node.name, engine);
        if (engine !== "sqlite" && !SAFE_FUNCTIONS.has(name)) {
          throw errorAt(
            sql,
            node,
            `the function ${name} is not known to be safe.`,
            "Call it in a view, and select from the view.",
          );
        }
        const isCountOfRows = name === "count" && !node.args?.expr.distinctKw;
        if (isCountOfRows && node.args?.expr.args.items[0]?.type === "all_columns") {
          for (const part of [node.filter, node.over]) if (part) visit(part, scope);
        } else for (const child of childrenOf(node)) if (child !== node.name) visit(child, scope);
        return;
      }
      case "alias":
        visit(node.expr, scope);
        return;
      case "prefix_op_expr": {
        const operator = spellingOf(node.operator);
        // Allow only known operators. DuckDB's `#2`, for one, reads the second column without naming it.
        if (!["-", "+", "~", "NOT", "EXISTS"].includes(operator)) throw badForm(node);
        const query = node.expr.type === "paren_expr" ? node.expr.expr : node.expr;
        if (operator !== "EXISTS" || query.type !== "select_stmt" || !query.clauses.every(ignoresColumns)) break;
        visitSelect(query.clauses, scope, true);
        return;
      }
      case "binary_expr":
        // SQLite reads `x IN users` as all the columns of a table.
        if (/\bIN$/.test(spellingOf(node.operator)) && node.right.type !== "paren_expr") throw badForm(node.right);
        break;
      case "all_columns":
      case "table_clause":
      case "into_table_clause":
      case "for_clause":
      case "postgresql_operator_expr":
        throw badForm(node);
    }
    for (const child of childrenOf(node)) visit(child, scope);
  }

  visit(select, { ctes: [], sources: [] });

  // SQLite resolves a common table expression where it is used, so a name in it may be a column of any table there.
  const nodes = engine === "sqlite" ? descendantsOf(select) : [];
  const inCtes = nodes.flatMap((node) => (node.type === "common_table_expr" ? descendantsOf(node.expr) : []));
  for (const node of inCtes) {
    const isHidden = (name: string) => node.type === "identifier" && isSame(name, node.name);
    for (const one of named) if (one.table?.hidden.some(isHidden)) throw leak(node, one);
  }
}
