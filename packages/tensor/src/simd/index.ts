/** The raw kernels, for trainers that work out their own gradients. */
export { Heap } from "./heap.ts";
export type { Address, Kernels } from "./kernels.ts";
export { type OuterTerm, type Packed, type Precision, Products, packedSize } from "./products.ts";
