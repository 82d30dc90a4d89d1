/**
 * Finds the highest-scoring dependency tree with exactly one root. `score(dependent, head)` counts words from 0, and a
 * word that is its own head is the root. Returns each word's head as in CoNLL-U: an ID from 1, or 0 for the root.
 */
export function bestTree(size: number, score: (dependent: number, head: number) => number): number[] {
  // Usually the best head of each word already gives a tree.
  const greedyHeads: number[] = [];
  for (let dependent = 0; dependent < size; dependent++) {
    const head = best(size, (head) => score(dependent, head));
    greedyHeads.push(head === dependent ? 0 : head + 1);
  }
  if (!hasSeveralRoots(greedyHeads) && !findCycle([0, ...greedyHeads])) return greedyHeads;

  // Node 0 stands above the root, and `arcs[d][h]` scores the head h for node d.
  const arcs = Array.from({ length: size + 1 }, (_, dependent) => {
    const row = new Array<number>(size + 1).fill(-Infinity);
    if (dependent === 0) return row;
    for (let head = 1; head <= size; head++) row[head === dependent ? 0 : head] = score(dependent - 1, head - 1);
    return row;
  });
  const heads = chuLiuEdmonds(arcs).slice(1);
  if (!hasSeveralRoots(heads)) return heads;

  // Force a single root: penalise each root by more than any choice of arcs can gain.
  const penalty = arcs.slice(1).reduce((sum, row) => sum + spread(row.filter(Number.isFinite)), 1);
  for (const row of arcs) row[0] -= penalty;
  return chuLiuEdmonds(arcs).slice(1);
}

function hasSeveralRoots(heads: readonly number[]): boolean {
  return heads.indexOf(0) !== heads.lastIndexOf(0);
}

function spread(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

function chuLiuEdmonds(arcs: readonly (readonly number[])[]): number[] {
  const heads = arcs.map((row) => best(row.length, (head) => row[head]));
  const cycle = findCycle(heads);
  if (!cycle) return heads;

  // Contract the cycle to one node, placed last. An arc into it is scored by its gain over the arc that it replaces.
  const rest = heads.map((_, node) => node).filter((node) => !cycle.includes(node));
  const gain = (member: number, head: number) => arcs[member][head] - arcs[member][heads[member]];
  const exits = rest.map((node) => cycle[best(cycle.length, (at) => arcs[node][cycle[at]])]);
  const entries = rest.map((head) => cycle[best(cycle.length, (at) => gain(cycle[at], head))]);
  const contracted = chuLiuEdmonds([
    ...rest.map((node, at) => [...rest.map((head) => arcs[node][head]), arcs[node][exits[at]]]),
    [...rest.map((head, at) => gain(entries[at], head)), -Infinity],
  ]);

  rest.forEach((node, at) => {
    heads[node] = rest[contracted[at]] ?? exits[at];
  });
  const outside = contracted[rest.length];
  heads[entries[outside]] = rest[outside];
  return heads;
}

function findCycle(heads: readonly number[]): number[] | undefined {
  const reachedFrom = heads.map(() => 0);
  for (let start = 1; start < heads.length; start++) {
    let node = start;
    for (; node !== 0 && reachedFrom[node] === 0; node = heads[node]) reachedFrom[node] = start;
    if (reachedFrom[node] !== start) continue;
    const cycle = [node];
    for (let next = heads[node]; next !== node; next = heads[next]) cycle.push(next);
    return cycle;
  }
  return undefined;
}

function best(count: number, value: (index: number) => number): number {
  let winner = 0;
  let highest = value(0);
  for (let index = 1; index < count; index++) {
    const candidate = value(index);
    if (candidate <= highest) continue;
    highest = candidate;
    winner = index;
  }
  return winner;
}
