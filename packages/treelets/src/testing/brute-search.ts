/** Generates random requests, and finds their matches by brute force: by trying every assignment of nodes to names. */
import fc from "fast-check";
import { graphOf, phrasesOf } from "./brute-graph.ts";

const NAMES = ["A", "B", "C", "D$"];
const name = fc.constantFrom(...NAMES);

const featuresOf = ({ nodes }, place: number) => nodes[place];

const DESCRIPTIONS = [
  ["lemma=a", (f) => f.lemma === "a"],
  ['lemma="b"|c|zz', (f) => f.lemma === "b" || f.lemma === "c"],
  ["upos=N, !Case", (f) => f.upos === "N" && !f.Case],
  ["upos", (f) => Boolean(f.upos)],
  ["", () => true],
  ["Case<>Nom", (f) => f.Case === "Acc"],
  ["Case=Acc/upos=N", (f) => (f.Case ? f.Case === "Acc" : f.upos === "N")],
  ["form<>A", (f) => f.form !== "A"],
  ["Number=*, SpaceAfter=No", (f) => Boolean(f.Number && f.SpaceAfter)],
  ['form=re"A\\|_.*"', (f) => f.form === "A" || f.form.startsWith("_")],
  ["form=/[bc]/i", (f) => f.form === "B" || f.form === "C"],
];

const LAYERED_DESCRIPTIONS = [
  ["textform=_", (f) => f.textform === "_"],
  ["textform=AB|A", (f) => f.textform === "AB" || f.textform === "A"],
  ["wordform=__EMPTY__", (f) => f.wordform === "__EMPTY__"],
  ["wordform<>A", (f) => Boolean(f.wordform) && f.wordform !== "A"],
  ["Cxn", (f) => Boolean(f.Cxn)],
];

const ARROWS = [
  ["->", () => true],
  ["-[x]->", (label) => label === "x"],
  ["-[1=x]->", (label) => /^(E:)?x/.test(label)],
  ["-[1=x, 2=*]->", (label) => label.endsWith("x:z")],
  ["-[!2]->", (label) => !label.endsWith("x:z")],
  ["-[^x|y]->", (label) => label !== "x" && label !== "y"],
  ['-[re"x.+"]->', (label) => label === "x:z"],
];

const LAYERED_ARROWS = [
  ["-[E:x]->", (label) => label === "E:x"],
  ['-[re"E:.*"]->', (label) => label.startsWith("E:")],
  ["-[1=x, enhanced=yes]->", (label) => label.startsWith("E:x")],
  ["-[!enhanced]->", (label) => !label.startsWith("E:")],
  ["-[Cxn=anchor]->", (label) => label === "Cxn=anchor"],
  ["-[Cxn=*]->", (label) => label.startsWith("Cxn=")],
];

const countEdges = ({ edges }, from: number, to: number, accepts) =>
  edges.filter((edge) => edge.from === from && edge.to === to && accepts(edge.label)).length;
const dominates = (graph, from: number, to: number, seen = []) =>
  from === to ||
  graph.edges.some(
    (edge) => edge.from === from && !seen.includes(edge.to) && dominates(graph, edge.to, to, [...seen, from]),
  );
const idsOf = ({ nodes }) => [...nodes.keys()];

function isProjective({ basic }) {
  const arcs = basic.map(({ from, to }) => [Math.min(from, to), Math.max(from, to)]);
  return !arcs.some(([a, c]) => arcs.some(([b, d]) => a < b && b < c && c < d));
}

const below = ({ basic }, top: number) => basic.filter(({ from }) => from === top).map(({ to }) => to);
const sizeOf = (graph, top: number) => below(graph, top).reduce((sum, id) => sum + sizeOf(graph, id), 1);
const heightOf = (graph, top: number) => 1 + Math.max(0, ...below(graph, top).map((id) => heightOf(graph, id)));
const areSisters = (graph, x: number, y: number) =>
  x !== y && idsOf(graph).some((id) => below(graph, id).includes(x) && below(graph, id).includes(y));

const areBoth = (a, b, compare) => a !== undefined && b !== undefined && compare(a, b);

/** Clauses about two nodes, each with a reference implementation. `#` and `@` stand for the nodes' names. */
const RELATIONS = [
  ["# $ @", areSisters],
  ["#.__out__ = 2", ({ edges }, x) => edges.filter(({ from }) => from === x).length === 2],
  ["# ->> @", dominates],
  ["# < @", (_, x, y) => x + 1 === y],
  ["# << @", (_, x, y) => x < y],
  ["# > @", (_, x, y) => x === y + 1],
  ["# >> @", (_, x, y) => x > y],
  ["delta(#,@) = -2", (_, x, y) => y - x === -2],
  ["delta(#,@) <= 1", (_, x, y) => y - x <= 1],
  ["delta(#,@) > 1", (_, x, y) => y - x > 1],
  ["length(#,@) >= 2", (_, x, y) => Math.abs(y - x) >= 2],
  ["2 < length(#,@)", (_, x, y) => Math.abs(y - x) > 2],
  ["proj_size(#) > height(@)", (s, x, y) => sizeOf(s, x) > heightOf(s, y)],
  ["#.__id__ < @.__id__", (_, x, y) => x < y],
  ["#.lemma = @.lemma", (s, x, y) => areBoth(featuresOf(s, x).lemma, featuresOf(s, y).lemma, (a, b) => a === b)],
  ["#.Case <> @.Case", (s, x, y) => areBoth(featuresOf(s, x).Case, featuresOf(s, y).Case, (a, b) => a !== b)],
  ["!#.Case", (s, x) => !featuresOf(s, x).Case],
  ["#.upos = V", (s, x) => featuresOf(s, x).upos === "V"],
  ["meta.sent_id = s1", ({ comments }) => comments[0].endsWith("s1")],
  ["global.is_projective", isProjective],
  ["global.is_tree", ({ nodes, basic }) => nodes.length === basic.length + 1],
];

const gap = ({ nodes }, x: number, y: number) => nodes[y].span[0] - nodes[x].span.at(-1);

const PHRASE_DESCRIPTIONS = [
  ["label=a", (f) => f.label === "a"],
  ["form", (f) => Boolean(f.form)],
];

const PHRASE_RELATIONS = [
  ["# ->> @", dominates],
  ["# $ @", areSisters],
  ["# < @", (g, x, y) => gap(g, x, y) === 1],
  ["# << @", (g, x, y) => gap(g, x, y) > 0],
  ["# > @", (g, x, y) => gap(g, y, x) === 1],
  ["# >> @", (g, x, y) => gap(g, y, x) > 0],
  ["delta(#,@) = -2", (g, x, y) => gap(g, y, x) === 2],
  ["delta(#,@) <= 1", (g, x, y) => gap(g, x, y) <= 1],
  ["length(#,@) = 0", (g, x, y) => gap(g, x, y) <= 0 && gap(g, y, x) <= 0],
  ["proj_size(#) > height(@)", (g, x, y) => g.nodes[x].span.length > heightOf(g, y)],
];

function requestsOf(...lists) {
  const [descriptions, arrows, relations] = lists.map((list) => fc.constantFrom(...list));
  const clause = fc.oneof(
    fc.tuple(name, fc.array(descriptions, { minLength: 1, maxLength: 2 })).map(([x, choices]) => ({
      text: `${x} ${choices.map(([text]) => `[${text}]`).join("|")}`,
      names: [x],
      holds: (s, at) => choices.some(([, accepts]) => accepts(featuresOf(s, at[x]))),
    })),
    fc.tuple(name, name, arrows).map(([x, y, [arrow, accepts]]) => ({
      text: `${x} ${arrow} ${y}`,
      names: [x, y],
      holds: (s, at) => countEdges(s, at[x], at[y], accepts),
    })),
    fc.tuple(name, arrows, fc.boolean()).map(([x, [arrow, accepts], isOut]) => ({
      text: isOut ? `${x} ${arrow} *` : `* ${arrow} ${x}`,
      names: [x],
      holds: (s, at) =>
        idsOf(s).some((id) => (isOut ? countEdges(s, at[x], id, accepts) : countEdges(s, id, at[x], accepts))),
    })),
    fc.tuple(name, name, relations).map(([x, y, [text, holds]]) => ({
      text: `${text.replace("#", () => x).replace("@", () => y)}; ${x} []; ${y} []`,
      names: [x, y],
      holds: (s, at) => holds(s, at[x], at[y]),
    })),
  );

  return fc.record({
    pattern: fc.array(clause, { maxLength: 3 }),
    filters: fc.array(fc.tuple(fc.constantFrom("with", "without"), fc.array(clause, { minLength: 1, maxLength: 2 })), {
      maxLength: 2,
    }),
  });
}

export const randomRequest = requestsOf(DESCRIPTIONS, ARROWS, RELATIONS);
export const randomLayeredRequest = requestsOf(
  [...DESCRIPTIONS, ...LAYERED_DESCRIPTIONS],
  [...ARROWS, ...LAYERED_ARROWS, ...LAYERED_ARROWS],
  RELATIONS,
);
export const randomPhraseRequest = requestsOf(PHRASE_DESCRIPTIONS, ARROWS.slice(0, 1), PHRASE_RELATIONS);

export function requestText({ pattern, filters }): string {
  return [...filters, ["pattern", pattern]]
    .map(([keyword, clauses]) => `${keyword} { ${clauses.map(({ text }) => text).join("; ")} }`)
    .join("\n");
}

function extensions(graph, clauses, start) {
  let assignments = [start];
  for (const next of new Set<string>(clauses.flatMap(({ names }) => names))) {
    if (next in start) continue;
    const isFree = (at, id) =>
      next.endsWith("$") || Object.keys(at).every((other) => other.endsWith("$") || at[other] !== id);
    assignments = assignments.flatMap((at) =>
      idsOf(graph)
        .filter((id) => isFree(at, id))
        .map((id) => ({ ...at, [next]: id })),
    );
  }
  // Repeat each assignment once for each combination of edges that fits, since parallel edges match separately.
  return assignments.flatMap((at) => Array(clauses.reduce((ways, { holds }) => ways * holds(graph, at), 1)).fill(at));
}

export function bruteSearch(trees, { pattern, filters }) {
  return trees.flatMap((one, tree) => {
    const graph = one.words ? graphOf(one, requestText({ pattern, filters })) : phrasesOf(one);
    return extensions(graph, pattern, {})
      .filter((at) =>
        filters.every(([keyword, clauses]) => extensions(graph, clauses, at).length > 0 === (keyword === "with")),
      )
      .map((at) => ({
        tree,
        nodes: Object.fromEntries(Object.entries(at).map(([name, place]) => [name, graph.nodes[place].id])),
      }));
  });
}
