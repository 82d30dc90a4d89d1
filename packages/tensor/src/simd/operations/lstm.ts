import type { Indices, LstmOptions } from "../../operations.ts";
import { spansOf } from "../../shapes.ts";
import type { Node, Tape } from "../tape.ts";

interface State {
  readonly h: Node;
  readonly c: Node;
}

export function lstmCell(tape: Tape, input: Node, previous: Node): State {
  const { kernels } = tape;
  const { rows, cols } = previous;
  const h = tape.result(rows, cols, [input, previous]);
  const c = tape.result(rows, cols, [h]);
  const gates = tape.zeros(input.size);
  for (let row = 0; row < rows; row++) {
    kernels.lstmCell(h.row(row), c.row(row), gates + input.offset(row), input.row(row), previous.row(row), cols);
  }
  const backward = (dh: number) => {
    const dc = tape.gradient(c);
    const dPrevious = previous.needsGradient ? tape.gradient(previous) : tape.zeros(previous.size);
    for (let row = 0; row < rows; row++) {
      const at = c.offset(row);
      kernels.lstmCellBackward(gates + 4 * at, dPrevious + at, dh + at, dc + at, c.at + at, previous.at + at, cols);
    }
    if (input.needsGradient) kernels.axpy(tape.gradient(input), gates, 1, input.size);
  };
  tape.onGradient(h, backward, c);
  return { h, c };
}

/**
 * Plans the time steps of an LSTM over sequences of different lengths. States are kept in slots: first one for each
 * sequence's start, longest sequence first, then those of each time step in the same order. The sequences still running
 * at a step are thus a prefix of those at the step before.
 */
function schedule(lengths: Indices, reverse: boolean) {
  const { starts } = spansOf(lengths);
  const order = Array.from(lengths, (_, sequence) => sequence).sort((a, b) => lengths[b] - lengths[a]);
  /** What each slot holds: the number of a sequence for the starts, and of a token for the rest. */
  const items = [...order];
  const steps: { readonly first: number; readonly previous: number; readonly count: number }[] = [];
  for (let time = 0; time < lengths[order[0]]; time++) {
    const first = items.length;
    for (const sequence of order) {
      if (lengths[sequence] <= time) break;
      items.push(starts[sequence] + (reverse ? lengths[sequence] - 1 - time : time));
    }
    steps.push({ first, previous: steps.at(-1)?.first ?? 0, count: items.length - first });
  }
  return { items, steps };
}

export function lstm(tape: Tape, inputs: Node, recurrent: Node, lengths: Indices, options: LstmOptions): State {
  const { kernels, products, arena } = tape;
  const { rows, reverse = false } = options;
  const initial = options.initial as State | undefined;
  const { items, steps } = schedule(lengths, reverse);
  const width = recurrent.cols;
  const sequences = lengths.length;
  const inputRow = (slot: number) => (rows ? rows[items[slot]] : items[slot]);

  const h = tape.result(items.length - sequences, width, [inputs, recurrent, initial?.h, initial?.c]);
  const c = tape.result(h.rows, width, [h]);
  const [hs, cs] = [initial?.h, initial?.c].map((start) => {
    const slots = tape.result(items.length, width, [h]);
    for (let slot = 0; slot < sequences; slot++) {
      if (start) kernels.copy(slots.row(slot), start.row(items[slot]), width);
      else kernels.zero(slots.row(slot), width);
    }
    return slots;
  });
  // Training keeps every step's gates for the backward pass. Inference reuses one buffer, which stays in the cache.
  const allGates = arena.allocate((h.needsGradient ? h.rows : sequences) * 4 * width);
  const gatesAt = (first: number) => allGates + (h.needsGradient ? inputs.offset(first - sequences) : 0);

  for (const { first, previous, count } of steps) {
    const gates = gatesAt(first);
    if (previous > 0 || initial) products.multiply(gates, hs.row(previous), count, tape.packed(recurrent, true), false);
    else kernels.zero(gates, count * 4 * width);
    for (let i = 0, slot = first; i < count; i++, slot++) {
      const input = inputs.row(inputRow(slot));
      kernels.lstmCell(hs.row(slot), cs.row(slot), gates + inputs.offset(i), input, cs.row(previous + i), width);
      kernels.copy(h.row(items[slot]), hs.row(slot), width);
      kernels.copy(c.row(items[slot]), cs.row(slot), width);
    }
  }

  const terms = tape.termsOf(recurrent);
  const backward = (dh: number) => {
    const [dhs, dcs] = [tape.gradient(hs), tape.gradient(cs)];
    for (const { first, previous, count } of steps.toReversed()) {
      const gates = gatesAt(first);
      for (let i = 0, slot = first; i < count; i++, slot++) {
        const [at, before, dGates] = [hs.offset(slot), hs.offset(previous + i), gates + inputs.offset(i)];
        kernels.axpy(dhs + at, dh + h.offset(items[slot]), 1, width);
        if (c.gradient) kernels.axpy(dcs + at, c.gradient + c.offset(items[slot]), 1, width);
        kernels.lstmCellBackward(dGates, dcs + before, dhs + at, dcs + at, cs.at + at, cs.at + before, width);
        if (inputs.needsGradient) kernels.axpy(tape.rowGradient(inputs, inputRow(slot)), dGates, 1, 4 * width);
      }
      if (previous === 0 && !initial) break;
      products.multiply(dhs + hs.offset(previous), gates, count, tape.packed(recurrent, false), true);
      terms?.push({ a: gates, b: hs.row(previous), rows: count });
    }
    for (const [start, dSlots] of [
      [initial?.h, dhs],
      [initial?.c, dcs],
    ] as const) {
      if (!start?.needsGradient) continue;
      for (let slot = 0; slot < sequences; slot++) {
        kernels.axpy(tape.rowGradient(start, items[slot]), dSlots + hs.offset(slot), 1, width);
      }
    }
  };
  tape.onGradient(h, backward, c);
  return { h, c };
}
