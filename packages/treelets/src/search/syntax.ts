import type { Span } from "@espalier/trees";

/** A name, feature or value, with its place in the request. */
export interface Token extends Span {
  readonly text: string;
  /** How a number without quotes was typed, such as `1.50`. Its `text` is then `1.5`. */
  readonly written?: string;
}

export interface RegexTest extends Span {
  readonly kind: "regex";
  readonly source: string;
  /** `re"..."` is written as for OCaml's Str, and `/.../` as for Perl. */
  readonly syntax: "str" | "perl";
  readonly ignoreCase: boolean;
  readonly negated: boolean;
}

/** A test on a feature's value. A negated test, such as `Case<>Nom`, fails if the feature is absent. */
export type Test =
  | { readonly kind: "present" | "absent" }
  | { readonly kind: "values"; readonly values: readonly Token[]; readonly negated: boolean }
  | RegexTest;

export interface FeatureTest {
  readonly feature: Token;
  readonly test: Test;
}

export interface FeatureTerm {
  readonly kind: "feature";
  /** The name of the node or edge that has the feature: the `X` of `X.lemma`. */
  readonly of: Token;
  readonly feature: Token;
}

export type SizeMeasure = "proj_size" | "cont_proj_size" | "constituent_size" | "height";

export type Term =
  | FeatureTerm
  | { readonly kind: "meta"; readonly key: Token }
  | { readonly kind: "size"; readonly measure: SizeMeasure; readonly of: Token }
  | { readonly kind: "distance"; readonly measure: "delta" | "length"; readonly from: Token; readonly to: Token }
  | { readonly kind: "number"; readonly value: number };

export interface ComparisonClause extends Span {
  readonly kind: "comparison";
  readonly left: Term;
  readonly operator: "=" | "<>" | "<" | "<=" | ">" | ">=";
  readonly right: Term;
}

/** A clause about word order, such as `X << Y`. Each side names a node or an edge. */
export interface OrderClause extends Span {
  readonly kind: "order";
  readonly left: Token;
  readonly operator: "<" | "<<" | ">" | ">>" | "><" | "<>";
  readonly right: Token;
}

export type Clause =
  | { readonly kind: "node"; readonly name: Token; readonly alternatives: readonly (readonly FeatureTest[])[] }
  | {
      readonly kind: "edge";
      readonly name: Token | null;
      readonly from: Token;
      readonly to: Token;
      readonly tests: readonly FeatureTest[];
    }
  | { readonly kind: "outgoing"; readonly from: Token; readonly tests: readonly FeatureTest[] }
  | { readonly kind: "incoming"; readonly to: Token; readonly tests: readonly FeatureTest[] }
  | { readonly kind: "dominance" | "sisters"; readonly from: Token; readonly to: Token }
  | { readonly kind: "meta"; readonly key: Token; readonly test: Test }
  | { readonly kind: "structure"; readonly property: Token }
  | (FeatureTerm & { readonly test: Test })
  | ComparisonClause
  | OrderClause;

/** One block of a request, as parsed. A `global` block gets the kind `pattern`. */
export interface BlockSyntax {
  readonly kind: "pattern" | "with" | "without";
  readonly clauses: readonly Clause[];
}

export interface Intervals {
  readonly gap: number;
  readonly min?: number;
  readonly max?: number;
}

/** A parsed grouping key. Its span, if it has one, covers the braces after `whether`, or else the key's term. */
export type KeySyntax =
  | ({ readonly kind: "whether"; readonly clauses: readonly Clause[] } & Span)
  | { readonly kind: "tuple"; readonly keys: readonly KeySyntax[] }
  /** A term with optional fallbacks, such as `X.ExtPos/upos`. The first term that has a value is used. */
  | ({ readonly kind: "first"; readonly terms: readonly Term[] } & Span)
  | ({ readonly kind: "interval"; readonly term: Term } & Intervals & Span)
  | { readonly kind: "order"; readonly names: readonly Token[] }
  | { readonly kind: "relation"; readonly from: Token; readonly to: Token; readonly eitherWay: boolean };

/** Flattens a tuple into the keys in it. Any other key gives a list of just itself. */
export const partsOf = (key: KeySyntax): KeySyntax[] => (key.kind === "tuple" ? key.keys.flatMap(partsOf) : [key]);

/** A text in double quotes, escaped as requests need. */
export const quote = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
