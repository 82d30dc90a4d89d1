// Decides which words of each example mean which nodes of its form.
import type { Notation } from "@espalier/lf";
import { type AlignmentPair, isFunctionWord, isNegation } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { bestOf, obtain, sum, Table, tally } from "../tally.ts";
import { type Expression, mapNodes, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import { align, alignmentPairOf, type SpellingTest, spellingTest } from "./lexicon.ts";

/** A symbol with so few examples has no statistics to speak of. */
const RARE = 3;
const LEAST_POSTERIOR = 0.35;
const LEAST_TO_OWN = 0.5;
const LEAST_TO_SHARE = 0.7;
/** How far from a node's name or spelled word its other cues may lie. */
const REACH = 3;

/** The samples with their cues and glue. */
export function withCues(samples: readonly Sample[], notation: Notation): Sample[] {
  const pairs = samples.map(alignmentPairOf);
  // A repeated example would vouch for its own alignment.
  const distinct: AlignmentPair[] = [];
  const seen = new Map<string, number>();
  const rows = pairs.map((pair) => obtain(seen, `${pair.words}\t${pair.symbols}`, () => distinct.push(pair) - 1));
  const evidence = new Evidence(distinct, spellingTest(notation));
  const { posteriors } = align(distinct, evidence.isSpelled);
  return samples.map((sample, index) => annotate(sample, pairs[index], posteriors[rows[index]], evidence));
}

class Evidence {
  readonly #together = new Table();
  readonly #words = new Map<string, number>();
  readonly #symbols = new Map<string, number>();
  readonly #pairs: number;

  constructor(
    pairs: readonly AlignmentPair[],
    readonly isSpelled: SpellingTest,
  ) {
    this.#pairs = pairs.length;
    for (const { words, symbols } of pairs) {
      for (const symbol of symbols) tally(this.#symbols, symbol);
      for (const word of new Set(words)) {
        tally(this.#words, word);
        for (const symbol of symbols) this.#together.add(word, symbol);
      }
    }
  }

  isRare(symbol: string): boolean {
    return (this.#symbols.get(symbol) ?? 0) <= RARE;
  }

  /** How surely the word brings the symbol: 0 if no more than chance does, 1 if always. */
  certainty(word: string, symbol: string): number {
    const chance = (this.#symbols.get(symbol) ?? 0) / (this.#pairs + 1);
    return (this.#together.get(word, symbol) / (this.#words.get(word) ?? 1) - chance) / (1 - chance);
  }

  means(word: string, symbol: string): boolean {
    if (this.isSpelled(word, symbol) || isNegation(word)) return true;
    return this.isRare(symbol) ? !isFunctionWord(word) : this.certainty(word, symbol) >= LEAST_TO_OWN;
  }
}

interface Claim {
  readonly site: Site;
  readonly symbol: string;
  /** Positions that surely belong to the node: its names, and words that are spelled like it. */
  readonly anchors: number[];
  readonly cues: Word[];
  readonly glue: Word[];
}

function annotate(
  { words, root }: Sample,
  pair: ReturnType<typeof alignmentPairOf>,
  posterior: Float32Array,
  evidence: Evidence,
): Sample {
  const claims = sitesOf(root)
    .filter(({ node }) => isLexical(node.rule))
    .map((site): Claim => {
      const anchors = site.node.children.flatMap(({ pointer }) => (pointer ? [words.indexOf(pointer)] : []));
      return { site, symbol: site.node.rule.head, anchors, cues: [], glue: [] };
    });
  const claimsOf = (symbol: string) => claims.filter((claim) => claim.symbol === symbol);
  for (const symbol of pair.symbols) {
    const spelled = pair.positions.filter((position) => evidence.isSpelled(words[position].key, symbol));
    const rivals = claimsOf(symbol);
    // The same predicate twice: the first such word is the first node's, unless names say otherwise.
    for (const [index, claim] of rivals.entries()) {
      if (rivals.length === 1) claim.anchors.push(...spelled);
      else if (claim.anchors.length === 0 && spelled.length === rivals.length) claim.anchors.push(spelled[index]);
    }
  }
  const distance = (claim: Claim, position: number) =>
    claim.anchors.length > 0
      ? Math.min(...claim.anchors.map((anchor) => Math.abs(anchor - position)))
      : REACH + claim.cues.length / 2;

  const width = pair.symbols.length + 1;
  for (const [row, position] of pair.positions.entries()) {
    const word = words[position];
    const nearest = pair.symbols.map(
      (symbol) => bestOf(claimsOf(symbol), (claim) => -distance(claim, position)) as Claim,
    );
    const shares = nearest.map((claim, column) => {
      const isNear = !evidence.isRare(claim.symbol) || distance(claim, position) <= REACH;
      return posterior[row * width + column] * (isNear ? 1 : 0.2);
    });
    const total = sum(shares) + posterior[(row + 1) * width - 1];
    for (const [column, claim] of nearest.entries()) {
      if (shares[column] < LEAST_POSTERIOR * total) continue;
      const isCue =
        evidence.means(word.key, claim.symbol) && (claim.anchors.length === 0 || distance(claim, position) <= REACH);
      (isCue ? claim.cues : claim.glue).push(word);
    }
  }

  const borrowed = new Map(claims.map((claim) => [claim.site.node, borrow(claim, claims, evidence)]));
  const byNode = new Map<Expression, Claim>(claims.map((claim) => [claim.site.node, claim]));
  const annotated = mapNodes(root, (node, original) => {
    const claim = byNode.get(original);
    return claim ? { ...node, cues: [...claim.cues, ...(borrowed.get(original) ?? [])], glue: claim.glue } : node;
  });
  return { words, root: annotated };
}

/** A node with no word of its own may share those of a twin, or of its parent or child. */
function borrow({ site, symbol, cues }: Claim, claims: readonly Claim[], evidence: Evidence): Word[] {
  if (cues.length > 0 || site.node.children.some(({ pointer }) => pointer)) return [];
  const isKin = (other: Claim) => other.site === site.parent || other.site.parent === site;
  return claims.flatMap((other) =>
    other.cues.filter(
      ({ key }) =>
        other.symbol === symbol ||
        evidence.isSpelled(key, symbol) ||
        (isKin(other) && evidence.certainty(key, symbol) >= LEAST_TO_SHARE),
    ),
  );
}
