import { mapValues } from "../../matrix.ts";
import type { Operations } from "../../operations.ts";
import type { Tape } from "../tape.ts";
import * as attention from "./attention.ts";
import * as elementwise from "./elementwise.ts";
import * as layout from "./layout.ts";
import * as linear from "./linear.ts";
import * as lstm from "./lstm.ts";
import * as rowwise from "./rowwise.ts";

/**
 * The operations' implementations. Each takes the tape, then the arguments in `Operations`, with `Node` for `Tensor`.
 */
type Implementations = Record<keyof Operations, (tape: Tape, ...rest: never[]) => unknown>;

const IMPLEMENTATIONS: Implementations = { ...attention, ...elementwise, ...layout, ...linear, ...lstm, ...rowwise };

export function operationsOn(tape: Tape): Operations {
  return mapValues(IMPLEMENTATIONS, (operation) => operation.bind(undefined, tape)) as Operations;
}
