// Finds the columns on whose order an answer rests.
//   (query (show (max parcels.weight)) (where (> parcels.sent 2023)))  ->  weight, sent
import type { Column } from "@espalier/schema";
import { shownBy, type Typed, type TypedQuery } from "./typed.ts";

const RANKING: readonly string[] = ["<", "<=", ">", ">=", "min", "max"];

/** A sort counts only where it decides which rows are given. */
export function orderedColumns(query: TypedQuery): Column[] {
  if (query.kind === "set") return [query.left, query.right].flatMap(orderedColumns);
  const { show, where, by, having, best, order, limit, offset } = query;
  const isCut = limit !== undefined || offset !== undefined;
  return [
    ...[...show, ...where, ...by, ...having].flatMap((value) => orderedIn(value, false)),
    ...(best ? orderedIn(best.value, true) : []),
    ...order.flatMap(({ value }) => orderedIn(value, isCut)),
  ];
}

function orderedIn(value: Typed | undefined, isRanked: boolean): Column[] {
  switch (value?.kind) {
    case "column":
      return isRanked ? [value.column] : [];
    case "call":
      return value.operands.flatMap((operand) => orderedIn(operand, RANKING.includes(value.operator)));
    case "has":
      return orderedIn(value.where, false);
    case "previous":
      return orderedIn(value.value, false);
    case "aggregate": {
      const others = [value.where, ...(value.per ?? [])].flatMap((part) => orderedIn(part, false));
      return [...orderedIn(value.value, RANKING.includes(value.name)), ...others];
    }
    case "subquery": {
      const isFirstRanked = value.aggregate ? RANKING.includes(value.aggregate) : isRanked;
      return [...orderedColumns(value.query), ...orderedIn(shownBy(value.query)[0], isFirstRanked)];
    }
    default:
      return [];
  }
}
