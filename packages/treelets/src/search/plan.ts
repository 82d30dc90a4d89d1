import { NONE } from "../store/derive.ts";
import type { EdgeEnd } from "../store/graph.ts";
import type { Segment } from "../store/segment.ts";
import { type Block, type Condition, FAR, type Variable, variablesOf } from "./conditions.ts";
import { anyOf, ColumnFilter, type NodeFilter } from "./node-filter.ts";

/** Where the candidates for a variable come from. */
export type Route =
  | {
      readonly kind: "parent" | "children" | "ancestors" | "descendants";
      readonly from: Variable;
      readonly end?: EdgeEnd;
    }
  /** The rows `min` to `max` after the node `from`, or all rows of the sentence if there is no `from`. */
  | { readonly kind: "range"; readonly from?: Variable; readonly min: number; readonly max: number };

export type Check =
  | Exclude<Condition, { kind: "node" }>
  | { readonly kind: "filter"; readonly node: Variable; readonly filter: NodeFilter };

/** One step of a plan: it binds a variable, and then runs every check whose variables are now all bound. */
export interface Step {
  readonly variable: Variable;
  readonly route: Route;
  /** The variable's most selective test, which is applied while the route is followed. */
  readonly filter?: NodeFilter;
  readonly checks: readonly Check[];
}

export interface Plan {
  /** The checks that can run before the first step. */
  readonly checks: readonly Check[];
  readonly steps: readonly Step[];
}

/** The typical number of candidates that each kind of route gives. These estimates serve only to rank routes. */
const FAN_OUT = { parent: 1, children: 2, ancestors: 3, descendants: 6, range: 25 };

/** Running a regular expression on one value costs about as much as taking this many rows through a plan. */
const ROWS_PER_SLOW_TEST = 10;

/** The relative cost of each kind of check. Cheap checks run first, so that costly ones see fewer matches. */
const CHECK_COSTS = {
  projective: 0,
  parent: 1,
  offset: 1,
  distinct: 1,
  ancestor: 2,
  ancestorOrSelf: 2,
  holds: 2,
  exists: 4,
};
const costOf = (check: Check) =>
  check.kind !== "filter" ? CHECK_COSTS[check.kind] : check.filter.count === Infinity ? 3 : 0;

/**
 * Plans the order in which a block's variables are bound in one segment. It greedily picks the variable expected to
 * leave the fewest matches. A pattern (unlike a `with` or `without`) starts from the rows of its cheapest filter, so
 * its first step's route is not used.
 */
export function planBlock(segment: Segment, block: Block, isPattern: boolean): Plan {
  let waiting = block.conditions.flatMap((condition): Check[] => {
    if (condition.kind !== "node") return [condition];
    const { node, alternatives } = condition;
    const filters =
      alternatives.length > 1
        ? [anyOf(segment, alternatives)]
        : alternatives[0].map((test) => new ColumnFilter(segment, test));
    return filters.map((filter) => ({ kind: "filter", node, filter }));
  });
  const filters = waiting.filter((check) => check.kind === "filter");
  const { rows } = segment.size;
  if (isPattern) {
    const fewest = filters.reduce((least, { filter }) => Math.min(least, filter.count), rows);
    for (const { filter } of filters) {
      const isWorthDeciding = fewest === rows || filter.verdicts.length * ROWS_PER_SLOW_TEST < fewest;
      if (filter instanceof ColumnFilter && filter.count === Infinity && isWorthDeciding) filter.decideAll();
    }
  }
  const decided = filters
    .filter(({ filter }) => filter.count < Infinity)
    .sort((a, b) => a.filter.count - b.filter.count);
  const rarestOf = (variable: Variable) => decided.find(({ node }) => node === variable);
  const links = waiting.filter(({ kind }) => kind === "parent" || kind === "ancestor" || kind === "offset");

  const unbound = new Set(block.variables);
  const takeReady = () => {
    const isReady = (check: Check) =>
      !(check.kind === "filter" ? [check.node] : variablesOf(check)).some((variable) => unbound.has(variable));
    const ready = waiting.filter(isReady);
    waiting = waiting.filter((check) => !isReady(check));
    return ready.sort((a, b) => costOf(a) - costOf(b));
  };

  const checks = isPattern && unbound.size > 0 ? [] : takeReady();
  const steps: Step[] = [];
  const bind = (variable: Variable, { route, ensures }: Option, test: (typeof decided)[number] | undefined) => {
    unbound.delete(variable);
    waiting = waiting.filter((check) => check !== test && check !== ensures);
    steps.push({ variable, route, filter: test?.filter, checks: takeReady() });
  };
  if (isPattern && decided.length > 0) {
    const seed = decided.reduce((best, test) => (test.filter.cost < best.filter.cost ? test : best));
    bind(seed.node, ANYWHERE, seed);
  }
  while (unbound.size > 0) {
    let best = { variable: NONE, option: ANYWHERE, cost: Infinity };
    for (const variable of unbound) {
      const share = (rarestOf(variable)?.filter.count ?? rows) / rows;
      const option = bestRouteTo(variable, links, unbound);
      const cost = option.fanOut * (share + TRYING_COST);
      if (cost < best.cost) best = { variable, option, cost };
    }
    bind(best.variable, best.option, rarestOf(best.variable));
  }
  return { checks, steps };
}

/** The cost of testing a candidate, relative to a cost of 1 for keeping one. */
const TRYING_COST = 0.1;

interface Option {
  readonly route: Route;
  readonly fanOut: number;
  /** The condition that this route guarantees, and that therefore needs no check. */
  readonly ensures?: Check;
}

const ANYWHERE: Option = { route: { kind: "range", min: 0, max: FAR }, fanOut: FAN_OUT.range };

function bestRouteTo(variable: Variable, links: readonly Check[], unbound: ReadonlySet<Variable>): Option {
  let best = ANYWHERE;
  for (const link of links) {
    if (!("from" in link) || (link.from !== variable && link.to !== variable)) continue;
    const isForward = link.to === variable;
    const from = isForward ? link.from : link.to;
    if (unbound.has(from)) continue;
    let option: Option;
    if (link.kind === "offset") {
      const [min, max] = isForward ? [link.min, link.max] : [0 - link.max, 0 - link.min];
      const fanOut = Math.min(max - min + 1, FAN_OUT.range / 2);
      option = { route: { kind: "range", from, min, max }, fanOut, ensures: link };
    } else {
      const kind =
        link.kind === "parent" ? (isForward ? "children" : "parent") : isForward ? "descendants" : "ancestors";
      option = { route: { kind, from, end: link.end }, fanOut: FAN_OUT[kind], ensures: link };
    }
    if (option.fanOut < best.fanOut) best = option;
  }
  return best;
}
