import type { Span } from "@espalier/trees";
import { distance } from "fastest-levenshtein";
import { KIND_NAMES } from "../store/kinds.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import type { ValueTest } from "./conditions.ts";
import { EDGE_FEATURES, type Feature, featureNames, NO_FEATURE, nodeFeature, occurs, valuesOf } from "./features.ts";
import { RequestError } from "./parse.ts";
import { compileRegex } from "./regex.ts";
import type { FeatureTest, Test, Token } from "./syntax.ts";

/** Something in `source`, a request or a key, that is allowed but is likely a slip. */
export interface Warning {
  readonly message: string;
  readonly source: string;
  readonly span: Span;
}

const UNSUPPORTED_FEATURES = ["textform", "wordform", "__RAW_MISC__", "__id__"];
const ADVICE = new Map([
  ["deprel", "Test a relation on an edge, as in * -[nsubj]-> X."],
  ["phon", 'Did you mean "form"?'],
  ["word", 'Did you mean "form"?'],
  ["cat", 'Did you mean "upos"?'],
  ["pos", 'Did you mean "upos" or "xpos"?'],
]);
const MAX_WARNINGS = 20;

/** Blocks, clauses and tests of features. Each takes a table or some columns of its own. */
const MAX_PARTS = 2000;

/** One text, read against one index: it resolves features and tests, and reports what is wrong with them. */
export class Context {
  /** A name means the same in every subcorpus, so this is the whole index. */
  readonly bank: Treebank;
  #parts = 0;

  constructor(
    bank: Treebank,
    private readonly source: string,
    readonly warnings: Warning[] = [],
  ) {
    this.bank = bank.whole;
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

  needWordOrder(span: Span): void {
    if (this.bank.kind === "dependency") return;
    const problem = `order, distance and size are not supported in ${KIND_NAMES[this.bank.kind]}.`;
    throw this.fault(problem, "Use -> and ->>, or retrieve treelets, which keep the order of siblings.", span);
  }

  needNumbers(feature: Feature, name: Token): void {
    for (const value of valuesOf(this.bank, feature)) {
      if (!Number.isNaN(Number(value))) continue;
      this.#warn(name, `this compares numbers, so the ${name.text} ${JSON.stringify(value)} never passes.`);
      return;
    }
  }

  nodeFeature(name: Token): Feature {
    const feature = nodeFeature(this.bank, name.text);
    if (UNSUPPORTED_FEATURES.includes(name.text)) {
      throw this.fault(
        `the feature "${name.text}" is not supported here.`,
        "Use form, or a name from FEATS or MISC.",
        name,
      );
    }
    if (!occurs(this.bank, feature))
      this.#warnOfUnknown(name, "the feature", () => featureNames(this.bank), ADVICE.get(name.text));
    return feature;
  }

  edgeFeature(name: Token): Feature {
    if (name.text === "enhanced") throw this.#enhancedFault(name);
    const feature = EDGE_FEATURES.get(name.text);
    if (!feature)
      throw this.fault(`the edge feature "${name.text}" is not supported.`, "Use label, 1, 2 or deep.", name);
    return feature;
  }

  /** Gives, for a segment, a function from a tree to its value of the key. */
  metaReader(key: Token, test?: Test): (segment: Segment) => (tree: number) => string | undefined {
    const { metadata } = this.bank;
    if (!metadata.has(key.text)) this.#warnOfUnknown(key, "the metadata", () => metadata.keys());
    else if (test?.kind === "values") {
      const known = metadata.values(key.text);
      for (const token of test.values)
        if (!spellings(token).some((value) => known.has(value)))
          this.#warnOfUnknown(token, `the ${key.text}`, () => known);
    }
    return (segment) => metadata.reader(segment, key.text);
  }

  nodeTest({ feature, test }: FeatureTest): ValueTest {
    return this.#valueTest(this.nodeFeature(feature), test, `the ${feature.text}`);
  }

  edgeTest({ feature, test }: FeatureTest): ValueTest {
    // No edge of the basic tree is enhanced, so this asks for nothing.
    if (feature.text === "enhanced" && test.kind === "absent") return this.#valueTest(NO_FEATURE, test, "");
    const enhanced =
      test.kind === "values"
        ? test.values.find(({ text }) => text.startsWith("E:"))
        : test.kind === "regex" && test.source.startsWith("E:") && test;
    if (enhanced) throw this.#enhancedFault(enhanced);
    return this.#valueTest(
      this.edgeFeature(feature),
      test,
      feature.text === "label" ? "the edge label" : "the label part",
    );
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
    const listed = new Set(test.kind === "values" ? test.values.flatMap(spellings) : []);
    const matches = test.kind === "regex" ? compileRegex(test, this.source) : (value: string) => listed.has(value);
    return (value) => value !== undefined && matches(value) !== test.negated;
  }

  #valueTest(feature: Feature, test: Test, what: string): ValueTest {
    this.countParts(1);
    const listed = test.kind === "values" && occurs(this.bank, feature) ? test.values : [];
    for (const token of listed) {
      if (!spellings(token).some((value) => occurs(this.bank, feature, value)))
        this.#warnOfUnknown(token, what, () => valuesOf(this.bank, feature));
    }
    const values = test.kind === "values" && !test.negated ? [...new Set(test.values.flatMap(spellings))] : undefined;
    return { feature, accepts: this.acceptor(test), values, isSlow: test.kind === "regex" };
  }

  #enhancedFault(span: Span): RequestError {
    return this.fault("enhanced edges are not supported.", "Search the basic tree, which is HEAD and DEPREL.", span);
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

/** An accent may be part of its letter or follow it, in a treebank as on a keyboard. */
const spellings = ({ text }: Token) =>
  /^[ -~]*$/.test(text) ? [text] : [...new Set([text, text.normalize("NFC"), text.normalize("NFD")])];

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
