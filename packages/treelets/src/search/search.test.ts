import { parseConllu, parsePenn } from "@espalier/trees";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { indexConstituents, indexInMemory, indexSentences } from "../store/treebank.ts";
import {
  bruteSearch,
  randomLayeredRequest,
  randomPhraseRequest,
  randomRequest,
  requestText,
} from "../testing/brute-search.ts";
import { bankOf, randomLayeredSentence, randomSentence, randomTree } from "../testing/random.ts";
import { conlluOf, sentenceOf } from "../testing/trees.ts";
import { RequestError } from "./parse.ts";
import { countMatches, groupMatches, search } from "./search.ts";

const bank = indexSentences(
  parseConllu(
    `# sent_id = a\n# genre = news\n${conlluOf("She/PRON/2/nsubj/Number[psor]=Plur gave/VERB/0/root him/PRON/2/iobj books/NOUN/2/obj")}` +
      `# sent_id = b\n${conlluOf("Gave/VERB/0/root she/PRON/1/nsubj:pass café/NOUN/1/obj@x")}`,
  ),
  { file: "two.conllu" },
);
const count = (request, within = bank) => countMatches(within, request).matches;
const longSentence = (length) => sentenceOf(Array.from({ length }, (_, at) => `w${at}/X/${at}/dep`).join(" "));

it.each([
  ["dependency trees", "dependency", randomSentence(), randomRequest],
  ["graphs with more layers", "dependency", randomLayeredSentence(), randomLayeredRequest],
  ["constituent trees", "constituent", randomTree(), randomPhraseRequest],
])("finds the same matches in %s as trying every assignment", (_, kind, randomOne, requests) => {
  const describe = ({ tree, nodes }) => JSON.stringify([tree, Object.entries(nodes).sort()]);
  const property = fc.property(bankOf(randomOne), requests, (trees, request) => {
    const found = search(indexInMemory(kind, trees, { segmentRows: 20 }), requestText(request), { limit: Infinity });
    const expected = bruteSearch(trees, request);
    expect(found.hits.map(describe).sort(), requestText(request)).toEqual(expected.map(describe).sort());
    expect([found.matches, found.sentences]).toEqual([expected.length, new Set(expected.map(({ tree }) => tree)).size]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it("counts the same when matches fill many batches", () => {
  const sentences = fc.sample(randomSentence(), { seed: 2, numRuns: 5 });
  const copies = indexSentences(Array(500).fill(sentences).flat());
  const property = fc.property(randomRequest, (request) => {
    expect(count(requestText(request), copies)).toBe(500 * bruteSearch(sentences, request).length);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

describe("the language", () => {
  it.each([
    ["", 2],
    ["pattern{X->Y}", 7],
    ["pattern { % a comment\n X [upos=PRON]; }", 3],
    ["pattern { X [Number__psor=Plur] }", 1],
    ['pattern { X [form="cafe\u0301"] }', 1],
    ["pattern { X [form=café] }", 1],
    ["pattern { X [xpos] }", 0],
    ["pattern { X []; X.Number__psor/upos = PRON }", 2],
    ["pattern { X -[1=obj, deep=x]-> Y }", 1],
    ["pattern { X -[1=nsubj, !enhanced]-> Y }", 2],
    ["pattern { e: X -> Y; f: X -> Z; e.label <> f.label; e << f }", 2],
    ["pattern { e: X -[root]-> Y; f: Y -> Z; e <> f }", 4],
    ["pattern { e: X -> Y; f: Z -> W; e >< f }", 0],
    ["pattern { e: X -[obj]-> Y; Z []; Z << e }", 1],
    ["pattern { e: X -> Y; e.length = 2 }", 3],
    ["pattern { e: X -> Y; e.delta < 0 }", 1],
    ["pattern { e: X -> Y; e.2 = pass }", 1],
    ["pattern { e: X -> Y; e.length = 2.0 }", 3],
    ["pattern { e: X -[obj]-> Y; Z []; e >> Z }", 1],
    ["pattern { X []; meta.sent_id <> X.form }", 9],
    ["pattern { X [form=/\\\\w+s/] }", 1],
    ['pattern { X [form=re"him.+?"] }', 1],
    ['pattern { X [form=re"?\\|+"] }', 0],
    ['global { sent_id <> "a"|"c" }', 1],
    ["pattern { !meta.genre }", 1],
    ['pattern { meta.genre = re"n.*" }', 1],
    ["global { is_tree; is_forest; is_not_cyclic }", 2],
    ["global { is_cyclic }", 0],
  ])("%s has %i matches", (request, matches) => {
    expect(count(request)).toBe(matches);
  });

  it.each([
    ["1=comp, 2=obl, subsem=s, deep=agent, type=m", 1],
    ["1=unk, type=m, !2", 1],
    ["type=*", 2],
    ["1=mod, Syl=2", 1],
    ["!Syl", 3],
  ])("reads the edge features %s", (features, matches) => {
    const words = ["root", "comp:obl$s@agent/m", "unk/m", "1=mod,Syl=2"].map((deprel, at) => ({
      ...longSentence(4).words[at],
      deprel,
    }));
    expect(count(`pattern { X -[${features}]-> Y }`, indexSentences([{ ...longSentence(4), words }]))).toBe(matches);
  });

  it("tells crossing edges from nested ones", () => {
    const crossed = indexSentences([sentenceOf("a/X/0/root b/X/1/p c/X/1/q d/X/2/r")]);
    expect(count("pattern { e: A -[q]-> B; f: C -[r]-> D; e >< f } global { is_not_projective }", crossed)).toBe(1);
  });

  it.each([
    ["proj_size", 5],
    ["cont_proj_size", 4],
    ["constituent_size", 4],
    ["height", 3],
  ])("measures %s without punctuation", (measure, size) => {
    const words = "far/X/3/dep is/X/0/root top/N/2/obj ,/P/5/punct and/X/3/conj it/X/7/dep too/X/3/dep ./P/3/punct";
    const { groups } = groupMatches(indexSentences([sentenceOf(words)]), "pattern { X [upos=N] }", [`${measure}(X)`]);
    expect(groups).toMatchObject([{ values: [String(size)] }]);
  });

  it("searches constituent trees by dominance and order", () => {
    const trees = indexConstituents(parsePenn("(S (NP (NN tea)) (VP (VBZ is) (NP (NN tea))))"));
    expect(count("pattern { V [label=VP]; W [form=tea]; V ->> W }", trees)).toBe(1);
    expect(count("pattern { N [label=NP]; V [label]; N < V }", trees)).toBe(2);
    expect(count("pattern { N [label=NP]; N $ V; N < V }", trees)).toBe(1);
    expect(() => count("pattern { e: A -> B; f: C -> D; e >< f }", trees)).toThrow(
      /only the edges of dependency trees/,
    );
  });
});

describe("faults", () => {
  it.each([
    ["pattern { X []; X << Y }", /Y is not declared/, "Y"],
    ["pattern { X [] } without { X -> Y } with { X << Y }", /Y is not declared/, "Y"],
    ["pattern { X []; X.lemma = lex.verb }", /lexicons are not supported/, "lex"],
    ["pattern { X []; depth(X) > 2 }", /"depth" is not supported/, "depth(X)"],
    ["pattern { X [ExtPos/upos=ADV] }", /write a fallback like/, "ExtPos/upos=ADV"],
    ["pattern { X [] } commands { del_node X }", /"commands" is not supported/, "commands"],
    ["pattern { X [__id__=1] }", /Write X.__id__/, "__id__"],
    ["pattern { X [form=/(a)\\1/] }", /Back-references/, "/(a)\\1/"],
    ["global { is_planar }", /is_planar is not supported/, "is_planar"],
    ["pattern {\n X [upos=NOUN }", /^line 2:15: expected/, "}"],
  ])("refuses %s", (request, message, marked) => {
    expect(() => count(request)).toThrow(message);
    expect(() => count(request)).toThrow(
      expect.objectContaining({
        span: { start: request.lastIndexOf(marked), end: request.lastIndexOf(marked) + marked.length },
      }),
    );
  });

  it("answers any damaged request with a count or a RequestError", () => {
    const property = fc.property(
      randomRequest,
      fc.nat(80),
      fc.nat(3),
      fc.string({ maxLength: 2 }),
      (request, at, cut, added) => {
        const text = requestText(request);
        try {
          expect(count(text.slice(0, at) + added + text.slice(at + cut))).toBeGreaterThanOrEqual(0);
        } catch (error) {
          expect(error).toBeInstanceOf(RequestError);
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 400 });
  });

  it.each([
    ["pattern { X -[nsbuj]-> Y }", 'the edge label "nsbuj" is not in this index. Did you mean "nsubj"?'],
    ["pattern { X [upos=verb] }", 'the upos "verb" is not in this index. Did you mean "VERB"?'],
    ["pattern { X [lema=a] }", 'the feature "lema" is not in this index. Did you mean "lemma"?'],
    ["pattern { e: X -> Y; e.length = 02 }", '02 is read as the number 2. For that text, write "02".'],
    ["pattern { X []; X.upos > 1 }", 'this compares numbers, so the upos "PRON" never passes.'],
    [
      'pattern { X [lemma=re"give|take"] }',
      'in re"...", | is the character "|". Write \\| between alternatives, or use /.../.',
    ],
    ['pattern { X [lemma=re"\\w+"] }', 'in re"...", \\w is the character "w". For the class, use /.../.'],
    ["pattern { X -[enhanced=yes]-> Y }", "this index has no enhanced edges."],
    ["pattern { X -[deap=x]-> Y }", 'the edge feature "deap" is not in this index. Did you mean "deep"?'],
    ["global { gener = news }", 'the metadata "gener" is not in this index. Did you mean "genre"?'],
  ])("warns of %s", (request, message) => {
    expect(countMatches(bank, request).warnings).toMatchObject([{ message }]);
  });
});

describe("the budget", () => {
  const long = indexSentences([longSentence(300)]);

  it("marks a count that it cut short", () => {
    expect(countMatches(long, "pattern { A []; B []; C []; D []; E [] }", { budget: 1e6 }).truncated).toBe(true);
  });

  it("pays for every match that is not a row of the index, which keeps counts exact", () => {
    for (const request of ["A$ []; B$ []; C$ []", "A ->> B$", "A$ -> B; C$ -> B; D$ -> B; E$ []"]) {
      const { matches, truncated } = countMatches(long, `pattern { ${request} }`, { budget: 20_000 });
      expect(truncated).toBe(true);
      expect(matches).toBeLessThanOrEqual(20_000 + long.rows);
    }
  });

  it("is not spent on further ways to satisfy a filter", () => {
    const counts = countMatches(long, "pattern { A [form=w1] } with { B []; C []; D []; E [] }", { budget: 1e6 });
    expect(counts).toMatchObject({ matches: 1, truncated: false });
  });
});

it("pages through hits, which name their file and line", () => {
  const page = search(bank, "pattern { e: V -> P; P [upos=PRON] }", { offset: 2, limit: 5 });
  expect(page).toMatchObject({ matches: 3, sentences: 2 });
  expect(page.hits).toMatchObject([
    { file: "two.conllu", line: 8, nodes: { V: 1, P: 2 }, edges: { e: { from: 1, to: 2 } } },
  ]);
});

it.each([
  [["P.lemma"], { she: 2, him: 1 }],
  [["e.1", "meta.genre"], { "nsubj news": 1, "iobj news": 1, "nsubj __undefined__": 1 }],
  [["whether { V << P }"], { Yes: 2, No: 1 }],
  [["V#P"], { "V << P": 2, "P << V": 1 }],
  [["delta(V,P)"], { 1: 2, "-1": 1 }],
  [["P.Number__psor/upos"], { Plur: 1, PRON: 2 }],
  [["P <-> V"], { "-nsubj": 1, "-iobj": 1, "-nsubj:pass": 1 }],
  [["delta(V,P)[gap=2]"], { "[0, 2[": 2, "[-2, 0[": 1 }],
  [["P.__id__[gap=0.1, min=1.7, max=3]"], { "]-∞, 1.7[": 1, "[2, 2.1[": 1, "[3, +∞[": 1 }],
  [["P.__id__[gap=2, max=4]"], { "[0, 2[": 1, "[2, 4[": 2 }],
  [["(V.upos, e.length)"], { "(VERB,1)": 3 }],
])("groups by %j", (keys, expected) => {
  const { groups } = groupMatches(bank, "pattern { e: V -> P; P [upos=PRON] }", keys);
  expect(Object.fromEntries(groups.map(({ values, matches }) => [values.join(" "), matches]))).toEqual(expected);
});
