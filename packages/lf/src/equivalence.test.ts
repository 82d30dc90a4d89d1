import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { equivalent, groupEquivalent } from "./equivalence.ts";
import { detectNotation, notationFrom } from "./notations/index.ts";

const same = (a, b) => {
  const notation = detectNotation([a, b]);
  return equivalent(notation.read(a), notation.read(b), notation);
};
const goalOf = (edges) => edges.map(([from, to]) => `e(V${from},V${to})`).join(",");
const cycle = (length, first = 0) => Array.from({ length }, (_, at) => [first + at, first + ((at + 1) % length)]);
const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

describe("equivalence", () => {
  it.each([
    ["(lambda $0 e (and (p $0) (q $0 a)))", "(lambda x e (and (q x a) (p x)))", true],
    ["(and (p a) (and (q a) (r a)))", "(and (r a) (q a) (p a))", true],
    ["(and (exists $1 (p $1)) (exists $2 (q $2)))", "(and (exists $1 (q $1)) (exists $1 (p $1)))", true],
    ["(lambda $0 (exists $1 (p $0 $1)))", "(lambda $0 (exists $1 (p $1 $0)))", false],
    ["(lambda $0 (exists $0 (p $0)))", "(lambda $0 (exists $1 (p $0)))", false],
    ["(lambda $0:e (p $0))", "(lambda $0:i (p $0))", false],
    ["(and (p a) (or (q a) (r a)))", "(or (p a) (and (q a) (r a)))", false],
    ["answer(A,(job(A),\\+((firm(A,B)))))", "answer(_7,(\\+firm(_7,C),job(_7)))", true],
    ["answer(A,(firm(A,B),const(B,IBM)))", "answer(A,(firm(A,B),const(B,Dell)))", false],
    ["answer(A,loc(A,B))", "answer(A,loc(B,A))", false],
    ["answer(intersection(a(x),b(x)))", "answer(intersection(b(x),a(x)))", true],
    ["answer(exclude(a(x),b(x)))", "answer(exclude(b(x),a(x)))", false],
  ])("%s against %s is %s", (a, b, expected) => expect(same(a, b)).toBe(expected));

  it("agrees with trying every renaming", () => {
    const graph = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 5 });
    const renamings = permutations([0, 1, 2, 3]);
    const rename = (edges, names) => edges.map((edge) => edge.map((end) => names[end]));
    const sorted = (edges) => edges.map(String).sort().join(" ");
    fc.assert(
      fc.property(graph, fc.constantFrom(...renamings), fc.nat(4), fc.nat(3), (edges, names, at, end) => {
        const other = rename(edges, names).reverse();
        if (other[at]) other[at][0] = end;
        const expected = renamings.some((tried) => sorted(rename(edges, tried)) === sorted(other));
        expect(same(goalOf(edges), goalOf(other))).toBe(expected);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it("settles forms whose variables all look alike, where there are 40! renamings", () => {
    expect(same(goalOf(cycle(40)), goalOf([...cycle(20), ...cycle(20, 20)]))).toBe(false);
    expect(same(goalOf(cycle(40)), goalOf(cycle(40, 3).reverse()))).toBe(true);
  });

  it("groups forms, even those that refinement cannot tell apart", () => {
    const notation = notationFrom({ name: "prolog" });
    const forms = [cycle(6), [...cycle(3), ...cycle(3, 3)], cycle(6, 1)].map(goalOf);
    expect(groupEquivalent([0, 1, 2], (at) => notation.read(forms[at]), notation)).toEqual([[0, 2], [1]]);
  });
});
