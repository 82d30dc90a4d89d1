import type { Value } from "@espalier/schema";

/** One value of an answer. */
export type Cell = Value | boolean | null;
