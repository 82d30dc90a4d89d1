// The ProtoParser paper's transition system: GEN and REDUCE on a stack, idioms, and fixed sets of entities and
// variables.
import type { System } from "../system.ts";
import { decoder } from "./decode.ts";
import { type BottomUpKnowledge, entryOf } from "./inputs.ts";
import { plan } from "./plan.ts";

export const bottomUp: System<BottomUpKnowledge> = { entryOf, plan, decoder };
