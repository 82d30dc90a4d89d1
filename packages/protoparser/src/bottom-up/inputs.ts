// How words and actions are named in the vocabularies. Planning and decoding must agree on it.
import { type Action, type SlotKind, slotsOf } from "@espalier/lf";
import type { Word } from "../names/index.ts";

/** What decoding needs besides the network. */
export interface BottomUpKnowledge {
  /** All actions, in the order of the `actions` vocabulary. */
  readonly actions: readonly Action[];
  readonly longest: number;
}

export const START = "start";

export const entryOf = (word: Word) => word.text.toLowerCase();

/** An action's entry in the `nodes` vocabulary: the head label for a REDUCE, and otherwise the action's key. */
export const nodeOf = (action: Action) => (action.kind === "reduce" ? `HEAD ${action.rule.label}` : action.key);

export const valueNode = (label: string) => `VALUE ${label}`;

export const poppedBy = (action: Action) => (action.kind === "reduce" ? action.arity : 0);

export function slotKindsOf(action: Action): SlotKind[] {
  return action.kind === "finish" ? [] : slotsOf(action.kind === "gen" ? action.unit : action.rule);
}
