export type * from "./api.ts";
export * from "./server/serve.ts";
