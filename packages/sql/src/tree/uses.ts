// Lists every value in a checked query, at any depth, with what the query does to it.
//   (query (show (max parcels.weight)))  ->  the aggregate; and weight, to which "max" is applied
import type { Column } from "@espalier/schema";
import type { Typed, TypedOf, TypedQuery, TypedSelect } from "./typed.ts";

export interface Use {
  readonly value: Typed;
  /** The query or subquery that it stands in. */
  readonly select: TypedSelect;
  /** The operator or aggregate that is applied directly to it, or "sort" for a sort key. */
  readonly operator?: string;
  /** The whole shown value, condition or sort key that it is part of. */
  readonly whole: Typed;
  /** The nearest aggregate whose argument contains the value. An aggregate over a subquery has only its name here. */
  readonly aggregate?: TypedOf<"aggregate"> | Pick<TypedOf<"aggregate">, "name">;
  /** Whether it is part of a sort key that decides which rows are given, as in a top N. */
  readonly picksRows?: boolean;
}

type Context = Omit<Use, "value">;

/** Lists the uses of all values in a query. `outer` says what an enclosing query applies to its first column. */
export function usesOf(query: TypedQuery, outer?: Pick<Use, "operator" | "aggregate">): Use[] {
  if (query.kind === "set") return [query.left, query.right].flatMap((side) => usesOf(side, outer));
  const { show, where, by, having, best, order, limit, offset } = query;
  const inClause = (whole: Typed, context?: Partial<Context>) => usesIn(whole, { ...context, select: query, whole });
  const picksRows = limit !== undefined || offset !== undefined;
  return [
    ...inClause(show[0], outer),
    ...[...show.slice(1), ...where, ...by, ...having].flatMap((value) => inClause(value)),
    ...(best ? inClause(best.value, { operator: "sort", picksRows: true }) : []),
    ...order.flatMap(({ value }) => inClause(value, { operator: "sort", picksRows })),
  ];
}

function usesIn(value: Typed, context: Context): Use[] {
  const own = { ...context, value };
  const apart = (whole?: Typed) => (whole ? usesIn(whole, { select: context.select, whole }) : []);
  switch (value.kind) {
    case "call":
      return [own, ...value.operands.flatMap((operand) => usesIn(operand, { ...context, operator: value.operator }))];
    case "has":
      return [own, ...apart(value.where)];
    case "previous":
      return [own, ...usesIn(value.value, { ...context, operator: undefined })];
    case "aggregate": {
      const inner = usesIn(value.value, { ...context, operator: value.name, aggregate: value });
      return [own, ...inner, ...[value.where, ...(value.per ?? [])].flatMap(apart)];
    }
    case "subquery": {
      const name = value.aggregate;
      return [own, ...usesOf(value.query, { operator: name ?? context.operator, aggregate: name && { name } })];
    }
    default:
      return [own];
  }
}

const ORDERING = ["<", "<=", ">", ">=", "min", "max", "sort"];

/** The columns on whose order an answer depends. */
export const orderedColumns = (query: TypedQuery): Column[] =>
  usesOf(query).flatMap(({ value, operator = "" }) =>
    value.kind === "column" && ORDERING.includes(operator) ? value.column : [],
  );
