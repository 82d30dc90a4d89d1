import type { Notation } from "@espalier/lf";
import { piecesOf } from "../lexicon/spelling.ts";
import { sum } from "../tally.ts";
import type { Site } from "../top-down/expression.ts";
import { shapeOf } from "../top-down/rule.ts";
import { type ArgumentTypes, fillerOf } from "../top-down/types.ts";
import type { Corpus, Occurrence } from "./corpus.ts";

/** A known predicate that resembles a new one, so that its examples show how the new one may be used. */
export interface Sibling {
  readonly symbol: string;
  readonly weight: number;
  /** Whether their names share a word, as `arrival_time` and `departure_time` do. */
  readonly isNamesake: boolean;
  readonly hosts: readonly Occurrence[];
}

const NAMESAKE_WEIGHT = 30;
const LOOKALIKE = 0.1;
/** A sibling with less than this share of the best one's weight is left out. */
const LEAST_SHARE = 0.12;

/** Finds the known predicates that resemble `symbol`: those used in the same way, or that share a word of its name. */
export function siblingsOf(symbol: string, corpus: Corpus, types: ArgumentTypes, notation: Notation): Sibling[] {
  const own = corpus.of(symbol).map(({ site }) => site);
  const [{ kind, role, args }] = own.map(({ node }) => node.rule);
  if (kind !== "node" || args.length === 0) return [];
  const pieces = piecesOf(symbol, notation);
  const ownArguments = new Set(own.map(argumentsOf));
  const isUsedAlike = (site: Site) =>
    own.some(
      (mine) =>
        corpus.isModifier(mine) === corpus.isModifier(site) &&
        (shapeOf(mine.node.rule) === shapeOf(site.node.rule) ||
          (mine.node.rule.args.length === 1 && site.node.rule.args.length === 1)),
    );

  const siblings = corpus.symbols.flatMap((other) => {
    const { rule } = corpus.of(other)[0].site.node;
    if (corpus.isRare(other) || rule.kind !== kind || rule.role !== role) return [];
    const theirs = piecesOf(other, notation);
    const kinship =
      (2 * pieces.filter((piece) => theirs.includes(piece)).length) / (pieces.length + theirs.length) || 0;
    // The last word of a compound says what kind of thing it is, and so what arguments it takes.
    const isSameKind = kinship > 0 && pieces.at(-1) === theirs.at(-1);
    // A predicate that has taken the same arguments shows which other arguments, and in which order, will also do.
    const isParallel = args.length > 1 && corpus.of(other).some(({ site }) => ownArguments.has(argumentsOf(site)));
    const isHost = ({ site }: Occurrence) =>
      isSameKind ||
      isUsedAlike(site) ||
      (isParallel && site.node.rule.args.length === args.length) ||
      (kinship > 0 && site.node.children.length === 0);
    const hosts = corpus.of(other).filter(isHost);
    const fillers = new Set(hosts.map(({ site }) => fillerOf(site.node.rule)));
    const fit = Math.max(0, ...own.flatMap(({ place }) => [...fillers].map((filler) => types.fit(place, filler))));
    // Where the parent is new too, no types are known, so only the parent's shape and the argument's index are
    // compared.
    const lookalike = hosts.some(({ site }) => own.some((mine) => outlineOf(mine) === outlineOf(site))) ? LOOKALIKE : 0;
    const weight =
      (Math.max(fit, lookalike) ** 2 + 0.1 * kinship) *
      (1 + NAMESAKE_WEIGHT * kinship * (isSameKind ? 1 : 0.5)) *
      Math.sqrt(hosts.length);
    return weight > 0 ? [{ symbol: other, weight, isNamesake: kinship > 0, hosts }] : [];
  });
  const best = Math.max(...siblings.map(({ weight }) => weight));
  return siblings.filter(({ weight }) => weight >= LEAST_SHARE * best);
}

function argumentsOf({ node }: Site): string {
  return `${shapeOf(node.rule)} ${node.children.map(({ rule }) => fillerOf(rule))}`;
}

function outlineOf({ node, parent }: Site): string {
  return parent ? `${shapeOf(parent.node.rule)} ${parent.node.children.indexOf(node)}` : "";
}

/**
 * The sibling that is most easily confused with the symbol, if one shares a word of its name and has over a third of
 * the weight.
 */
export function twinAmong(siblings: readonly Sibling[]): string | undefined {
  const total = sum(siblings.map(({ weight }) => weight));
  return siblings.find(({ isNamesake, weight }) => isNamesake && weight > total / 3)?.symbol;
}
