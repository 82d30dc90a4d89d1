import type { Span } from "@espalier/trees";
import { distance } from "fastest-levenshtein";
import { hasEdgeRows, type Layers } from "../store/graph-layout.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { canonical } from "../store/vocabulary.ts";
import type { ValueTest } from "./conditions.ts";
import {
  type Feature,
  featureNames,
  LABEL_PARTS,
  labelFeature,
  nodeFeature,
  numberOf,
  occurs,
  valuesOf,
} from "./features.ts";
import { RequestError } from "./parse.ts";
import { compileRegex, perlSyntaxWarning } from "./regex.ts";
import type { FeatureTest, Test, Token } from "./syntax.ts";

/** A likely mistake that is not an error. `source` is the text of the request or grouping key that has it. */
export interface Warning {
  readonly message: string;
  readonly source: string;
  readonly span: Span;
}

/** Features that are computed, not stored: a node's ID and its number of outgoing edges. */
export const COUNTED_FEATURES = ["__id__", "__out__"];

const ADVICE = new Map([
  ["deprel", "Test a relation on an edge, as in * -[nsubj]-> X."],
  ["phon", 'Did you mean "form"?'],
  ["word", 'Did you mean "form"?'],
  ["cat", 'Did you mean "upos"?'],
  ["pos", 'Did you mean "upos" or "xpos"?'],
]);
const MAX_WARNINGS = 20;

/** The most blocks, clauses and tests in one request. The limit bounds the memory that a search takes. */
const MAX_PARTS = 2000;

/** Resolves the features and tests of one request or key against an index, and collects warnings about them. */
export class Context {
  /** The whole index, even when a subcorpus is searched, so that feature names mean the same in every subcorpus. */
  readonly bank: Treebank;
  #parts = 0;

  constructor(
    bank: Treebank,
    private readonly source: string,
    private readonly layers?: Layers,
    readonly warnings: Warning[] = [],
  ) {
    this.bank = bank.whole.withLayers(layers);
  }

  /** Whether edges have rows of their own. They do when a layer can give a node several heads. */
  get hasEdgeRows(): boolean {
    return this.bank.kind === "dependency" && this.layers !== undefined && hasEdgeRows(this.layers);
  }

  /** A context for compiling another text, such as a grouping key, that shares these layers and warnings. */
  reading(source: string): Context {
    return new Context(this.bank, source, this.layers, this.warnings);
  }

  fault(problem: string, remedy: string, span: Span): RequestError {
    return new RequestError(problem, remedy, this.source, span);
  }

  countParts(count: number): void {
    this.#parts += count;
    if (this.#parts <= MAX_PARTS) return;
    const remedy = 'Use fewer. A list of values, as in [lemma="a"|"b"], is one test.';
    throw this.fault(`this request has more than ${MAX_PARTS} blocks, clauses and tests.`, remedy, {
      start: 0,
      end: this.source.length,
    });
  }

  requireDependencyTrees(span: Span): void {
    if (this.bank.kind === "dependency") return;
    throw this.fault("only the edges of dependency trees can cross or cover.", "Order nodes, as in A << B.", span);
  }

  warnOfNonNumbers(feature: Feature, name: Token): void {
    for (const value of valuesOf(this.bank, feature)) {
      if (!Number.isNaN(numberOf(value))) continue;
      this.#warn(name, `this compares numbers, so the ${name.text} ${JSON.stringify(value)} never passes.`);
      return;
    }
  }

  nodeFeature(name: Token): Feature {
    const feature = nodeFeature(this.bank, name.text);
    if (COUNTED_FEATURES.includes(name.text))
      throw this.fault(`the feature "${name.text}" is not supported here.`, `Write X.${name.text} = 2.`, name);
    if (!occurs(this.bank, feature))
      this.#warnOfUnknown(name, "the feature", () => featureNames(this.bank), ADVICE.get(name.text));
    return feature;
  }

  edgeFeature(name: Token): Feature {
    const feature = labelFeature(this.hasEdgeRows ? "edge" : "deprel", name.text);
    if (!LABEL_PARTS.includes(name.text) && !occurs(this.bank, feature))
      this.#warnOfUnknown(name, "the edge feature", () => [...LABEL_PARTS, "Cxn"]);
    return feature;
  }

  /** Returns a function that, given a segment and then a tree, looks up a metadata key. Warns of unknown names. */
  metaReader(key: Token, test?: Test): (segment: Segment) => (tree: number) => string | undefined {
    const { metadata } = this.bank;
    if (!metadata.has(key.text)) this.#warnOfUnknown(key, "the metadata", () => metadata.keys());
    else if (test?.kind === "values") {
      const known = metadata.values(key.text);
      for (const token of test.values)
        if (!known.has(canonical(token.text))) this.#warnOfUnknown(token, `the ${key.text}`, () => known);
    }
    return (segment) => metadata.reader(segment, key.text);
  }

  nodeTest({ feature, test }: FeatureTest): ValueTest {
    return this.#valueTest(this.nodeFeature(feature), test, `the ${feature.text}`);
  }

  edgeTest({ feature, test }: FeatureTest): ValueTest {
    if (feature.text === "enhanced" && test.kind !== "absent" && !occurs(this.bank, this.edgeFeature(feature)))
      this.#warn(feature, "this index has no enhanced edges.");
    const what = feature.text === "label" ? "the edge label" : "the label part";
    return this.#valueTest(this.edgeFeature(feature), test, what);
  }

  acceptor(test: Test): (value: string | undefined) => boolean {
    if (test.kind !== "values" && test.kind !== "regex")
      return (value) => (value !== undefined) === (test.kind === "present");
    for (const token of test.kind === "values" ? test.values : []) {
      if (token.written !== undefined && token.written !== token.text)
        this.#warn(
          token,
          `${token.written} is read as the number ${token.text}. For that text, write "${token.written}".`,
        );
    }
    const mistake = test.kind === "regex" && perlSyntaxWarning(test);
    if (mistake) this.#warn(test, mistake);
    const listed = new Set(listedIn(test));
    const matches = test.kind === "regex" ? compileRegex(test, this.source) : (value: string) => listed.has(value);
    return (value) => value !== undefined && matches(value) !== test.negated;
  }

  #valueTest(feature: Feature, test: Test, what: string): ValueTest {
    this.countParts(1);
    const listed = test.kind === "values" && occurs(this.bank, feature) ? test.values : [];
    for (const token of listed) {
      if (!occurs(this.bank, feature, canonical(token.text)))
        this.#warnOfUnknown(token, what, () => valuesOf(this.bank, feature));
    }
    const values = test.kind === "values" && !test.negated ? [...new Set(listedIn(test))] : undefined;
    return { feature, accepts: this.acceptor(test), values, isSlow: test.kind === "regex" };
  }

  #warnOfUnknown(token: Token, what: string, known: () => Iterable<string>, advice?: string): void {
    if (this.warnings.length === MAX_WARNINGS) return;
    const near = nearMatches(token.text, known()).map((match) => JSON.stringify(match));
    const hint = advice ?? (near.length > 0 ? `Did you mean ${near.join(" or ")}?` : "");
    this.#warn(token, `${what} ${JSON.stringify(token.text)} is not in this index. ${hint}`.trim());
  }

  #warn({ start, end }: Span, message: string): void {
    if (this.warnings.length < MAX_WARNINGS) this.warnings.push({ message, source: this.source, span: { start, end } });
  }
}

const listedIn = (test: Test) => (test.kind === "values" ? test.values.map(({ text }) => canonical(text)) : []);

function nearMatches(text: string, known: Iterable<string>): string[] {
  const [wanted, limit] = [text.toLowerCase(), text.length > 4 ? 2 : 1];
  const distances = new Map<string, number>();
  for (const candidate of known) {
    if (Math.abs(candidate.length - text.length) > limit || candidate === text) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits <= limit) distances.set(candidate, edits);
  }
  return [...distances]
    .sort(([, a], [, b]) => a - b)
    .slice(0, 3)
    .map(([candidate]) => candidate);
}
