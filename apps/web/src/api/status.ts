import { z } from "zod";
import { AskDetails } from "./ask.ts";
import type { Operations } from "./common.ts";
import { IndexDetails } from "./search.ts";

const Unready = z.discriminatedUnion("state", [
  z.object({ state: z.literal("absent") }),
  z.object({
    state: z.literal("loading"),
    progress: z.number().optional().describe("From 0 to 1, while the sample is trained"),
  }),
]);
const ready = { state: z.literal("ready") };

export type Readiness<Details> = z.infer<typeof Unready> | ({ readonly state: "ready" } & Details);

export const Status = z.object({
  ask: z.union([Unready, AskDetails.extend(ready)]),
  search: z.union([Unready, IndexDetails.extend(ready)]),
});
export type Status = z.infer<typeof Status>;

export const STATUS = {
  status: { method: "GET", summary: "Say what the server has, and whether it is ready", output: Status },
  "openapi.json": { method: "GET", summary: "Give this description", output: z.looseObject({ openapi: z.string() }) },
} satisfies Operations;
