import type { Budget } from "../budget.ts";
import { findTrees } from "../store/directory.ts";
import type { EdgeEnd, Graph } from "../store/graph.ts";
import type { Segment } from "../store/segment.ts";
import type { TreeShape } from "../store/steps.ts";
import { type Block, TREE, type Variable } from "./conditions.ts";
import {
  BATCH_SIZE,
  Batch,
  Candidates,
  Chain,
  followChain,
  followRange,
  gather,
  keepAccepted,
  keepHeaded,
  keepIf,
  keepLinked,
  keepOffset,
  mark,
  RowRange,
} from "./kernels.ts";
import { ACCEPT, ColumnFilter, REJECT } from "./node-filter.ts";
import { type Check, planBlock, type Route, type Step } from "./plan.ts";
import { countTo, placesTo, Scratch } from "./scratch.ts";

/** Removes the matches that fail a test from a batch's selection, and returns how many are left. */
type Filter = (batch: Batch) => number;

/** Extends a batch's matches by one variable. Each resulting batch is valid only until the next is requested. */
type Stage = (batch: Batch) => Iterable<Batch>;

/** The steps charged for a check that calls a function on a match. A check inlined in a loop of kernels.ts costs 1. */
const STEPS_PER_CALL = 8;

/** The fixed number of steps charged to the budget each time a loop of kernels.ts runs on a batch. */
const STEPS_PER_BATCH = 30;

/** Runs plans over one segment, a batch of partial matches at a time. Matches come in the order of their trees. */
export class Executor {
  /** The length of a batch's columns. A batch can exceed `BATCH_SIZE` by the candidates of one match. */
  readonly #capacity: number;
  readonly #scratch = new Scratch();

  constructor(
    readonly segment: Segment,
    readonly budget: Budget,
  ) {
    this.#capacity = BATCH_SIZE + segment.size.widest;
  }

  /** Yields a pattern's matches in batches. After it ends, neither the executor nor its batches may be used. */
  *matches(pattern: Block): Generator<Batch> {
    try {
      yield* this.#matches(pattern);
    } finally {
      this.#scratch.release();
    }
  }

  #allocate(): Int32Array {
    return this.#scratch.take(this.#capacity);
  }

  *#matches(pattern: Block): Generator<Batch> {
    const { segment } = this;
    const { checks, steps } = planBlock(segment, pattern, true);
    const seed = steps.at(0);
    if (seed?.filter?.count === 0) return;
    const seeds = seed?.filter?.rows() ?? countTo(seed ? segment.size.rows : segment.size.trees);
    const filter = this.#allOf(seed?.checks ?? checks);
    const stages = this.#stages(steps.slice(1), seed ? [TREE, seed.variable] : []);
    const columns: Int32Array[] = [this.#allocate()];
    const batch = new Batch(columns, this.#allocate(), 0);
    for (let start = 0; start < seeds.length; start += BATCH_SIZE) {
      const some = seeds.subarray(start, start + BATCH_SIZE);
      columns[seed?.variable ?? TREE] = some;
      if (seed) findTrees(some, segment.directory, 0, columns[TREE]);
      batch.selection.set(countTo(some.length));
      batch.count = some.length;
      if (filter(batch) > 0) yield* through(stages, 0, batch);
    }
  }

  /**
   * Returns a function that tests which matches of a batch can be extended to satisfy `block`. Its result has, at each
   * match's index, 1 if the match can be extended and 0 if not. `negated` swaps the two.
   */
  extender(block: Block, negated = false): (batch: Batch) => Uint8Array {
    const { checks, steps } = planBlock(this.segment, block, false);
    const open = new Uint8Array(this.#capacity);
    const found = negated ? undefined : new Uint8Array(this.#capacity);
    const selection = this.#allocate();
    const filter = this.#allOf(checks);
    const [numbers, places] = [countTo(this.#capacity), placesTo(this.#capacity)];
    // Skip the matches that already have an extension, since one is enough.
    const unsettled: Filter = (batch) => keepAccepted(batch, batch.columns[block.origin], places, open);
    const stages = this.#stages(steps, [...new Set([TREE, block.origin, ...block.uses])], unsettled);
    return (outer) => {
      const columns = outer.columns.slice();
      columns[block.origin] = numbers;
      selection.set(outer.selection.subarray(0, outer.count));
      const end = outer.selection[outer.count - 1] + 1;
      open.fill(1, 0, end);
      found?.fill(0, 0, end);
      const batch = new Batch(columns, selection, outer.count);
      for (const extended of filter(batch) > 0 ? through(stages, 0, batch) : []) {
        mark(extended, extended.columns[block.origin], open, 0);
        if (found) mark(extended, extended.columns[block.origin], found, 1);
      }
      return found ?? open;
    };
  }

  #stages(steps: readonly Step[], bound: readonly Variable[], unsettled?: Filter): Stage[] {
    return steps.map((step, at) =>
      step.route.kind === "parent"
        ? this.#headStage(step, step.route.from, this.#shape(step.route.end))
        : this.#stage(step, [...bound, ...steps.slice(0, at).map(({ variable }) => variable)], unsettled),
    );
  }

  /** The stage that binds a node's head. There is at most one, so it adds a column to the batch and copies nothing. */
  #headStage({ variable, filter, checks }: Step, from: Variable, { toParent }: TreeShape): Stage {
    const { budget } = this;
    const heads = this.#allocate();
    const check = this.#allOf(filter ? [{ kind: "filter", node: variable, filter }, ...checks] : checks);
    return (batch) => {
      budget.spend(STEPS_PER_BATCH + batch.count);
      batch.columns[variable] = heads;
      batch.count = keepHeaded(batch, batch.columns[from], toParent, heads);
      return check(batch) > 0 ? [batch] : [];
    };
  }

  #stage({ variable, route, filter, checks }: Step, carried: readonly Variable[], unsettled?: Filter): Stage {
    const { budget } = this;
    const { ids, verdicts } = filter ?? this.#anyNode();
    const candidates = new Candidates(ids, verdicts, this.#allocate(), this.#allocate());
    const columns: Int32Array[] = [];
    for (const earlier of carried) columns[earlier] = this.#allocate();
    columns[variable] = candidates.nodes;
    const extended = new Batch(columns, this.#allocate(), 0);
    const [follow, check] = [this.#follower(route), this.#allOf(checks)];

    return function* (batch) {
      const rest = new Batch(batch.columns, batch.selection, batch.count);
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
        if (unsettled && rest.count > 0) rest.count = unsettled(rest);
      }
    };
  }

  #shape(end: EdgeEnd | undefined): TreeShape {
    return end ? (this.segment as Graph).shapeAt(end) : this.segment;
  }

  #anyNode(): { ids: Uint16Array; verdicts: Uint8Array } {
    return {
      ids: this.segment.column("upos"),
      verdicts: new Uint8Array(this.segment.vocabulary("upos").length).fill(ACCEPT),
    };
  }

  #follower(route: Route): (batch: Batch, out: Candidates) => void {
    const { segment } = this;
    if (route.kind === "range") {
      const range = new RowRange(segment.starts, route.min, route.max);
      const { from } = route;
      return (batch, out) =>
        followRange(batch, batch.columns[TREE], from === undefined ? undefined : batch.columns[from], range, out);
    }
    const shape = this.#shape(route.end);
    const chain =
      route.kind === "children"
        ? new Chain(shape.childSteps.firstChild, shape.childSteps.nextSibling)
        : route.kind === "descendants"
          ? new Chain(segment.childSteps.firstChild, segment.preorder.next, segment.preorder.last)
          : new Chain(segment.toParent, segment.toParent);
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
        const undecided = filter instanceof ColumnFilter && filter.count === Infinity ? filter : undefined;
        return (batch) => {
          undecided?.decideFor(batch, batch.columns[node]);
          return keepAccepted(batch, batch.columns[node], ids, verdicts);
        };
      }
      case "parent": {
        const { toParent } = this.#shape(check.end);
        return (batch) => keepLinked(batch, batch.columns[check.from], batch.columns[check.to], toParent);
      }
      case "offset":
        return (batch) =>
          keepOffset(batch, batch.columns[check.from], batch.columns[check.to], check.min, check.max, true);
      case "distinct":
        return (batch) => keepOffset(batch, batch.columns[check.from], batch.columns[check.to], 0, 0, false);
      case "ancestor":
      case "ancestorOrSelf": {
        const { toParent } = segment;
        return (batch) =>
          keepIf(batch, (columns, match) => {
            const top = columns[check.from][match];
            let row = columns[check.to][match];
            let steps = STEPS_PER_CALL;
            for (; row !== top && toParent[row] !== 0; steps++) row += toParent[row];
            budget.spend(steps);
            return row === top && (check.kind === "ancestorOrSelf" || top !== columns[check.to][match]);
          });
      }
      case "projective": {
        const verdicts = check.negated ? Uint8Array.of(REJECT, ACCEPT) : Uint8Array.of(ACCEPT, REJECT);
        return (batch) => keepAccepted(batch, batch.columns[TREE], segment.crossing, verdicts);
      }
      case "holds": {
        const holds = check.bind(segment, budget);
        return (batch) => keepIf(batch, holds);
      }
      case "exists": {
        const extend = this.extender(check.block, check.negated);
        const [numbers, places] = [countTo(this.#capacity), placesTo(this.#capacity)];
        return (batch) => keepAccepted(batch, numbers, places, extend(batch));
      }
    }
  }
}

function* through(stages: readonly Stage[], at: number, batch: Batch): Generator<Batch> {
  if (at === stages.length) yield batch;
  else for (const extended of stages[at](batch)) yield* through(stages, at + 1, extended);
}
