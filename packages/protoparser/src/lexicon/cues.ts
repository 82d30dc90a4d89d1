// Decides which words of each example mean which nodes of its form.
import type { Notation } from "@espalier/lf";
import { type AlignmentPair, isFunctionWord, isNegation } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { bestOf, getOrCreate, memoised, sum } from "../tally.ts";
import { type Expression, mapNodes, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import { align, alignmentPairOf, spellingTest } from "./alignment.ts";
import { Cooccurrences } from "./cooccurrences.ts";

const LEAST_POSTERIOR = 0.4;
const ALREADY_SAID = 0.15;
/** How well a word must predict a symbol to be its cue: normally, as a function word, and if another node has it. */
const CERTAINTY = { own: 0.5, functionWord: 0.9, shared: 0.7 };
/** How many words a cue may lie from its node's anchors: the node's names, and words spelled like its symbol. */
const REACH = 3;

/** Aligns the samples, giving each node its cues (the words that express it) and glue (minor words beside those). */
export function withCues(samples: readonly Sample[], notation: Notation): Sample[] {
  const pairs = samples.map(alignmentPairOf);
  // Duplicates are aligned once. The aligner leaves each pair out of its own counts, and a copy would defeat that.
  const distinct: AlignmentPair[] = [];
  const seen = new Map<string, number>();
  const rows = pairs.map((pair) => getOrCreate(seen, `${pair.words}\t${pair.symbols}`, () => distinct.push(pair) - 1));
  const cooccurrences = new Cooccurrences(distinct, spellingTest(notation));
  const { posteriors } = align(distinct, cooccurrences.isSpelled);
  return samples.map((sample, index) =>
    new Annotation(sample, cooccurrences).of(pairs[index], posteriors[rows[index]]),
  );
}

const isFunctionKey = memoised(isFunctionWord);
const isNegationKey = memoised(isNegation);

/** A node of the form, and the positions of the words that have been assigned to it so far. */
interface Claim {
  readonly site: Site;
  readonly symbol: string;
  /** The positions of words that certainly belong to the node: its names, and words spelled like its symbol. */
  readonly anchors: number[];
  readonly cues: number[];
  readonly glue: number[];
}

class Annotation {
  readonly #words: readonly Word[];
  readonly #claims: readonly Claim[];

  constructor(
    private readonly sample: Sample,
    private readonly cooccurrences: Cooccurrences,
  ) {
    const { words, root } = sample;
    this.#words = words;
    this.#claims = sitesOf(root).flatMap((site) => {
      const anchors = site.node.children.flatMap(({ pointer }) => (pointer ? [words.indexOf(pointer)] : []));
      return isLexical(site.node.rule) ? [{ site, symbol: site.node.rule.head, anchors, cues: [], glue: [] }] : [];
    });
  }

  of({ symbols, positions }: ReturnType<typeof alignmentPairOf>, posterior: Float32Array): Sample {
    const rivals = symbols.map((symbol) => this.#claims.filter((claim) => claim.symbol === symbol));
    for (const claims of rivals) this.#anchor(claims, positions);
    const negations = this.#claims.filter(({ site }) => site.node.rule.role === "not");
    const width = symbols.length + 1;
    const doubtful: [position: number, shares: Float32Array][] = [];
    for (const [row, position] of positions.entries()) {
      const shares = this.#explainAway(posterior.slice(row * width, (row + 1) * width - 1), position, rivals);
      const best = shares.indexOf(Math.max(...shares));
      if (negations.length > 0 && isNegationKey(this.#words[position].key)) {
        this.#nearest(negations, position).cues.push(position);
      } else if (shares[best] >= LEAST_POSTERIOR && !this.cooccurrences.isRare(symbols[best])) {
        this.#give(this.#nearest(rivals[best], position), position);
      } else doubtful.push([position, shares]);
    }
    // Rare symbols are aligned last, since the words of the common ones show where in the utterance to look. A phrase
    // grows outwards, so words that were out of reach are tried again until no more are assigned.
    for (let left = doubtful, before = 0; left.length !== before; ) {
      before = left.length;
      left = left.filter(([position, shares]) => !this.#shareAmongRare(position, shares, rivals));
    }
    for (const claim of this.#claims) this.#tighten(claim);

    const wordsAt = (at: readonly number[]) => at.toSorted((a, b) => a - b).map((position) => this.#words[position]);
    const byNode = new Map<Expression, Claim>(this.#claims.map((claim) => [claim.site.node, claim]));
    const root = mapNodes(this.sample.root, (node, original) => {
      const claim = byNode.get(original);
      return claim
        ? { ...node, cues: wordsAt([...claim.cues, ...this.#borrow(claim)]), glue: wordsAt(claim.glue) }
        : node;
    });
    return { words: this.#words, root };
  }

  /** Anchors one symbol's nodes to the words spelled like it. Several nodes take one such word each, in order. */
  #anchor(claims: readonly Claim[], positions: readonly number[]): void {
    const spelled = positions.filter((position) =>
      this.cooccurrences.isSpelled(this.#words[position].key, claims[0].symbol),
    );
    for (const [index, { anchors }] of claims.entries()) {
      if (claims.length === 1) anchors.push(...spelled.filter((position) => !isFunctionKey(this.#words[position].key)));
      else if (anchors.length === 0 && spelled.length === claims.length) anchors.push(spelled[index]);
    }
  }

  /**
   * Lowers a word's probability for a symbol that another word already spells. In "largest population", "largest" then
   * goes to `argmax`.
   */
  #explainAway(shares: Float32Array, position: number, rivals: readonly (readonly Claim[])[]): Float32Array {
    const isSpelled = (at: number, symbol: string) => this.cooccurrences.isSpelled(this.#words[at].key, symbol);
    const isSaid = ({ symbol, anchors }: Claim) =>
      !isSpelled(position, symbol) && anchors.some((at) => isSpelled(at, symbol));
    const weights = shares.map((share, column) => (rivals[column].every(isSaid) ? share * ALREADY_SAID : share));
    const scale = sum(shares) / sum(weights) || 0;
    return weights.map((weight) => weight * scale);
  }

  /**
   * A word's distance from a node: from its anchors, or else from its parent's cues, or else from those of the nearest
   * subtree that has any.
   */
  #distance(claim: Claim, position: number): number {
    const parent = this.#claims.find(({ site }) => site === claim.site.parent);
    let marks: readonly number[] = claim.anchors.length > 0 ? claim.anchors : (parent?.cues ?? []);
    for (let around: Site | undefined = claim.site; around && marks.length === 0; around = around.parent) {
      const inside = this.#claims.filter((other) => other !== claim && isWithin(other.site, around as Site));
      marks = inside.flatMap(({ anchors, cues }) => [...anchors, ...cues]);
    }
    return marks.length === 0 ? 0 : Math.min(...marks.map((mark) => Math.abs(mark - position)));
  }

  #nearest(claims: readonly Claim[], position: number): Claim {
    if (claims.length === 1) return claims[0];
    const hasWord = ({ cues }: Claim) => cues.some((cue) => this.#words[cue].key === this.#words[position].key);
    return bestOf(claims, (claim) => -this.#distance(claim, position) - (hasWord(claim) ? 100 : 0)) as Claim;
  }

  /** Assigns a word to the rare symbols near it, if it probably belongs to them. Returns whether it did. */
  #shareAmongRare(position: number, shares: Float32Array, rivals: readonly (readonly Claim[])[]): boolean {
    const { cooccurrences } = this;
    const { key } = this.#words[position];
    const rare = [...rivals.keys()].filter((column) => cooccurrences.isRare(rivals[column][0].symbol));
    if (sum(rare.map((column) => shares[column])) < LEAST_POSTERIOR) return false;
    const offers = rare.flatMap((column) => {
      const claim = this.#nearest(rivals[column], position);
      const isSpelled = cooccurrences.isSpelled(key, claim.symbol);
      const gaps = [this.#distance(claim, position), ...claim.cues.map((cue) => 1 + Math.abs(cue - position))];
      if (!isSpelled && (isConstant(claim) || Math.min(...gaps) > REACH)) return [];
      return [{ claim, worth: shares[column] }];
    });
    const most = Math.max(...offers.map(({ worth }) => worth));
    for (const { claim, worth } of offers) {
      if (worth >= most / 2) (isFunctionKey(key) ? claim.glue : claim.cues).push(position);
    }
    return offers.length > 0;
  }

  #give(claim: Claim, position: number): void {
    const { cooccurrences } = this;
    const { key } = this.#words[position];
    const isNear = claim.anchors.length === 0 || this.#distance(claim, position) <= REACH;
    const isCue =
      cooccurrences.isSpelled(key, claim.symbol) ||
      cooccurrences.certainty(key, claim.symbol) >= (isFunctionKey(key) ? CERTAINTY.functionWord : CERTAINTY.own);
    if (isNear) (isCue ? claim.cues : claim.glue).push(position);
  }

  /** Keeps only the run of adjacent cues around a node's best cue, and demotes the rest to glue. Skips rare symbols. */
  #tighten(claim: Claim): void {
    const { cooccurrences } = this;
    const { symbol, cues, glue, anchors } = claim;
    if (cues.length < 2 || cooccurrences.isRare(symbol)) return;
    const sureness = (position: number) => {
      const { key } = this.#words[position];
      const nearness = anchors.length > 0 ? -this.#distance(claim, position) / 100 : 0;
      return cooccurrences.certainty(key, symbol) + (cooccurrences.isSpelled(key, symbol) ? 1 : 0) + nearness;
    };
    let start = bestOf(cues, sureness) as number;
    let end = start;
    while (cues.includes(start - 1)) start--;
    while (cues.includes(end + 1)) end++;
    const isKept = (position: number) => (position >= start && position <= end) || anchors.includes(position);
    glue.push(...cues.filter((position) => !isKept(position)));
    cues.splice(0, cues.length, ...cues.filter(isKept));
  }

  /** Finds words for a node that has no cue, among the cues of its parent, its children or nodes of the same symbol. */
  #borrow(claim: Claim): number[] {
    const { site, symbol, cues } = claim;
    const { cooccurrences } = this;
    if (cues.length > 0 || isConstant(claim) || site.node.children.some(({ pointer }) => pointer)) return [];
    const isKin = (other: Claim) => other.site === site.parent || other.site.parent === site;
    const shared = this.#claims.flatMap((other) =>
      other.cues.filter((position) => {
        const { key } = this.#words[position];
        if (other.symbol === symbol || cooccurrences.isSpelled(key, symbol)) return true;
        return isKin(other) && !isNegationKey(key) && cooccurrences.certainty(key, symbol) >= CERTAINTY.shared;
      }),
    );
    return [...new Set(shared)];
  }
}

const isConstant = ({ site }: Claim) => site.node.rule.role === "constant";

function isWithin(site: Site | undefined, ancestor: Site): boolean {
  return site !== undefined && (site === ancestor || isWithin(site.parent, ancestor));
}
