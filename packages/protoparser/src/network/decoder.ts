import type { Graph, LstmState, Tensor } from "@espalier/tensor";
import type { Attended, Encoding, Pass } from "./encoder.ts";
import type { Bag, Move } from "./trace.ts";

/** The decoder's tensors at one time step, with a row for each parse in the batch. */
export interface Layer extends LstmState {
  /** The vector that this step pushed on the stack. */
  readonly pushed: Tensor;
  /**
   * The hidden state combined with the attention context. Its dot product with an action's vector scores that action.
   */
  readonly output: Tensor;
}

/**
 * The top of one parse's stack, as a linked list. Cursors are immutable, so the parses in a beam share their history.
 */
export interface Cursor {
  readonly layer: Layer;
  readonly row: number;
  readonly utterance: number;
  readonly below?: Cursor;
}

export function firstCursors({ g }: Pass, { start }: Encoding): Cursor[] {
  const blank = g.zeros(start.rows, start.cols);
  const layer = { h: start, c: blank, pushed: blank, output: blank };
  return Array.from({ length: start.rows }, (_, row) => ({ layer, row, utterance: row }));
}

export function rowsAt(g: Graph, cursors: readonly Cursor[], field: keyof Layer): Tensor {
  return g.gather(
    cursors.map(({ layer }) => layer[field]),
    cursors.map(({ row }) => row),
  );
}

/**
 * Advances the stack LSTM by one step. If a move pops subtrees, its input is composed with theirs, and the LSTM resumes
 * from its state before the first of them. With no pops, this is an ordinary LSTM.
 */
export function advance(
  pass: Pass,
  encoding: Encoding,
  cursors: readonly Cursor[],
  moves: readonly Move[],
): Attended & { cursors: Cursor[] } {
  const { g, p } = pass;
  const bases = [...cursors];
  const children: Cursor[] = [];
  const families = new Map<number, number[]>();
  for (const [row, { popped }] of moves.entries()) {
    if (popped === 0) continue;
    const family = Array.from({ length: popped }, () => {
      const child = bases[row];
      bases[row] = child.below as Cursor;
      return children.push(child) - 1;
    });
    families.set(row, family);
  }

  const bags = moves.map(({ input }) => input);
  let pushed = g.concat([g.pool(p.nodes, bags, "sum"), rowsAt(g, cursors, "output")]);
  if (families.size > 0) {
    const means = g.pool(rowsAt(g, children, "pushed"), [...families.values()], "mean");
    const both = g.concat([means, g.gather(pushed, [...families.keys()])]);
    pushed = replaceRows(g, pushed, [...families.keys()], g.linear(both, p["compose.weight"], p["compose.bias"]));
  }

  const fromInput = g.linear(pushed, p["decoder.input"], p["decoder.bias"]);
  const gates = g.linear(rowsAt(g, bases, "h"), p["decoder.recurrent"], fromInput);
  const { h, c } = g.lstmCell(gates, rowsAt(g, bases, "c"));
  const utterances = cursors.map(({ utterance }) => utterance);
  const attended = encoding.attend(h, utterances);
  const layer = { h, c, pushed, output: attended.output };
  return { cursors: bases.map((below, row) => ({ layer, row, utterance: utterances[row], below })), ...attended };
}

/** A copy of `x` in which the given `rows` are replaced, in order, by the rows of `replacements`. */
export function replaceRows(g: Graph, x: Tensor, rows: readonly number[], replacements: Tensor): Tensor {
  const sources = new Array<Tensor>(x.rows).fill(x);
  const picks = sources.map((_, row) => row);
  for (const [index, row] of rows.entries()) [sources[row], picks[row]] = [replacements, index];
  return g.gather(sources, picks);
}

/** A sequence of slots that one LSTM fills in turn. Each has the decoder state that chose the slot's action. */
export type SlotRun = readonly { readonly cursor: Cursor; readonly input: Bag }[];

/**
 * Scores the possible values of entity or variable slots, with a row for each slot. An entity run holds the slots of
 * one action, and starts from the decoder's state. A variable run holds those of a whole form. `resumed` continues a
 * run from an earlier call.
 */
export function scoreSlots(
  { g, p }: Pass,
  encoding: Encoding,
  kind: "entity" | "variable",
  runs: readonly SlotRun[],
  resumed?: LstmState,
): { scores: Tensor; attention: Tensor; state: LstmState } {
  const cursors = runs.flat().map(({ cursor }) => cursor);
  const bags = runs.flat().map(({ input }) => input);
  const embeddings = g.pool(p.nodes, bags, "sum");
  const inputs = kind === "entity" ? embeddings : g.concat([embeddings, rowsAt(g, cursors, "output")]);
  const firsts = runs.map(([{ cursor }]) => cursor);
  const initial = resumed ?? (kind === "entity" ? { h: rowsAt(g, firsts, "h"), c: rowsAt(g, firsts, "c") } : undefined);
  const gates = g.linear(inputs, p[`${kind}.input`], p[`${kind}.bias`]);
  const lengths = runs.map((run) => run.length);
  const state = g.lstm(gates, p[`${kind}.recurrent`], lengths, { initial });
  const utterances = cursors.map(({ utterance }) => utterance);
  const { output, attention } = encoding.attend(state.h, utterances);
  return { scores: g.linear(output, kind === "entity" ? p.entities : p.variables), attention, state };
}
