import { childLists, type Sentence } from "@espalier/trees";
import type { LabelColumn } from "../retrieval/query.ts";
import { describeTreelet, matcherFor, matchTreelets } from "../retrieval/retrieve.ts";
import { formatShape, type ShapeNode } from "../retrieval/shape.ts";
import type { AlignmentLink, ParallelTreebank } from "./parallel-treebank.ts";

export interface RuleOptions {
  readonly label?: LabelColumn;
  /** Makes rules record which side of its head each source word is on. Target words always record it. */
  readonly sides?: boolean;
  /** The most source words in a rule. The default is 5. */
  readonly maxSize?: number;
  /** The most occurrences to read for one treelet, evenly spaced. By default all are read. */
  readonly sample?: number;
  readonly budget?: number;
}

export interface Rule {
  /** The query's word IDs that the rule translates. */
  readonly nodes: readonly number[];
  /** The rule's two sides, as treelets. `[X1]`, `[X2]` and so on stand for subtrees that translate each other. */
  readonly source: string;
  readonly target: string;
  /** How many of the occurrences that were read gave this rule. */
  readonly count: number;
  readonly occurrences: number;
}

/** The steps charged to the budget for each word in an occurrence's source and target sentences. */
const STEPS_PER_WORD = 4;

/** The most sentence pairs that are cached between treelets and queries. */
const CACHED_PAIRS = 20_000;
const cachedPairs = new WeakMap<ParallelTreebank, Map<number, Pair>>();

/** How often each rule was found among the occurrences of one treelet. */
interface Reading {
  readonly counts: ReadonlyMap<string, number>;
  readonly occurrences: number;
}

/** Most of the work is for common treelets, such as "the", which most queries have. Their readings are kept. */
const COMMON = 100;
const CACHED_READINGS = 1000;
const cachedReadings = new WeakMap<ParallelTreebank, Map<string, Reading>>();

/** The synchronous rules for a query's treelets, built from their occurrences: largest first, then commonest. */
export function extractRules(
  parallel: ParallelTreebank,
  query: Sentence,
  options: RuleOptions = {},
): { readonly rules: readonly Rule[]; readonly truncated: boolean } {
  const { label = "lemma", sides = false, maxSize = 5, sample = Infinity } = options;
  const matcher = matcherFor(parallel.source, options);
  const pairs = cachedPairs.get(parallel) ?? new Map<number, Pair>();
  cachedPairs.set(parallel, pairs);
  const pairAt = (tree: number) => {
    if (pairs.size === CACHED_PAIRS) pairs.clear();
    if (!pairs.has(tree)) {
      pairs.set(tree, {
        source: sideOf(parallel.source.tree(tree)),
        target: sideOf(parallel.target.tree(parallel.source.numberInIndex(tree))),
        links: parallel.links(parallel.source.numberInIndex(tree)),
      });
    }
    return pairs.get(tree) as Pair;
  };

  const readOccurrences = (matched: Parameters<typeof matcher.images>[0]): Reading => {
    const { trees, rows } = matcher.images(matched);
    const occurrences = Math.min(trees.length, sample);
    const counts = new Map<string, number>();
    for (let read = 0; read < occurrences; read++) {
      const at = Math.floor((read * trees.length) / occurrences);
      const [pair, { anchor }] = [pairAt(trees[at]), parallel.source.locate(trees[at])];
      matcher.budget.spend(STEPS_PER_WORD * (pair.source.words.length + pair.target.words.length));
      const ids = rows.map((images) => images[at] - anchor);
      const rule = ruleAt(pair, ids, label, sides);
      if (rule) counts.set(rule, (counts.get(rule) ?? 0) + 1);
    }
    return { counts, occurrences };
  };

  const readings = cachedReadings.get(parallel) ?? new Map<string, Reading>();
  cachedReadings.set(parallel, readings);
  const rules: Rule[] = [];
  matcher.budget.attempt(() => {
    for (const matched of matchTreelets(matcher, query, { all: true, label, sides, maxSize })) {
      const { nodes, shape } = describeTreelet(parallel.source, matched);
      const key = JSON.stringify([shape, label, sides, sample]);
      const { counts, occurrences } = readings.get(key) ?? readOccurrences(matched);
      if (occurrences >= COMMON && readings.size < CACHED_READINGS) readings.set(key, { counts, occurrences });
      for (const [rule, count] of counts) {
        const [source, target] = rule.split("\n");
        rules.push({ nodes, source, target, count, occurrences });
      }
    }
  });
  rules.sort((a, b) => b.nodes.length - a.nodes.length || b.count - a.count);
  return { rules, truncated: matcher.budget.truncated };
}

interface Side {
  readonly words: Sentence["words"];
  readonly children: readonly (readonly number[])[];
}

interface Pair {
  readonly source: Side;
  readonly target: Side;
  readonly links: readonly AlignmentLink[];
}

const sideOf = (sentence: Sentence): Side => ({ words: sentence.words, children: childLists(sentence) });

/** Extracts one occurrence's rule, if any, as a source line and a target line. `ids` are its words, root first. */
function ruleAt(
  { source, target, links }: Pair,
  ids: readonly number[],
  label: LabelColumn,
  sides: boolean,
): string | undefined {
  const sourceWords = new Set(ids);
  // This runs for every link of every occurrence, where destructuring a link would cost more than the test.
  const targetWords = new Set<number>();
  for (const link of links) if (ids.includes(link[0])) targetWords.add(link[1]);
  const tops = [...targetWords].filter((id) => !targetWords.has(target.words[id - 1].head));
  if (tops.length !== 1 || links.some((link) => targetWords.has(link[1]) && !ids.includes(link[0]))) return undefined;

  const partners = pairBranches(links, branchesOf(source, sourceWords), branchesOf(target, targetWords));
  return [
    formatSide(
      source,
      ids[0],
      sourceWords,
      partners.map(([from]) => from),
      label,
      sides,
    ),
    formatSide(
      target,
      tops[0],
      targetWords,
      partners.map(([, to]) => to),
      label,
      true,
    ),
  ].join("\n");
}

/** Maps the ID of each word below `piece` to its ancestor (or itself) that is a direct child of a word in `piece`. */
function branchesOf({ children }: Side, piece: ReadonlySet<number>): number[] {
  const branches: number[] = new Array(children.length);
  const reached = [...piece];
  for (const id of reached) {
    for (const child of children[id]) {
      if (piece.has(child)) continue;
      branches[child] = branches[id] ?? child;
      reached.push(child);
    }
  }
  return branches;
}

/** Pairs source subtrees with target subtrees one to one, most alignment links first. The result is in source order. */
function pairBranches(
  links: readonly AlignmentLink[],
  sources: readonly number[],
  targets: readonly number[],
): AlignmentLink[] {
  const tallies = new Map<number, { link: AlignmentLink; count: number }>();
  for (const link of links) {
    const from = sources[link[0]];
    const to = targets[link[1]];
    if (!from || !to) continue;
    const key = from * targets.length + to;
    const tally = tallies.get(key);
    if (tally) tally.count++;
    else tallies.set(key, { link: [from, to], count: 1 });
  }
  const partners: AlignmentLink[] = [];
  for (const { link } of [...tallies.values()].sort(
    (a, b) => b.count - a.count || a.link[0] - b.link[0] || a.link[1] - b.link[1],
  )) {
    if (partners.every(([from, to]) => from !== link[0] && to !== link[1])) partners.push(link);
  }
  return partners.sort(([a], [b]) => a - b);
}

function formatSide(
  side: Side,
  top: number,
  piece: ReadonlySet<number>,
  variables: readonly number[],
  column: LabelColumn,
  sides: boolean,
): string {
  const shape: ShapeNode[] = [];
  const pending = [{ id: top, parent: -1 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { id, parent } = next;
    const word = side.words[id - 1];
    const edge =
      parent < 0 ? {} : { relation: word.deprel, side: sides && id < word.head ? ("left" as const) : undefined };
    if (variables.includes(id))
      shape.push({ column, label: `X${variables.indexOf(id) + 1}`, tag: true, parent, ...edge });
    if (!piece.has(id)) continue;
    const place = shape.push({ column, label: word[column], parent, ...edge }) - 1;
    for (const child of side.children[id].toReversed()) pending.push({ id: child, parent: place });
  }
  return formatShape(shape);
}
