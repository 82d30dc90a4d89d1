import { featurePairs, featureValue } from "@espalier/trees";
import type { AnyColumn, Column } from "../store/kinds.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { ABSENT, canonical } from "../store/vocabulary.ts";

/** A node's feature, such as `lemma` or `Number`. It is read from one column, and tested once for each value. */
export interface Feature {
  readonly column: AnyColumn;
  /** Extracts the feature's value, in Unicode NFC, from an entry of its column. */
  read(entry: string): string | undefined;
  /** The vocabulary IDs of the entries with this value. Only a feature that is a whole column has this method. */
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

/** Grew's `__RAW_MISC__`: the whole MISC column, defined only where it is not a list of `name=value` pairs. */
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

/** Resolves a feature's name to its own column, else FEATS if it occurs there, else MISC. `__MISC__` forces MISC. */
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

/** Splits an edge label such as `E:comp:obl$sem@agent/m` into parts. All but `main` (Grew's `1`) are optional. */
const LABEL =
  /^(?<enhanced>E:)?(?<main>[^:$@/]+)(?::(?<subtype>[^$@/]*))?(?:\$(?<subsem>[^@/]*))?(?:@(?<deep>[^/]*))?(?:\/(?<type>.*))?$/s;

export const LABEL_PARTS = ["label", "1", "2", "subsem", "deep", "type", "enhanced"];

function labelPart(label: string, name: string): string | undefined {
  // A label with non-standard features is written as a list of pairs, such as `1=comp,Syl=2`.
  if (label.includes("=")) return featureValue(label.replaceAll(",", "|"), name);
  const parts = LABEL.exec(label)?.groups;
  if (name === "enhanced") return parts?.enhanced && "yes";
  return LABEL_PARTS.includes(name) ? parts?.[name === "1" ? "main" : name === "2" ? "subtype" : name] : undefined;
}

/** A feature of an edge. In a tree it is read at the dependent's `deprel`, and in a graph at the edge's own row. */
export function labelFeature(column: "deprel" | "edge", name: string): Feature {
  return name === "label" ? wholeColumn(column, "") : { column, read: (entry) => labelPart(canonical(entry), name) };
}

/** Whether any node has the feature. If `value` is given, the feature must have that value. */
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

/** The feature names that a request can test on the nodes of this index. */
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
  // Cache each entry's value. Reusing the same string also means that a `Map` hashes it only once.
  const values = new Array<string | undefined | null>(vocabulary.length).fill(null);
  return (row) => {
    const id = ids[row];
    if (values[id] === null) values[id] = feature.read(vocabulary.at(id));
    return values[id] as string | undefined;
  };
}

/** Converts a value to a number, or to NaN if it is not a finite number. */
export function numberOf(value: string | number | undefined): number {
  const number = value === "" ? Number.NaN : Number(value);
  return Number.isFinite(number) ? number : Number.NaN;
}
