import type { Tensor } from "../operations.ts";
import type { Quantised } from "../quantised.ts";
import type { Arena } from "./arena.ts";
import type { Heap } from "./heap.ts";
import type { Address, Kernels } from "./kernels.ts";
import { type OuterTerm, type Packed, type Products, packedSize } from "./products.ts";

/** The memory and scratch space that one thread uses to run a network. */
export interface Workspace {
  readonly heap: Heap;
  readonly arena: Arena;
  readonly products: Products;
  /** The number of weight updates so far. A packed copy of a parameter is stale if its version differs. */
  version: number;
}

export class Node implements Tensor {
  /** The address of this node's gradient, or 0 if none is allocated yet. */
  gradient: Address = 0;
  /** For a trainable parameter, the address of a float for each row, which is 1 once the row has had a gradient. */
  liveRows: Address = 0;
  /** The node that holds this one's gradient: itself, or the original if this is a reshaped view. */
  base: Node = this;
  /** Its packed copies for use as the right operand of a product: plain at index 0, and transposed at 1. */
  packed: (Packed & { version: number })[] | undefined = undefined;
  /**
   * A frozen parameter's quantised values, until an operation needs floats at `at`. `linear` weights never need them.
   */
  deferred: Quantised | undefined = undefined;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly at: Address,
    /** The tape that computed it, or the workspace of a parameter. */
    readonly owner: Tape | Workspace,
    readonly needsGradient: boolean,
  ) {}

  get size(): number {
    return this.rows * this.cols;
  }

  /** The byte offset of a row, in the values and in the gradient. */
  offset(row: number): number {
    return 4 * row * this.cols;
  }

  row(row: number): Address {
    return this.at + 4 * row * this.cols;
  }
}

/** One pass over a network: it allocates the results of operations and, in training, records their backward steps. */
export class Tape {
  readonly heap: Heap;
  readonly kernels: Kernels;
  readonly arena: Arena;
  readonly products: Products;
  readonly #workspace: Workspace;
  readonly #training: boolean;
  readonly #steps: (() => void)[] = [];
  readonly #terms = new Map<Node, OuterTerm[]>();

  constructor(workspace: Workspace, training: boolean) {
    this.heap = workspace.heap;
    this.kernels = workspace.heap.kernels;
    this.arena = workspace.arena;
    this.products = workspace.products;
    this.#workspace = workspace;
    this.#training = training;
  }

  /** A node for a result computed from `inputs`. Its values are not yet set. */
  result(rows: number, cols: number, inputs: readonly (Node | undefined)[], at?: Address): Node {
    let needsGradient = false;
    for (const input of inputs) if (input && this.own(input).needsGradient) needsGradient = this.#training;
    return new Node(rows, cols, at ?? this.arena.allocate(rows * cols), this, needsGradient);
  }

  /** Checks that the node belongs to this pass or network, and dequantises its values if they were deferred. */
  own(node: Node): Node {
    this.#requireOwn(node);
    if (node.deferred) {
      this.#dequantise(node.at, node.deferred, node.cols);
      node.deferred = undefined;
    }
    return node;
  }

  zeros(floats: number): Address {
    const at = this.arena.allocate(floats);
    this.kernels.zero(at, floats);
    return at;
  }

  /** Returns the address of a node's gradient, to add to. The gradient is allocated on first use. */
  gradient({ base }: Node): Address {
    if (base.liveRows) this.heap.floats.fill(1, base.liveRows / 4, base.liveRows / 4 + base.rows);
    base.gradient ||= this.zeros(base.size);
    return base.gradient;
  }

  /**
   * Returns the address of one row's gradient, to add to. For a parameter, it marks only that row for the optimiser.
   */
  rowGradient(node: Node, row: number): Address {
    if (!node.liveRows) return this.gradient(node) + node.offset(row);
    this.heap.floats[node.liveRows / 4 + row] = 1;
    return node.gradient + node.offset(row);
  }

  /** Records a step that runs if a gradient reaches `y`, or `other`, a second result of the same operation. */
  onGradient(y: Node, step: (dy: Address) => void, other = y): void {
    if (y.needsGradient) this.#steps.push(() => (y.gradient || other.gradient) && step(this.gradient(y)));
  }

  /** Records how the gradient of the result `y` adds to that of its input `x`. */
  flow(y: Node, x: Node, step: (dx: Address, dy: Address) => void): void {
    if (x.needsGradient) this.onGradient(y, (dy) => step(this.gradient(x), dy));
  }

  /**
   * Returns the list that collects the terms of a weight's gradient. They are summed in one product, after the backward
   * steps of all the weight's uses, so ask for the list before recording a step that fills it.
   */
  termsOf(weight: Node): OuterTerm[] | undefined {
    if (!this.#training || !weight.needsGradient) return undefined;
    if (!this.#terms.has(weight)) {
      const terms: OuterTerm[] = [];
      this.#terms.set(weight, terms);
      this.#steps.push(
        () => terms.length && this.products.addOuter(this.gradient(weight), weight.rows, weight.cols, terms),
      );
    }
    return this.#terms.get(weight);
  }

  /** Packs a node as the right operand of a product. The copy is reused until the next weight update. */
  packed(node: Node, transposed: boolean): Packed {
    this.#requireOwn(node);
    node.packed ??= [];
    let packed = node.packed[Number(transposed)];
    if (!packed) {
      const [depth, cols] = transposed ? [node.cols, node.rows] : [node.rows, node.cols];
      const at = (node.owner === this ? this.arena : this.heap).allocate(packedSize(depth, cols));
      packed = node.packed[Number(transposed)] = { at, depth, cols, version: -1 };
    }
    if (packed.version !== this.#workspace.version) this.#pack(packed, node, transposed);
    packed.version = this.#workspace.version;
    return packed;
  }

  backward(loss: Node): void {
    if (!this.own(loss).needsGradient) return;
    const at = this.gradient(loss);
    this.heap.floats[at / 4] += 1;
    for (let step = this.#steps.length - 1; step >= 0; step--) this.#steps[step]();
  }

  #requireOwn({ owner }: Node): void {
    if (owner === this || owner === this.#workspace) return;
    throw new TypeError("This tensor comes from another pass or network. Carry values over with read and constant.");
  }

  #pack(packed: Packed, { at, size, cols, deferred }: Node, transposed: boolean): void {
    if (!deferred) this.products.pack(packed, at, transposed);
    else {
      // Dequantise into reused scratch space, since first touching a page of memory costs more than the arithmetic.
      this.arena.scope(() => {
        const floats = this.arena.allocate(size);
        this.#dequantise(floats, deferred, cols);
        this.products.pack(packed, floats, transposed);
      });
    }
  }

  /**
   * Expands quantised values to floats at `to`. The bytes are first copied to the last quarter of the output, where
   * each is read before it is overwritten.
   */
  #dequantise(to: Address, { bytes, scales }: Quantised, cols: number): void {
    const from = to + 3 * bytes.length;
    new Int8Array(this.heap.memory.buffer, from).set(bytes);
    for (let row = 0; row < scales.length; row++) {
      this.kernels.scaleBytes(to + 4 * row * cols, from + row * cols, scales[row], cols);
    }
  }
}
