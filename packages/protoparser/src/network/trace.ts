/**
 * An example as the network sees it: numbers only, so that it can go to another thread, and the same for either
 * transition system. Whatever is embedded is a bag of rows, which are summed.
 */
export interface Trace extends Input {
  readonly steps: readonly TraceStep[];
}

export interface Input {
  /** The words, between two boundary symbols. Positions count those too. */
  readonly words: readonly Bag[];
  /** With an encoder, a vector for each word, and none for the boundaries. */
  readonly vectors?: readonly Float32Array[];
}

export type Bag = readonly number[];

/** What the decoder is told before it chooses an action. */
export interface Move {
  /** Rows of `nodes`: what was made last, and where the next action goes. */
  readonly input: Bag;
  /** How many subtrees the last action took off the stack. */
  readonly popped: number;
}

/** The words that attention should rest on. Each adds `weight` times minus the log of its attention to the loss. */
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
  /** Rows of `nodes`: the action that the slot belongs to, and the value before this one. */
  readonly input: Bag;
  readonly value: number;
  readonly focus: Focus;
}

export const NO_FOCUS: Focus = { positions: [], weight: 0 };

/** Entries of the `words` vocabulary. A space keeps them apart from real words. */
export const BOUNDARY = { start: " start", end: " end" } as const;
export const UNKNOWN = " unknown";
