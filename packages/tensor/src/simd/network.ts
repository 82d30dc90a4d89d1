import type { AdamSettings, Backend, LoadOptions, Network } from "../backend.ts";
import { Graph } from "../graph.ts";
import { mapValues, type Weights } from "../matrix.ts";
import type { Parameters, Tensor } from "../operations.ts";
import { type Quantised, quantisedOf } from "../quantised.ts";
import type { Random } from "../random.ts";
import { hasShape, requireShapes } from "../shapes.ts";
import { applyAdam, collectShare, type Share } from "./adam.ts";
import { Arena } from "./arena.ts";
import { Heap } from "./heap.ts";
import { operationsOn } from "./operations/index.ts";
import { type Precision, Products } from "./products.ts";
import { createStore, readBlock, type Store } from "./store.ts";
import { Node, Tape, type Workspace } from "./tape.ts";

/** One thread's handle on a network. Each network has its own heap, so dropping the network frees all its memory. */
export class SimdNetwork<Name extends string> implements Network<Name> {
  readonly #workspace: Workspace;
  readonly #store: Store<Name>;
  readonly #thread: number;
  readonly #parameters: Parameters<Name>;

  constructor(
    heap: Heap,
    store: Store<Name>,
    precision: Precision,
    thread = 0,
    deferred: Partial<Record<Name, Quantised>> = {},
  ) {
    this.#workspace = { heap, arena: new Arena(heap), products: new Products(heap, precision), version: 0 };
    this.#store = store;
    this.#thread = thread;
    this.#parameters = mapValues(store.slots, ({ rows, cols, offset, liveRows }, name) => {
      const node = new Node(rows, cols, store.values + offset, this.#workspace, liveRows !== 0);
      node.gradient = store.gradients[thread] + offset;
      node.liveRows = liveRows;
      node.deferred = deferred[name];
      return node;
    });
  }

  infer<Result>(compute: (g: Graph, p: Parameters<Name>) => Result): Result {
    const tape = new Tape(this.#workspace, false);
    return tape.arena.scope(() => compute(new Graph(operationsOn(tape)), this.#parameters));
  }

  backward(loss: (g: Graph, p: Parameters<Name>) => Tensor, random: Random): number {
    const tape = new Tape(this.#workspace, true);
    return tape.arena.scope(() => {
      const result = loss(new Graph(operationsOn(tape), random), this.#parameters) as Node;
      requireShapes(hasShape(result, 1, 1), "backward", result);
      tape.backward(result);
      return tape.heap.floats[result.at / 4];
    });
  }

  update(settings: AdamSettings): void {
    this.apply(this.collect(), settings);
  }

  /** The first half of `update`; `apply` is the second. Between the two, threads sum their squared gradient norms. */
  collect(): Share {
    return collectShare(this.#workspace.heap, this.#store, this.#thread);
  }

  apply(share: Share, settings: AdamSettings): void {
    applyAdam(this.#workspace.heap, this.#store, share, settings, ++this.#workspace.version);
  }

  weights(): Weights<Name> {
    const tape = new Tape(this.#workspace, false);
    for (const name in this.#parameters) tape.own(this.#parameters[name] as Node);
    return readBlock(this.#workspace.heap, this.#store, this.#store.values);
  }

  gradients(): Weights<Name> {
    return readBlock(this.#workspace.heap, this.#store, this.#store.gradients[this.#thread]);
  }
}

/** The back end on WebAssembly SIMD kernels. */
export class SimdBackend implements Backend {
  readonly name = "simd";

  constructor(readonly precision: Precision) {}

  load<Name extends string>(weights: Weights<Name>, { frozen = [] }: LoadOptions = {}): Network<Name> {
    const heap = new Heap();
    const deferred = mapValues(weights, (values, name) => (frozen.includes(name) ? quantisedOf(values) : undefined));
    const store = createStore(heap, weights, frozen, 1, (name) => deferred[name] !== undefined);
    return new SimdNetwork(heap, store, this.precision, 0, deferred);
  }
}

/**
 * The default back end. It multiplies in 16-bit integers on x64, the only processor where that is faster, and in floats
 * elsewhere. Browsers get floats, since they do not reveal the processor.
 */
export const simd = new SimdBackend(globalThis.process?.arch === "x64" ? "int16" : "float32");
