/** Random requests, each with its meaning as a function of a sentence and an assignment, counted by trying them all. */
import fc from "fast-check";

const NAMES = ["A", "B", "C", "D$"];
const name = fc.constantFrom(...NAMES);

function featuresOf(sentence, id: number) {
  if (id === 0) return { form: "__0__" };
  const { form, lemma, upos, feats, misc } = sentence.words[id - 1];
  const pairs = [feats, misc]
    .filter((column) => column !== "_")
    .flatMap((column) => column.split("|").map((pair) => pair.split("=")));
  return { form, lemma, upos, ...Object.fromEntries(pairs) };
}

const descriptions = fc.constantFrom(
  ["lemma=a", (f) => f.lemma === "a"],
  ['lemma="b"|c|zz', (f) => f.lemma === "b" || f.lemma === "c"],
  ["upos=N, !Case", (f) => f.upos === "N" && !f.Case],
  ["upos", (f) => Boolean(f.upos)],
  ["", () => true],
  ["Case<>Nom", (f) => f.Case === "Acc"],
  ["Case=Acc/upos=N", (f) => (f.Case ? f.Case === "Acc" : f.upos === "N")],
  ["form<>A", (f) => f.form !== "A"],
  ["Number=*, SpaceAfter=No", (f) => Boolean(f.Number && f.SpaceAfter)],
  ['form=re"A\\|_.*"', (f) => f.form === "A" || f.form === "__0__"],
  ["form=/[bc]/i", (f) => f.form === "B" || f.form === "C"],
);

const arrows = fc.constantFrom(
  ["->", () => true],
  ["-[x]->", (label) => label === "x"],
  ["-[1=x]->", (label) => label !== "y"],
  ["-[1=x, 2=*]->", (label) => label === "x:z"],
  ["-[!2]->", (label) => label !== "x:z"],
  ["-[^x|y]->", (label) => label === "x:z"],
  ['-[re"x.+"]->', (label) => label === "x:z"],
);

const hasEdge = ({ words }, from: number, to: number, accepts) =>
  to > 0 && words[to - 1].head === from && accepts(words[to - 1].deprel);
const dominates = (sentence, from: number, to: number) =>
  from === to || (to > 0 && dominates(sentence, from, sentence.words[to - 1].head));
const idsOf = ({ words }) => [0, ...words.map(({ id }) => id)];

function isProjective({ words }) {
  const arcs = words.map(({ id, head }) => [Math.min(id, head), Math.max(id, head)]);
  return !arcs.some(([a, c]) => arcs.some(([b, d]) => a < b && b < c && c < d));
}

const below = ({ words }, top: number) => words.filter(({ head }) => head === top).map(({ id }) => id);
const sizeOf = (sentence, top: number) => below(sentence, top).reduce((sum, id) => sum + sizeOf(sentence, id), 1);
const heightOf = (sentence, top: number) =>
  1 + Math.max(0, ...below(sentence, top).map((id) => heightOf(sentence, id)));

const areBoth = (a, b, compare) => a !== undefined && b !== undefined && compare(a, b);

/** `#` and `@` stand for the two names. */
const relations = fc.constantFrom(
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
);

const clause = fc.oneof(
  fc.tuple(name, fc.array(descriptions, { minLength: 1, maxLength: 2 })).map(([x, choices]) => ({
    text: `${x} ${choices.map(([text]) => `[${text}]`).join("|")}`,
    names: [x],
    holds: (s, at) => choices.some(([, accepts]) => accepts(featuresOf(s, at[x]))),
  })),
  fc.tuple(name, name, arrows).map(([x, y, [arrow, accepts]]) => ({
    text: `${x} ${arrow} ${y}`,
    names: [x, y],
    holds: (s, at) => hasEdge(s, at[x], at[y], accepts),
  })),
  fc.tuple(name, arrows, fc.boolean()).map(([x, [arrow, accepts], isOut]) => ({
    text: isOut ? `${x} ${arrow} *` : `* ${arrow} ${x}`,
    names: [x],
    holds: (s, at) => idsOf(s).some((id) => (isOut ? hasEdge(s, at[x], id, accepts) : hasEdge(s, id, at[x], accepts))),
  })),
  fc.tuple(name, name, relations).map(([x, y, [text, holds]]) => ({
    text: `${text.replace("#", () => x).replace("@", () => y)}; ${x} []; ${y} []`,
    names: [x, y],
    holds: (s, at) => holds(s, at[x], at[y]),
  })),
);

export const randomRequest = fc.record({
  pattern: fc.array(clause, { maxLength: 3 }),
  filters: fc.array(fc.tuple(fc.constantFrom("with", "without"), fc.array(clause, { minLength: 1, maxLength: 2 })), {
    maxLength: 2,
  }),
});

export function requestText({ pattern, filters }): string {
  return [...filters, ["pattern", pattern]]
    .map(([keyword, clauses]) => `${keyword} { ${clauses.map(({ text }) => text).join("; ")} }`)
    .join("\n");
}

function extensions(sentence, clauses, start) {
  let assignments = [start];
  for (const next of new Set<string>(clauses.flatMap(({ names }) => names))) {
    if (next in start) continue;
    const isFree = (at, id) =>
      next.endsWith("$") || Object.keys(at).every((other) => other.endsWith("$") || at[other] !== id);
    assignments = assignments.flatMap((at) =>
      idsOf(sentence)
        .filter((id) => isFree(at, id))
        .map((id) => ({ ...at, [next]: id })),
    );
  }
  return assignments.filter((at) => clauses.every(({ holds }) => holds(sentence, at)));
}

export function bruteSearch(sentences, { pattern, filters }) {
  return sentences.flatMap((sentence, tree) =>
    extensions(sentence, pattern, {})
      .filter((at) =>
        filters.every(([keyword, clauses]) => extensions(sentence, clauses, at).length > 0 === (keyword === "with")),
      )
      .map((nodes) => ({ tree, nodes })),
  );
}
