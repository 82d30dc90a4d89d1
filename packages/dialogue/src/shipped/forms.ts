// Small helpers for building and inspecting the nodes of query trees.
import type { Tree } from "@espalier/lf";
import { AGGREGATES } from "@espalier/sql";

export const list = (label: string, children: readonly Tree[]): Tree => ({ label, children });

/** Wraps several conditions in one `and` node. Returns a list of at most one node, to use as a clause's children. */
export const allOf = (conditions: readonly Tree[]) => (conditions.length > 1 ? [list("and", conditions)] : conditions);

export const isAggregate = (label: string) => AGGREGATES.some((name) => name === label);
