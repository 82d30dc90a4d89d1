/**
 * An example as the network trains on it, in either transition system. It holds only numbers, so it can be sent to
 * another thread. Each input is a bag: a list of embedding rows, which are summed.
 */
export interface Trace extends Input {
  readonly steps: readonly TraceStep[];
}

export interface Input {
  /** The words, between a start and an end symbol. Positions count those too, so the first word is at 1. */
  readonly words: readonly Bag[];
  /** With an encoder, a vector for each word, and none for the boundaries. */
  readonly vectors?: readonly Float32Array[];
}

export type Bag = readonly number[];

/** The decoder's input at one step, before it chooses an action. */
export interface Move {
  /** Rows of the `nodes` embedding table, which describe the last action and where the next one goes. */
  readonly input: Bag;
  /** How many subtrees the last action took off the stack. */
  readonly popped: number;
}

/** The target words for supervised attention. Each adds `weight` times minus the log of its attention to the loss. */
export interface Focus {
  readonly positions: readonly number[];
  readonly weight: number;
}

export interface TraceStep extends Move {
  readonly action: number;
  readonly focus: Focus;
  /** For attention regularisation: two scores for each position. */
  readonly signals?: { readonly cooccurrence: Float32Array; readonly similarity: Float32Array };
  readonly entities?: readonly TraceSlot[];
  readonly variables?: readonly TraceSlot[];
}

export interface TraceSlot {
  /** Rows of the `nodes` embedding table, for the action that the slot belongs to and for the previous slot's value. */
  readonly input: Bag;
  readonly value: number;
  readonly focus: Focus;
}

export const NO_FOCUS: Focus = { positions: [], weight: 0 };

/** The start and end symbols in the `words` vocabulary. A leading space keeps them apart from real words. */
export const BOUNDARY = { start: " start", end: " end" } as const;
export const UNKNOWN = " unknown";
