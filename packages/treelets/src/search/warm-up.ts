import { findTrees } from "../store/directory.ts";
import {
  Batch,
  Candidates,
  Chain,
  countNewTrees,
  followChain,
  followRange,
  gather,
  keepAccepted,
  keepHeaded,
  keepOffset,
  mark,
  RowRange,
} from "./kernels.ts";
import { countTo } from "./scratch.ts";

/** The fewest rows for which warming up pays. In a smaller index, a search ends before optimised code would help. */
const LARGE_INDEX = 100_000;

/** The size of the dummy batch. Short calls get each kernel optimised once; a long one gets its loop compiled too. */
const ROWS = 64;
const ROUNDS = 120;

let isWarm = false;

/**
 * Runs the commonest kernels on a dummy batch, once in a process. The engine then compiles them on another thread
 * while the first request reads its columns. Otherwise each of the next few requests would stall on a kernel of its own.
 */
export function warmUpFor(rows: number): void {
  if (isWarm || rows < LARGE_INDEX) return;
  isWarm = true;
  const [nodes, output] = [countTo(ROWS), new Int32Array(ROWS)];
  const [ids, verdicts] = [new Uint16Array(ROWS + 1), Uint8Array.of(1)];
  const [onward, nowhere] = [new Int16Array(ROWS + 1).fill(1), new Int16Array(ROWS + 1)];
  const batch = new Batch([nodes], nodes.slice(), ROWS);
  const out = new Candidates(ids, verdicts, output, output);
  const [range, marks] = [new RowRange(countTo(ROWS + 1), 0, 0), new Uint8Array(ROWS)];
  for (let round = 0; round < ROUNDS; round++) {
    const isEven = round % 2 === 0;
    followChain(batch, nodes, new Chain(onward, nowhere, isEven ? undefined : onward), out);
    followRange(batch, nodes, isEven ? undefined : nodes, range, out);
    keepAccepted(batch, nodes, ids, verdicts);
    keepHeaded(batch, nodes, onward, output);
    keepOffset(batch, nodes, nodes, isEven ? 0 : 1, 1, isEven);
    findTrees(nodes, nodes, 0, output);
    countNewTrees(batch, nodes, 0);
    mark(batch, nodes, marks, 1);
    gather(nodes, nodes, ROWS, output);
  }
}
