// Beam search over derivations. The grammar masks each step, so every sketch is well formed.
import type { Graph, LstmState, Parameters } from "@espalier/tensor";
import { Derivation } from "./derivation.ts";
import type { Sketch } from "./grammar.ts";
import { type Architecture, decode, encode } from "./network.ts";
import type { Input } from "./relations.ts";

export interface Hypothesis {
  readonly sketch: Sketch;
  readonly logProbability: number;
  /** That of its least likely action. */
  readonly weakest: number;
}

const MAX_ACTIONS = 120;
/** A hypothesis that is this far behind the best, in log probability, could never be chosen. */
const MARGIN = 9;

/** The likeliest sketches, best first. */
export function search(g: Graph, p: Parameters, architecture: Architecture, input: Input, width: number): Hypothesis[] {
  const memory = encode(g, p, architecture, [input]);
  const finished: Hypothesis[] = [];
  let beam = [{ derivation: Derivation.start(input.tokens), logProbability: 0, weakest: 0 }];
  let initial: LstmState[] = [];
  for (let step = 0; step < MAX_ACTIONS && beam.length > 0; step++) {
    const runs = beam.map(({ derivation }) => ({ input: 0, states: [derivation] }));
    const { scores, states } = decode(g, p, architecture, memory, runs, initial);
    const { cols, data } = g.read(g.softmax(scores));
    const floor = Math.max(
      finished[width - 1]?.logProbability ?? -Infinity,
      (finished[0] ?? beam[0]).logProbability - MARGIN,
    );
    const choices: { row: number; action: number; own: number; total: number }[] = [];
    for (const [row, { logProbability }] of beam.entries()) {
      const least = Math.exp(floor - logProbability);
      for (let action = 0; action < cols; action++) {
        if (data[row * cols + action] <= least) continue;
        const own = Math.log(data[row * cols + action]);
        choices.push({ row, action, own, total: logProbability + own });
      }
    }
    const next = choices
      .sort((a, b) => b.total - a.total)
      .slice(0, width)
      .map(({ row, action, own, total }) => ({
        row,
        derivation: beam[row].derivation.after(action),
        logProbability: total,
        weakest: Math.min(own, beam[row].weakest),
      }));
    for (const {
      derivation: { sketch },
      logProbability,
      weakest,
    } of next)
      if (sketch) finished.push({ sketch, logProbability, weakest });
    finished.sort((a, b) => b.logProbability - a.logProbability);
    const open = next.filter(({ derivation }) => !derivation.sketch);
    const rows = open.map(({ row }) => row);
    if (rows.length > 0) initial = states.map(({ h, c }) => ({ h: g.gather(h, rows), c: g.gather(c, rows) }));
    beam = open;
  }
  return finished.slice(0, width);
}
