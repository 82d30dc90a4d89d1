import type { z } from "zod";
import { ASK } from "./ask.ts";
import type { Operation } from "./common.ts";
import { SEARCH } from "./search.ts";
import { SOURCES } from "./sources.ts";
import { STATUS } from "./status.ts";
import { STUDY } from "./study.ts";
import { TEXT } from "./text.ts";

/** Every route of the API. The server and the OpenAPI description are both made from these. */
export const OPERATIONS = { ...STATUS, ...ASK, ...SOURCES, ...SEARCH, ...STUDY, ...TEXT };

export type InputOf<Op extends Operation> = Op extends { input: infer Schema } ? z.output<Schema> : undefined;
export type Input<Name extends keyof typeof OPERATIONS> = InputOf<(typeof OPERATIONS)[Name]>;
