import builds from "../../generated/builds.js";

/** A byte offset into a heap's memory. */
export type Address = number;

/** The exports of assembly/index.ts. `n` counts floats. An output may be the very same array as an input. */
export interface Kernels {
  zero(y: Address, n: number): void;
  copy(y: Address, x: Address, n: number): void;
  /** y += alpha x */
  axpy(y: Address, x: Address, alpha: number, n: number): void;
  /** y = factor x + offset */
  scale(y: Address, x: Address, factor: number, offset: number, n: number): void;
  /** y = factor x, where x holds signed bytes */
  scaleBytes(y: Address, x: Address, factor: number, n: number): void;
  add(y: Address, a: Address, b: Address, n: number): void;
  mul(y: Address, a: Address, b: Address, n: number): void;
  /** y += a b, elementwise */
  addProduct(y: Address, a: Address, b: Address, n: number): void;
  sum(x: Address, n: number): number;
  largest(x: Address, n: number): number;
  dot(a: Address, b: Address, n: number): number;
  /** out = matrix · v */
  dots(out: Address, matrix: Address, v: Address, rows: number, cols: number): void;
  /** y += weights · matrix */
  addWeightedRows(y: Address, matrix: Address, weights: Address, rows: number, cols: number): void;
  /** y += a weighted sum of rows of the matrix. `picks` has `count` pairs of an int32 row index and a float weight. */
  addPickedRows(y: Address, matrix: Address, picks: Address, count: number, cols: number): void;
  /** matrix += weightsᵀ · v */
  addOuter(matrix: Address, weights: Address, v: Address, rows: number, cols: number): void;

  tanh: Activation;
  sigmoid: Activation;
  relu: Activation;
  gelu: Activation;
  tanhBackward: ActivationBackward;
  sigmoidBackward: ActivationBackward;
  reluBackward: ActivationBackward;
  geluBackward(dx: Address, dy: Address, x: Address, n: number): void;
  maximum(y: Address, a: Address, b: Address, n: number): void;
  /** dx += dy where x equals y */
  maximumBackward(dx: Address, dy: Address, y: Address, x: Address, n: number): void;
  /** y = exp(x - shift), where the shift is at least the largest x. Gives the sum of y. */
  expShifted(y: Address, x: Address, shift: number, n: number): number;
  /** y += dropout(x) */
  addDropped(y: Address, x: Address, rate: number, seed: number, n: number): void;

  /**
   * One LSTM step from the cell state `previous`: writes `h` and `c`, and replaces `gates` by the activations of `gates
   * + input`.
   */
  lstmCell(h: Address, c: Address, gates: Address, input: Address, previous: Address, width: number): void;
  /**
   * The backward step of `lstmCell`: replaces `gates` by the gradient of the gates' inputs, and adds to `dPrevious`.
   */
  lstmCellBackward(
    gates: Address,
    dPrevious: Address,
    dh: Address,
    dc: Address,
    c: Address,
    previous: Address,
    width: number,
  ): void;

  /** One head of self-attention over one sequence; assembly/attention.ts gives the layout. */
  attend(
    y: Address,
    weights: Address,
    left: Address,
    right: Address,
    x: Address,
    tokens: number,
    width: number,
    stride: number,
    relations: Address,
    biases: Address,
  ): void;
  attendBackward(
    dx: Address,
    dy: Address,
    weights: Address,
    scores: Address,
    left: Address,
    right: Address,
    x: Address,
    tokens: number,
    width: number,
    stride: number,
    relations: Address,
    dBiases: Address,
  ): void;

  /** Packs the rows of the source into panels for `multiply`; assembly/pack.ts gives the layout. */
  packRows: Pack;
  /** Packs the columns of the source into panels for `multiply`. */
  packColumns: Pack;
  roundPanels(rounded: Address, panels: Address, width: number, lines: number, depth: number): void;
  /** c = a · b, added to c if `keep`. */
  multiply: Multiply;
  multiplyRounded: Multiply;

  /** One Adam step, which also clears the gradient. `rate` and `epsilon` include the bias corrections. */
  adam(
    weights: Address,
    gradient: Address,
    first: Address,
    second: Address,
    n: number,
    gradientScale: number,
    beta1: number,
    beta2: number,
    rate: number,
    epsilon: number,
    retained: number,
  ): void;
}

type Activation = (y: Address, x: Address, n: number) => void;
type ActivationBackward = (dx: Address, dy: Address, y: Address, n: number) => void;
type Multiply = (
  c: Address,
  stride: number,
  a: Address,
  b: Address,
  rows: number,
  cols: number,
  depth: number,
  keep: boolean,
) => void;
type Pack = (
  panels: Address,
  width: number,
  panelDepth: number,
  source: Address,
  stride: number,
  lines: number,
  depth: number,
) => void;

const modules: Partial<Record<"own" | "shared", WebAssembly.Module>> = {};

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Instantiates the kernels on a memory, with fused multiply-add if the engine supports it. */
export function instantiate(memory: WebAssembly.Memory): Kernels {
  const kind = memory.buffer[Symbol.toStringTag] === "ArrayBuffer" ? "own" : "shared";
  if (!modules[kind]) {
    const fused = decode(builds.fused[kind]);
    modules[kind] = new WebAssembly.Module(WebAssembly.validate(fused) ? fused : decode(builds.plain[kind]));
  }
  return new WebAssembly.Instance(modules[kind], { env: { memory } }).exports as unknown as Kernels;
}
