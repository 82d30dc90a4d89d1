import type { Layers } from "../store/graph-layout.ts";
import { type Clause, type FeatureTest, type KeySyntax, partsOf, type Term, type Test } from "./syntax.ts";

const ENHANCED_LABEL = /(?<![A-Za-z])E:/;

/** Says whether testing for this value, such as `E:nsubj`, would add a layer to a request. */
export const mayNameLayer = (value: string) => ENHANCED_LABEL.test(value);

/** The layers, such as enhanced edges, that clauses and keys need. Returns undefined if the basic tree is enough. */
export function layersOf(requested: readonly Clause[], keys: readonly KeySyntax[] = []): Layers | undefined {
  const layers = { emptyNodes: false, enhanced: false, constructs: false };
  const simpleKeys = keys.flatMap(partsOf);
  const clauses = [...requested, ...simpleKeys.flatMap((key) => (key.kind === "whether" ? key.clauses : []))];
  const edges = new Set(clauses.map((clause) => clause.kind === "edge" && clause.name?.text));

  const onNode = (feature: string, test?: Test) => {
    layers.emptyNodes ||= feature === "textform" || feature === "wordform";
    layers.enhanced ||= feature === "wordform" && mentions(test, /EMPTY/);
  };
  const onEdge = (feature: string, test?: Test) => {
    layers.enhanced ||= feature === "enhanced" || (feature === "label" && mentions(test, ENHANCED_LABEL));
    layers.constructs ||= feature === "Cxn";
  };
  const onTerm = (term: Term, test?: Test) => {
    if (term.kind === "feature") (edges.has(term.of.text) ? onEdge : onNode)(term.feature.text, test);
  };
  // Testing that an edge lacks a feature, as in `-[!enhanced]->`, needs no extra layer.
  const asksFor = ({ test }: FeatureTest) => test.kind !== "absent";

  for (const clause of clauses) {
    if (clause.kind === "feature") onTerm(clause, clause.test);
    if (clause.kind === "comparison") for (const term of [clause.left, clause.right]) onTerm(term);
    if (clause.kind === "node") for (const { feature, test } of clause.alternatives.flat()) onNode(feature.text, test);
    if ("tests" in clause) for (const { feature, test } of clause.tests.filter(asksFor)) onEdge(feature.text, test);
  }
  for (const key of simpleKeys) {
    if (key.kind === "interval") onTerm(key.term);
    if (key.kind === "first") for (const term of key.terms) onTerm(term);
  }
  layers.emptyNodes ||= layers.enhanced;
  return layers.emptyNodes || layers.constructs ? layers : undefined;
}

const mentions = (test: Test | undefined, pattern: RegExp) =>
  test?.kind === "values"
    ? test.values.some(({ text }) => pattern.test(text))
    : test?.kind === "regex" && pattern.test(test.source);
