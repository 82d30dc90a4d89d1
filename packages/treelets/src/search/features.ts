import { featurePairs, featureValue } from "@espalier/trees";
import type { AnyColumn, Column } from "../store/kinds.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { ABSENT, canonical } from "../store/vocabulary.ts";

/** A node's feature, such as `lemma` or `Number`. It is read from one column, and tested once for each value. */
export interface Feature {
  readonly column: AnyColumn;
  /** The feature's value, in Unicode NFC, given the column's. */
  read(entry: string): string | undefined;
  /** For a feature that is a whole column: the entries that have this value. */
  entriesOf?(segment: Segment, value: string): number[];
}

const ANCHOR_FORM = "__0__";

const wholeColumn = (column: AnyColumn, missing = "_"): Feature => ({
  column,
  read: (entry) => (entry === "" || entry === missing ? undefined : canonical(entry)),
  entriesOf: (segment, value) =>
    value === missing || value === "" ? [] : segment.vocabulary(column).spellingsOf(value),
});

const FORM: Feature = {
  column: "form",
  read: (entry) => canonical(entry) || ANCHOR_FORM,
  entriesOf: (segment, value) => (value === ANCHOR_FORM ? [ABSENT] : segment.vocabulary("form").spellingsOf(value)),
};

/** All of MISC, where it is not a list of pairs. */
const RAW_MISC: Feature = {
  column: "misc",
  read: (entry) => (entry !== "" && featurePairs(entry).some(([, value]) => !value) ? canonical(entry) : undefined),
};

const WORD_FEATURES = new Map([
  ["form", FORM],
  ...(["lemma", "upos", "xpos"] as const).map((name) => [name, wholeColumn(name)] as const),
  ...(["textform", "wordform"] as const).map((name) => [name, wholeColumn(name, "")] as const),
  ["__RAW_MISC__", RAW_MISC],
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
      read(entry) {
        const value = featureValue(entry, key) ?? (key === written ? undefined : featureValue(entry, written));
        return value && canonical(value);
      },
    };
  };
  if (name.startsWith(MISC_PREFIX)) return pair("misc", name.slice(MISC_PREFIX.length));
  return (
    columnFeatures(bank).get(name) ?? (occurs(bank, pair("feats", name)) ? pair("feats", name) : pair("misc", name))
  );
}

/** The parts of a label such as `E:comp:obl$sem@agent/m`. Each but `1` may be left out. */
const LABEL =
  /^(?<enhanced>E:)?(?<main>[^:$@/]+)(?::(?<subtype>[^$@/]*))?(?:\$(?<subsem>[^@/]*))?(?:@(?<deep>[^/]*))?(?:\/(?<type>.*))?$/s;

export const LABEL_PARTS = ["label", "1", "2", "subsem", "deep", "type", "enhanced"];

function labelPart(label: string, name: string): string | undefined {
  // A label with other features lists them all: `1=comp,Syl=2`.
  if (label.includes("=")) return featureValue(label.replaceAll(",", "|"), name);
  const parts = LABEL.exec(label)?.groups;
  if (name === "enhanced") return parts?.enhanced && "yes";
  return LABEL_PARTS.includes(name) ? parts?.[name === "1" ? "main" : name === "2" ? "subtype" : name] : undefined;
}

/** A feature of an edge. In a tree it is read at the dependent's `deprel`, and in a graph at the edge's own row. */
export function labelFeature(column: "deprel" | "edge", name: string): Feature {
  return name === "label" ? wholeColumn(column, "") : { column, read: (entry) => labelPart(canonical(entry), name) };
}

/** Says whether some node has the feature; with this value, if one is given. */
export function occurs({ segments }: Treebank, feature: Feature, value?: string): boolean {
  return segments.some((segment) => {
    if (value !== undefined && feature.entriesOf) return feature.entriesOf(segment, value).length > 0;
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
  // Each entry is read once, so a `Map` of these values hashes each only once too.
  const values = new Array<string | undefined | null>(vocabulary.length).fill(null);
  return (row) => {
    const id = ids[row];
    if (values[id] === null) values[id] = feature.read(vocabulary.at(id));
    return values[id] as string | undefined;
  };
}

/** NaN, for a value that is not a finite number. */
export function numberOf(value: string | number | undefined): number {
  const number = value === "" ? Number.NaN : Number(value);
  return Number.isFinite(number) ? number : Number.NaN;
}
