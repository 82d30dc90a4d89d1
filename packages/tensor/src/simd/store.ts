import { mapValues, type Weights } from "../matrix.ts";
import { footprint, type Heap } from "./heap.ts";
import type { Address } from "./kernels.ts";

export interface Slot {
  readonly rows: number;
  readonly cols: number;
  /** The parameter's byte offset within each of the store's blocks: values, moments and gradients. */
  readonly offset: number;
  /** The address of `Node.liveRows`, or 0 if the parameter is frozen. */
  readonly liveRows: Address;
}

/**
 * Where a network's parameters lie in a heap: plain data, so that it can go to a worker. Values, Adam's two moments and
 * each thread's gradient are blocks with the same layout. Pages that inference never touches cost no memory.
 */
export interface Store<Name extends string = string> {
  readonly slots: Readonly<Record<Name, Slot>>;
  readonly values: Address;
  readonly moments: readonly [Address, Address];
  readonly gradients: readonly Address[];
}

export function createStore<Name extends string>(
  heap: Heap,
  weights: Weights<Name>,
  frozen: readonly string[] = [],
  threads = 1,
  /** Whether to leave a parameter's values unwritten, for its node to fill in. */
  isDeferred = (_name: Name) => false,
): Store<Name> {
  const unknown = frozen.find((name) => !Object.hasOwn(weights, name));
  if (unknown !== undefined) throw new RangeError(`There is no parameter "${unknown}" to freeze.`);
  let bytes = 0;
  const slots = mapValues(weights, ({ rows, cols }, name) => {
    if (!isDeferred(name) && weights[name].data.length !== rows * cols) {
      throw new RangeError(`The values of "${name}" do not fill ${rows}×${cols}.`);
    }
    const offset = bytes;
    bytes += footprint(rows * cols);
    return { rows, cols, offset, liveRows: frozen.includes(name) ? 0 : heap.allocate(rows) };
  });
  const values = heap.allocate(((3 + threads) * bytes) / 4);
  for (const name in slots)
    if (!isDeferred(name)) heap.floats.set(weights[name].data, (values + slots[name].offset) / 4);
  const gradients = Array.from({ length: threads }, (_, thread) => values + (3 + thread) * bytes);
  return { slots, values, moments: [values + bytes, values + 2 * bytes], gradients };
}

/** Copies one of the store's blocks, such as the values or a gradient, into plain matrices. */
export function readBlock<Name extends string>(heap: Heap, { slots }: Store<Name>, block: Address): Weights<Name> {
  return mapValues(slots, ({ rows, cols, offset }) => ({
    rows,
    cols,
    data: heap.view(block + offset, rows * cols).slice(),
  }));
}
