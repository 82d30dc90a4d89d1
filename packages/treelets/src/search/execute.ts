import type { Budget } from "../budget.ts";
import { NONE } from "../store/derive.ts";
import type { Segment } from "../store/segment.ts";
import { countUp, seek } from "../store/sorted.ts";
import { type Block, TREE, type Variable } from "./conditions.ts";
import {
  BATCH_SIZE,
  type Batch,
  type Candidates,
  type Chain,
  findTrees,
  followChain,
  followStretch,
  gather,
  keepAccepted,
  keepIf,
  keepLinked,
  keepMarked,
  keepOffset,
  mark,
} from "./kernels.ts";
import { ACCEPT, ColumnFilter } from "./node-filter.ts";
import { type Check, planBlock, type Route, type Step } from "./plan.ts";

/** Narrows a batch's selection, and says how many matches are left. */
type Filter = (batch: Batch) => number;

/** Turns a batch into batches with one more variable. Each is valid until the next is asked for. */
type Stage = (batch: Batch) => Iterable<Batch>;

/** What a check costs for each match, next to a kernel's step, when it has to call a function. */
const STEPS_PER_CALL = 8;

/** What a kernel costs however small its batch. */
const STEPS_PER_BATCH = 30;

let counting: Int32Array = new Int32Array(0);

/** The numbers from 0, as a view that nobody may change. */
function countTo(length: number): Int32Array {
  if (counting.length < length) counting = countUp(Math.max(length, 2 * BATCH_SIZE));
  return counting.subarray(0, length);
}

/** Runs plans over one segment, a batch of partial matches at a time. Matches come in the order of their trees. */
export class Executor {
  /** A batch can overshoot by the candidates of one match. */
  readonly #capacity: number;

  constructor(
    readonly segment: Segment,
    readonly budget: Budget,
  ) {
    this.#capacity = BATCH_SIZE + segment.size.widest;
  }

  *matches(pattern: Block): Generator<Batch> {
    const { segment } = this;
    const { checks, steps } = planBlock(segment, pattern, true);
    const seed = steps.at(0);
    if (seed?.filter?.count === 0) return;
    const seeds = seed?.filter?.rows() ?? countTo(seed ? segment.size.rows : segment.size.trees);
    const filter = this.#allOf(seed?.checks ?? checks);
    const stages = this.#stages(steps.slice(1), seed ? [TREE, seed.variable] : []);
    const columns: Int32Array[] = [new Int32Array(BATCH_SIZE)];
    const batch = { columns, selection: new Int32Array(BATCH_SIZE), count: 0 };
    for (let start = 0; start < seeds.length; start += BATCH_SIZE) {
      const some = seeds.subarray(start, start + BATCH_SIZE);
      columns[seed?.variable ?? TREE] = some;
      if (seed) findTrees(some, segment.starts, seek(segment.starts, some[0] + 1) - 1, columns[TREE]);
      batch.selection.set(countTo(some.length));
      batch.count = some.length;
      if (filter(batch) > 0) yield* through(stages, 0, batch);
    }
  }

  /** A function that marks with 1, by their places in a batch, the matches that can be extended to satisfy a block. */
  extender(block: Block): (batch: Batch) => Uint8Array {
    const { checks, steps } = planBlock(this.segment, block, false);
    const found = new Uint8Array(this.#capacity);
    const selection = new Int32Array(this.#capacity);
    const filter = this.#allOf(checks);
    // One extension is enough, so a match that has been marked is taken no further.
    const unsettled: Filter = (batch) => keepMarked(batch, batch.columns[block.origin], found, 0);
    const stages = this.#stages(steps, [...new Set([TREE, block.origin, ...block.uses])], unsettled);
    return (outer) => {
      const columns = [...outer.columns];
      columns[block.origin] = countTo(this.#capacity);
      selection.set(outer.selection.subarray(0, outer.count));
      found.fill(0, 0, outer.selection[outer.count - 1] + 1);
      const batch = { columns, selection, count: outer.count };
      if (filter(batch) > 0)
        for (const extended of through(stages, 0, batch)) mark(extended, extended.columns[block.origin], found);
      return found;
    };
  }

  #stages(steps: readonly Step[], bound: readonly Variable[], unsettled?: Filter): Stage[] {
    return steps.map((step, at) =>
      this.#stage(step, [...bound, ...steps.slice(0, at).map(({ variable }) => variable)], unsettled),
    );
  }

  #stage({ variable, route, filter, checks }: Step, carried: readonly Variable[], unsettled?: Filter): Stage {
    const { budget } = this;
    const { ids, verdicts } = filter ?? this.#anyNode();
    const allocate = () => new Int32Array(this.#capacity);
    const candidates: Candidates = {
      ids,
      verdicts,
      matches: allocate(),
      nodes: allocate(),
      count: 0,
      done: 0,
      tried: 0,
    };
    const columns: Int32Array[] = [];
    for (const earlier of carried) columns[earlier] = allocate();
    columns[variable] = candidates.nodes;
    const extended = { columns, selection: allocate(), count: 0 };
    const [follow, check] = [this.#follower(route), this.#allOf(checks)];

    return function* (batch) {
      const rest = { columns: batch.columns, selection: batch.selection, count: batch.count };
      while (rest.count > 0) {
        follow(rest, candidates);
        const { count, done, tried } = candidates;
        budget.spend(STEPS_PER_BATCH + tried + count * carried.length);
        for (const earlier of carried) gather(batch.columns[earlier], candidates.matches, count, columns[earlier]);
        extended.selection.set(countTo(count));
        extended.count = count;
        if (check(extended) > 0) yield extended;
        rest.selection = rest.selection.subarray(done);
        rest.count -= done;
        if (unsettled) rest.count = unsettled(rest);
      }
    };
  }

  #anyNode(): { ids: Uint16Array; verdicts: Uint8Array } {
    return {
      ids: this.segment.column("upos"),
      verdicts: new Uint8Array(this.segment.vocabulary("upos").length).fill(ACCEPT),
    };
  }

  #follower(route: Route): (batch: Batch, out: Candidates) => void {
    const { segment } = this;
    if (route.kind === "stretch") {
      const stretch = { starts: segment.starts, min: route.min, max: route.max };
      const { from } = route;
      return (batch, out) =>
        followStretch(batch, batch.columns[TREE], from === undefined ? undefined : batch.columns[from], stretch, out);
    }
    const chainOf = (first: Int32Array, next?: Int32Array, past?: Int32Array): Chain => ({ first, next, past });
    const chain = {
      parent: () => chainOf(segment.parents),
      ancestors: () => chainOf(segment.parents, segment.parents),
      children: () => chainOf(segment.childLinks.firstChild, segment.childLinks.nextSibling),
      descendants: () => chainOf(segment.preorder.next, segment.preorder.next, segment.preorder.past),
    }[route.kind]();
    return (batch, out) => followChain(batch, batch.columns[route.from], chain, out);
  }

  #allOf(checks: readonly Check[]): Filter {
    const filters = checks.map((check) => this.#filter(check));
    return (batch) => {
      for (let at = 0; at < filters.length && batch.count > 0; at++) {
        this.budget.spend(STEPS_PER_BATCH + batch.count * (checks[at].kind === "holds" ? STEPS_PER_CALL : 1));
        batch.count = filters[at](batch);
      }
      return batch.count;
    };
  }

  #filter(check: Check): Filter {
    const { segment, budget } = this;
    switch (check.kind) {
      case "filter": {
        const { node, filter } = check;
        const { ids, verdicts } = filter;
        const decide = filter instanceof ColumnFilter && filter.count === Infinity ? filter.decider() : undefined;
        return (batch) => {
          for (let at = 0; decide && at < batch.count; at++) decide(batch.columns[node][batch.selection[at]]);
          return keepAccepted(batch, batch.columns[node], ids, verdicts);
        };
      }
      case "parent":
        return (batch) => keepLinked(batch, batch.columns[check.from], batch.columns[check.to], segment.parents);
      case "offset":
        return (batch) =>
          keepOffset(batch, batch.columns[check.from], batch.columns[check.to], check.min, check.max, true);
      case "distinct":
        return (batch) => keepOffset(batch, batch.columns[check.from], batch.columns[check.to], 0, 0, false);
      case "ancestor": {
        const { parents } = segment;
        return (batch) =>
          keepIf(batch, (columns, match) => {
            let [row, steps] = [parents[columns[check.to][match]], STEPS_PER_CALL];
            for (; row !== NONE && row !== columns[check.from][match]; steps++) row = parents[row];
            budget.spend(steps);
            return row !== NONE;
          });
      }
      case "holds": {
        const holds = check.bind(segment);
        return (batch) => keepIf(batch, holds);
      }
      case "exists": {
        const extend = this.extender(check.block);
        return (batch) => keepMarked(batch, countTo(this.#capacity), extend(batch), check.negated ? 0 : 1);
      }
    }
  }
}

function* through(stages: readonly Stage[], at: number, batch: Batch): Generator<Batch> {
  if (at === stages.length) yield batch;
  else for (const extended of stages[at](batch)) yield* through(stages, at + 1, extended);
}
