// Beam search over derivations. The grammar masks each step, so every sketch is well formed.
import type { Graph, LstmState, Parameters } from "@espalier/tensor";
import { Derivation } from "./derivation.ts";
import type { Sketch } from "./grammar.ts";
import { type Architecture, decode, encode } from "./network.ts";
import type { Input } from "./relations.ts";

export interface Hypothesis {
  readonly sketch: Sketch;
  readonly logProbability: number;
  /** The log probability of the hypothesis's least likely action. */
  readonly weakest: number;
  /** The largest disagreement among the ensemble's members on the probability of any one of its actions. */
  readonly dissent: number;
}

const MAX_ACTIONS = 120;
/** A hypothesis is pruned if it falls this far behind the best, in log probability. */
const MARGIN = 9;

/** The likeliest sketches, best first. An action's probability is its mean over the ensemble's members. */
export function search(
  g: Graph,
  members: readonly Parameters[],
  architecture: Architecture,
  input: Input,
  width: number,
): Hypothesis[] {
  const memories = members.map((p) => encode(g, p, architecture, [input]));
  const finished: Hypothesis[] = [];
  let beam = [{ derivation: Derivation.start(input.tokens), logProbability: 0, weakest: 0, dissent: 0 }];
  let initial: LstmState[][] = [];
  for (let step = 0; step < MAX_ACTIONS && beam.length > 0; step++) {
    const runs = beam.map(({ derivation }) => ({ input: 0, states: [derivation] }));
    const decoded = members.map((p, at) => decode(g, p, architecture, memories[at], runs, initial[at]));
    const chances = decoded.map(({ scores }) => g.read(g.softmax(scores)));
    const [{ cols }] = chances;
    const floor = Math.max(
      finished[width - 1]?.logProbability ?? -Infinity,
      (finished[0] ?? beam[0]).logProbability - MARGIN,
    );
    const choices: { row: number; action: number; own: number; total: number }[] = [];
    for (const [row, { logProbability }] of beam.entries()) {
      const least = Math.exp(floor - logProbability);
      for (let action = 0; action < cols; action++) {
        let chance = 0;
        for (const { data } of chances) chance += data[row * cols + action] / members.length;
        if (chance <= least) continue;
        const own = Math.log(chance);
        choices.push({ row, action, own, total: logProbability + own });
      }
    }
    const next = choices
      .sort((a, b) => b.total - a.total)
      .slice(0, width)
      .map(({ row, action, own, total }) => {
        const each = chances.map(({ data }) => data[row * cols + action]);
        return {
          row,
          derivation: beam[row].derivation.after(action),
          logProbability: total,
          weakest: Math.min(own, beam[row].weakest),
          dissent: Math.max(Math.max(...each) - Math.min(...each), beam[row].dissent),
        };
      });
    for (const { derivation, logProbability, weakest, dissent } of next)
      if (derivation.sketch) finished.push({ sketch: derivation.sketch, logProbability, weakest, dissent });
    finished.sort((a, b) => b.logProbability - a.logProbability);
    const open = next.filter(({ derivation }) => !derivation.sketch);
    const rows = open.map(({ row }) => row);
    if (rows.length > 0)
      initial = decoded.map(({ states }) => states.map(({ h, c }) => ({ h: g.gather(h, rows), c: g.gather(c, rows) })));
    beam = open;
  }
  return finished.slice(0, width);
}
