// Builds and tests the nodes of query trees.
import type { Tree } from "@espalier/lf";
import { AGGREGATES } from "@espalier/sql";

export const list = (label: string, children: readonly Tree[]): Tree => ({ label, children });

/** The children of a `where`, `having` or `has` that holds these conditions. */
export const allOf = (conditions: readonly Tree[]) => (conditions.length > 1 ? [list("and", conditions)] : conditions);

export const isAggregate = (label: string) => AGGREGATES.some((name) => name === label);
