import type { Notation } from "@espalier/lf";
import { piecesOf } from "../lexicon/spelling.ts";
import { sum } from "../tally.ts";
import { type ArgumentTypes, fillerOf } from "../top-down/types.ts";
import type { Corpus, Occurrence } from "./corpus.ts";

/** A known predicate whose examples show how another may be used. */
export interface Sibling {
  readonly symbol: string;
  readonly weight: number;
  /** Whether their names share a word, as `arrival_time` and `departure_time` do. */
  readonly isNamesake: boolean;
  readonly hosts: readonly Occurrence[];
}

const NAMESAKE_WEIGHT = 30;

/** Predicates that stand in the same places as `symbol` with as many arguments, and its namesakes. */
export function siblingsOf(symbol: string, corpus: Corpus, types: ArgumentTypes, notation: Notation): Sibling[] {
  const own = corpus.of(symbol).map(({ site }) => site);
  const [{ kind, role, args }] = own.map(({ node }) => node.rule);
  if (kind !== "node" || args.length === 0) return [];
  const pieces = piecesOf(symbol, notation);
  return corpus.symbols.flatMap((other) => {
    const [{ site: first }] = corpus.of(other);
    if (other === symbol || first.node.rule.kind !== kind || first.node.rule.role !== role) return [];
    const theirs = piecesOf(other, notation);
    const kinship =
      (2 * pieces.filter((piece) => theirs.includes(piece)).length) / (pieces.length + theirs.length) || 0;
    const arities = new Set(own.map(({ node }) => node.rule.args.length));
    const hosts = corpus.of(other).filter(({ site }) => kinship > 0 || arities.has(site.node.rule.args.length));
    const fillers = new Set(hosts.map(({ site }) => fillerOf(site.node.rule)));
    const fit = Math.max(0, ...own.flatMap(({ place }) => [...fillers].map((filler) => types.fit(place, filler))));
    const weight = (fit ** 2 + 0.1 * kinship) * (1 + NAMESAKE_WEIGHT * kinship) * Math.sqrt(hosts.length);
    return weight > 0 ? [{ symbol: other, weight, isNamesake: kinship > 0, hosts }] : [];
  });
}

/** The namesake that has most of the weight, if there is one. */
export function twinAmong(siblings: readonly Sibling[]): string | undefined {
  const total = sum(siblings.map(({ weight }) => weight));
  return siblings.find(({ isNamesake, weight }) => isNamesake && weight > total / 3)?.symbol;
}
