// Decides which words of each example mean which nodes of its form.
import type { Notation } from "@espalier/lf";
import { type AlignmentPair, isFunctionWord, isNegation } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { bestOf, memoised, obtain, sum } from "../tally.ts";
import { type Expression, mapNodes, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import { Evidence } from "./evidence.ts";
import { align, alignmentPairOf, spellingTest } from "./lexicon.ts";

const LEAST_POSTERIOR = 0.4;
/** How certainly a word must bring a symbol to be its cue: in general, as a function word, and shared with another. */
const CERTAINTY = { own: 0.5, functionWord: 0.9, shared: 0.7 };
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
  return samples.map((sample, index) => new Annotation(sample, evidence).of(pairs[index], posteriors[rows[index]]));
}

const isFunctionKey = memoised(isFunctionWord);
const isNegationKey = memoised(isNegation);

/** A node, and the positions of the words that it has so far. */
interface Claim {
  readonly site: Site;
  readonly symbol: string;
  /** Those that are surely its own: its names, and words that are spelled like it. */
  readonly anchors: number[];
  readonly cues: number[];
  readonly glue: number[];
}

class Annotation {
  readonly #words: readonly Word[];
  readonly #claims: readonly Claim[];

  constructor(
    private readonly sample: Sample,
    private readonly evidence: Evidence,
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
      const shares = posterior.subarray(row * width, (row + 1) * width - 1);
      const best = shares.indexOf(Math.max(...shares));
      if (negations.length > 0 && isNegationKey(this.#words[position].key)) {
        this.#nearest(negations, position).cues.push(position);
      } else if (shares[best] >= LEAST_POSTERIOR && !this.evidence.isRare(symbols[best])) {
        this.#give(this.#nearest(rivals[best], position), position);
      } else doubtful.push([position, shares]);
    }
    // What the common symbols have taken shows where in the utterance the rare ones are.
    for (const [position, shares] of doubtful) this.#shareAmongRare(position, shares, rivals);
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

  /** Anchors the nodes of one symbol on the words that are spelled like it. Twins take such words in order. */
  #anchor(claims: readonly Claim[], positions: readonly number[]): void {
    const spelled = positions.filter((position) =>
      this.evidence.isSpelled(this.#words[position].key, claims[0].symbol),
    );
    for (const [index, { anchors }] of claims.entries()) {
      if (claims.length === 1) anchors.push(...spelled.filter((position) => !isFunctionKey(this.#words[position].key)));
      else if (anchors.length === 0 && spelled.length === claims.length) anchors.push(spelled[index]);
    }
  }

  /** From the node's anchors or, if it has none, from its parent's cues, or those of the smallest subtree around it. */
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

  #shareAmongRare(position: number, shares: Float32Array, rivals: readonly (readonly Claim[])[]): void {
    const { evidence } = this;
    const offers = rivals.flatMap((claims, column) => {
      const [{ symbol, site }] = claims;
      const isConstant = site.node.rule.args.length === 0 && site.node.rule.kind === "node";
      if (!evidence.isRare(symbol) || (isConstant && !evidence.isSpelled(this.#words[position].key, symbol))) return [];
      const claim = this.#nearest(claims, position);
      return [
        { claim, share: shares[column], worth: shares[column] / Math.max(REACH, this.#distance(claim, position)) ** 2 },
      ];
    });
    if (sum(offers.map(({ share }) => share)) < LEAST_POSTERIOR) return;
    const most = Math.max(...offers.map(({ worth }) => worth));
    for (const { claim, worth } of offers) if (worth >= most / 2) this.#give(claim, position);
  }

  #give(claim: Claim, position: number): void {
    const { evidence } = this;
    const { key } = this.#words[position];
    const isNear =
      (claim.anchors.length === 0 && !evidence.isRare(claim.symbol)) || this.#distance(claim, position) <= REACH;
    const isCue = isFunctionKey(key)
      ? !evidence.isRare(claim.symbol) &&
        (evidence.isSpelled(key, claim.symbol) || evidence.certainty(key, claim.symbol) >= CERTAINTY.functionWord)
      : evidence.isRare(claim.symbol) ||
        evidence.isSpelled(key, claim.symbol) ||
        evidence.certainty(key, claim.symbol) >= CERTAINTY.own;
    if (isNear) (isCue ? claim.cues : claim.glue).push(position);
  }

  /** Of a common symbol's cues, those that stand apart from the surest one are only glue. */
  #tighten(claim: Claim): void {
    const { evidence } = this;
    const { symbol, cues, glue, anchors } = claim;
    if (cues.length < 2 || evidence.isRare(symbol)) return;
    const sureness = (position: number) => {
      const { key } = this.#words[position];
      const nearness = anchors.length > 0 ? -this.#distance(claim, position) / 100 : 0;
      return evidence.certainty(key, symbol) + (evidence.isSpelled(key, symbol) ? 1 : 0) + nearness;
    };
    let start = bestOf(cues, sureness) as number;
    let end = start;
    while (cues.includes(start - 1)) start--;
    while (cues.includes(end + 1)) end++;
    const isKept = (position: number) => (position >= start && position <= end) || anchors.includes(position);
    glue.push(...cues.filter((position) => !isKept(position)));
    cues.splice(0, cues.length, ...cues.filter(isKept));
  }

  /** A node with no word of its own may share those of a twin, or of its parent or child. */
  #borrow({ site, symbol, cues }: Claim): number[] {
    const { evidence } = this;
    if (cues.length > 0 || site.node.children.some(({ pointer }) => pointer)) return [];
    const isKin = (other: Claim) => other.site === site.parent || other.site.parent === site;
    const shared = this.#claims.flatMap((other) =>
      other.cues.filter((position) => {
        const { key } = this.#words[position];
        if (other.symbol === symbol || evidence.isSpelled(key, symbol)) return true;
        return isKin(other) && evidence.certainty(key, symbol) >= CERTAINTY.shared;
      }),
    );
    return [...new Set(shared)];
  }
}

function isWithin(site: Site | undefined, ancestor: Site): boolean {
  return site !== undefined && (site === ancestor || isWithin(site.parent, ancestor));
}
