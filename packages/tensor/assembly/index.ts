export * from "./activations";
export * from "./adam";
export * from "./attention";
export * from "./lstm";
export * from "./multiply";
export * from "./pack";
export * from "./vector";
