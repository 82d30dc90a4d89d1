import { featurePairs, featureValue } from "@espalier/trees";
import { NONE } from "../store/derive.ts";
import type { Column } from "../store/kinds.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { ABSENT } from "../store/vocabulary.ts";

/** Something that a node may have. It is read off one column, so a test of it is a test of that column's vocabulary. */
export interface Feature {
  readonly column: Column;
  read(entry: string): string | undefined;
  /** For a feature that is a whole column: the entry that has this value. */
  entryOf?(segment: Segment, value: string): number;
}

const ANCHOR_FORM = "__0__";

const wholeColumn = (column: Column, missing = "_"): Feature => ({
  column,
  read: (entry) => (entry === "" || entry === missing ? undefined : entry),
  entryOf: (segment, value) => (value === missing ? NONE : segment.vocabulary(column).idOf(value)),
});

const FORM: Feature = {
  column: "form",
  read: (entry) => entry || ANCHOR_FORM,
  entryOf: (segment, value) => (value === ANCHOR_FORM ? ABSENT : segment.vocabulary("form").idOf(value)),
};

const WORD_FEATURES = new Map([
  ["form", FORM],
  ...(["lemma", "upos", "xpos"] as const).map((name) => [name, wholeColumn(name)] as const),
]);
const CONSTITUENT_FEATURES = new Map([
  ["form", wholeColumn("form", "")],
  ["label", wholeColumn("upos", "")],
]);
const PLAIN_FEATURES = new Map([["label", wholeColumn("form", "")]]);

function columnFeatures({ kind }: Treebank): ReadonlyMap<string, Feature> {
  return kind === "dependency" ? WORD_FEATURES : kind === "plain" ? PLAIN_FEATURES : CONSTITUENT_FEATURES;
}

const MISC_PREFIX = "__MISC__";

/** A name that occurs in FEATS is read there, and any other in MISC. Grew's prefix `__MISC__` forces the latter. */
export function nodeFeature(bank: Treebank, name: string): Feature {
  const pair = (column: Column, written: string): Feature => {
    const key = written.replace(/(?<=[^_])__([a-z0-9]+)$/, "[$1]");
    return {
      column,
      read: (entry) => featureValue(entry, key) ?? (key === written ? undefined : featureValue(entry, written)),
    };
  };
  if (name.startsWith(MISC_PREFIX)) return pair("misc", name.slice(MISC_PREFIX.length));
  return (
    columnFeatures(bank).get(name) ?? (occurs(bank, pair("feats", name)) ? pair("feats", name) : pair("misc", name))
  );
}

/** A label such as `comp:obl@agent` has the parts `1`, `2` and `deep`. */
const labelPart = (part: number): Feature => ({
  column: "deprel",
  read: (entry) => /^([^:@]+)(?::([^@]*))?(?:@(.*))?$/.exec(entry)?.[part],
});

export const RELATION = wholeColumn("deprel", "");
export const MAIN_RELATION = labelPart(1);

/** An edge is read at its dependent, which has no other head. */
export const EDGE_FEATURES: ReadonlyMap<string, Feature> = new Map([
  ["label", RELATION],
  ["1", MAIN_RELATION],
  ["2", labelPart(2)],
  ["deep", labelPart(3)],
]);

export const NO_FEATURE: Feature = { column: "deprel", read: () => undefined };

/** Says whether some node has the feature; with this value, if one is given. */
export function occurs({ segments }: Treebank, feature: Feature, value?: string): boolean {
  return segments.some((segment) => {
    if (value !== undefined && feature.entryOf) return feature.entryOf(segment, value) !== NONE;
    const vocabulary = segment.vocabulary(feature.column);
    for (let id = 0; id < vocabulary.length; id++) {
      const found = feature.read(vocabulary.at(id));
      if (found !== undefined && (value === undefined || found === value)) return true;
    }
    return false;
  });
}

export function* valuesOf({ segments }: Treebank, feature: Feature): Generator<string> {
  for (const segment of segments) {
    for (const entry of segment.vocabulary(feature.column).values) {
      const value = feature.read(entry);
      if (value !== undefined) yield value;
    }
  }
}

/** The names that a request can test on the nodes of this index. */
export function featureNames(bank: Treebank): Set<string> {
  const names = new Set(columnFeatures(bank).keys());
  for (const entry of bank.segments.flatMap((segment) =>
    segment.vocabulary("feats").values.concat(segment.vocabulary("misc").values),
  )) {
    for (const [name, value] of featurePairs(entry)) if (value) names.add(name.replace(/\[(.*)\]$/, "__$1"));
  }
  return names;
}

/** A function from a row to its value of the feature. */
export function featureReader(segment: Segment, feature: Feature): (row: number) => string | undefined {
  const [ids, vocabulary] = [segment.column(feature.column), segment.vocabulary(feature.column)];
  if (feature.entryOf) return (row) => feature.read(vocabulary.at(ids[row]));
  const values = vocabulary.values.map((entry) => feature.read(entry));
  return (row) => values[ids[row]];
}
