export { Glossary } from "./glossary.ts";
export { generateExamples, type RandomSource } from "./grammar/index.ts";
export { sampleValues } from "./samples.ts";
export type { Column, ForeignKey, Schema, Sort, Table } from "./schema.ts";
export { type View, viewsOf } from "./views.ts";
export { type World, worldOf } from "./world.ts";
