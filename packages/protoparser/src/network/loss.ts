import type { Tensor } from "@espalier/tensor";
import type { Schedule } from "../settings.ts";
import { getOrCreate } from "../tally.ts";
import { advance, type Cursor, firstCursors, scoreSlots } from "./decoder.ts";
import { type Attended, Encoding, type Pass } from "./encoder.ts";
import type { Scorer } from "./scores.ts";
import type { Focus, Trace, TraceSlot, TraceStep } from "./trace.ts";

interface Forced {
  readonly encoding: Encoding;
  /** For each time step, the decoder's tensors, and the gold step for each row. A trace that has ended has no row. */
  readonly layers: readonly (Attended & { steps: TraceStep[]; cursors: Cursor[] })[];
  readonly steps: readonly TraceStep[];
  /** The decoder's outputs, with a row for each of `steps`. */
  readonly outputs: Tensor;
}

/** Runs the decoder along the traces' gold actions (teacher forcing). */
function force(pass: Pass, traces: readonly Trace[]): Forced {
  const encoding = new Encoding(pass, traces);
  const layers: Forced["layers"][number][] = [];
  for (let time = 0, live = firstCursors(pass, encoding); live.length > 0; time++) {
    const steps = live.map(({ utterance }) => traces[utterance].steps[time]);
    const layer = advance(pass, encoding, live, steps);
    layers.push({ ...layer, steps });
    live = layer.cursors.filter(({ utterance }) => traces[utterance].steps.length > time + 1);
  }
  const outputs = pass.g.stack(layers.map(({ output }) => output));
  return { encoding, layers, outputs, steps: layers.flatMap(({ steps }) => steps) };
}

/** Computes a prototype for each chosen action: the mean of the decoder's outputs at the steps where it is gold. */
export function prototypesOf(
  pass: Pass,
  traces: readonly Trace[],
  isChosen: (action: number) => boolean,
): { actions: number[]; vectors: Tensor } | undefined {
  const { steps, outputs } = force(pass, traces);
  const rows = new Map<number, number[]>();
  for (const [row, { action }] of steps.entries()) getOrCreate(rows, action, () => []).push(row);
  const actions = [...rows.keys()].filter(isChosen);
  const groups = actions.map((action) => rows.get(action) as number[]);
  return actions.length > 0 ? { actions, vectors: pass.g.pool(outputs, groups, "mean") } : undefined;
}

export interface LossOptions extends Pick<Schedule, "labelSmoothing" | "regularisation"> {
  readonly reservedActions: number;
}

/** The sum of all losses over the traces. */
export function lossOf(
  pass: Pass,
  traces: readonly Trace[],
  scorerOf: (encoding: Encoding) => Scorer,
  options: LossOptions,
): Tensor {
  const { g } = pass;
  const forced = force(pass, traces);
  const smoothing = options.labelSmoothing;
  const targets = forced.steps.map(({ action }) => action);
  const readings = forced.layers.flatMap(({ reading }) => reading ?? []);
  const scores = scorerOf(forced.encoding)(
    { output: forced.outputs, reading: readings.length > 0 ? g.stack(readings) : undefined },
    forced.layers.flatMap(({ cursors }) => cursors.map(({ utterance }) => utterance)),
  );
  const losses = [
    g.crossEntropy(scores, targets, { smoothing, dummies: options.reservedActions }),
    ...slotLosses(pass, forced, smoothing),
  ];
  for (const layer of forced.layers) {
    losses.push(...focusLoss(pass, layer.attention, layer.steps));
    if (options.regularisation > 0 && layer.steps[0].signals) {
      losses.push(g.scale(regularisationLoss(pass, layer), options.regularisation));
    }
  }
  return g.sum(g.concat(losses));
}

function focusLoss({ g }: Pass, attention: Tensor, rows: readonly { focus: Focus }[]): Tensor[] {
  if (rows.every(({ focus }) => focus.positions.length === 0)) return [];
  const weights = new Float32Array(attention.rows * attention.cols);
  for (const [row, { focus }] of rows.entries()) {
    for (const position of focus.positions) weights[row * attention.cols + position] -= focus.weight;
  }
  return [g.sum(g.mul(g.log(attention), g.constant(attention.rows, attention.cols, weights)))];
}

/** The attention regularisation loss: the L1 distance of attention from a gated blend of co-occurrence and spelling. */
function regularisationLoss({ g, p }: Pass, { steps, output, attention }: Forced["layers"][number]): Tensor {
  const [cooccurrence, similarity] = (["cooccurrence", "similarity"] as const).map((signal) => {
    const values = new Float32Array(attention.rows * attention.cols);
    for (const [row, { signals }] of steps.entries()) values.set(signals?.[signal] ?? [], row * attention.cols);
    return g.constant(attention.rows, attention.cols, values);
  });
  const gate = g.sigmoid(g.linear(output, p["gate.weight"], p["gate.bias"]));
  const blend = g.add(g.mul(g.sub(cooccurrence, similarity), gate), similarity);
  return g.sum(g.abs(g.sub(attention, g.normalize(blend))));
}

function slotLosses(pass: Pass, { encoding, layers }: Forced, smoothing: number): Tensor[] {
  type Run = (TraceSlot & { cursor: Cursor })[];
  const entityRuns: Run[] = [];
  const variableRuns = new Map<number, Run>();
  for (const { steps, cursors } of layers) {
    for (const [row, { entities, variables }] of steps.entries()) {
      const cursor = cursors[row];
      if (entities?.length) entityRuns.push(entities.map((slot) => ({ ...slot, cursor })));
      for (const slot of variables ?? [])
        getOrCreate(variableRuns, cursor.utterance, () => []).push({ ...slot, cursor });
    }
  }
  const lossesOf = (kind: "entity" | "variable", runs: Run[]) => {
    if (runs.length === 0) return [];
    const { scores, attention } = scoreSlots(pass, encoding, kind, runs);
    const values = runs.flat().map(({ value }) => value);
    return [pass.g.crossEntropy(scores, values, { smoothing }), ...focusLoss(pass, attention, runs.flat())];
  };
  // With a single variable there is nothing to choose.
  const isVariableChosen = variableRuns.size > 0 && pass.p.variables.rows > 1;
  return [
    ...lossesOf("entity", entityRuns),
    ...lossesOf("variable", isVariableChosen ? [...variableRuns.values()] : []),
  ];
}
