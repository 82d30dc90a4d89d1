export type { Alternative, Mention, Parse, ParseOptions, Signals } from "./confidence/index.ts";
export { DEFAULT_MIN_CONFIDENCE } from "./confidence/index.ts";
export * from "./evaluation/evaluate.ts";
export * from "./evaluation/suggest.ts";
export type { LearningOptions, Optimiser, WordVectors } from "./learn.ts";
export type { Name, Names, Word } from "./names/index.ts";
export { load, Parser, type TeachOptions, type TrainOptions, train } from "./parser.ts";
export type { Precedent } from "./precedents.ts";
export { RECIPES, type Recipe, type Schedule, type Settings, type SettingsOverrides } from "./settings.ts";
