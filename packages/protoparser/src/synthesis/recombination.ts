import { getOrCreate } from "../tally.ts";
import { cuesUnder, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isConjunction, shapeOf, symbolOf } from "../top-down/rule.ts";
import { fillerOf } from "../top-down/types.ts";
import type { AugmentationContext } from "./context.ts";
import type { Occurrence } from "./corpus.ts";
import { isConjunct } from "./phrases.ts";
import { pickWeighted } from "./weighted.ts";

/** The cumulative probabilities of the kinds of edit. The remainder, up to 1, is for adding a conjunct. */
const EDITS = { negate: 0.05, remove: 0.22, vary: 0.5, replace: 0.7 };

const CHANCE = {
  /** The chance that the subtree to insert comes from a taught example. */
  taughtDonor: 0.25,
  /** The chance that a transplant moves the parent subtree instead, at each level up. */
  widen: 0.4,
  /**
   * The chance that a predicate is reworded and not swapped. `named` is that of then wording a rare one by its name.
   */
  reword: 0.3,
  named: 0.5,
};

/**
 * The sampling weight of a position whose type merely fits a subtree, against 1 for a position that it always fills.
 */
const MERE_FIT = 0.01;

const conjunctionAt = (site: Site) => (isConjunct(site) ? (site.parent as Site) : site);

/** Makes examples by moving phrases and their subtrees from one to another. */
export class Recombination {
  readonly #peers = new Map<string, string[]>();

  constructor(
    private readonly context: AugmentationContext,
    private readonly taught: readonly Occurrence[],
  ) {}

  /** Moves a subtree that holds the symbol into another example. */
  transplant(sample: Sample, symbol: string): Sample | undefined {
    const { corpus, editor, plausibility, random } = this.context;
    let site = random.pick(sitesOf(sample.root).filter(({ node }) => symbolOf(node.rule) === symbol));
    while (site.parent && (cuesUnder(site.node).length === 0 || random.next() < CHANCE.widen)) site = site.parent;
    const host = random.pick(corpus.samples);
    const filler = fillerOf(site.node.rule);
    const weightOf = ({ place }: Site) =>
      plausibility.types.share(place, filler) + MERE_FIT * plausibility.types.fit(place, filler);
    const target = pickWeighted(sitesOf(host.root), weightOf, random);
    if (!target) return undefined;
    const donor = { sample, site };
    const made = corpus.isModifier(site)
      ? editor.add(host, conjunctionAt(target), donor)
      : this.#replace(host, target, donor);
    return this.context.accept(made, [host, sample]);
  }

  /** Applies one random edit at a random node. Returns undefined if it fails, or if the result is rejected. */
  edit(sample: Sample): Sample | undefined {
    return this.context.accept(this.#editAt(sample, this.context.random.pick(sitesOf(sample.root))), [sample]);
  }

  #editAt(sample: Sample, site: Site): Sample | undefined {
    const { corpus, editor, random } = this.context;
    const choice = random.next();
    if (choice < EDITS.negate) return editor.negate(sample, site);
    if (choice < EDITS.remove) return editor.remove(sample, site);
    if (choice < EDITS.vary) return this.#vary(sample, site);
    const donors = this.taught.length > 0 && random.next() < CHANCE.taughtDonor ? this.taught : corpus.at(site.place);
    if (donors.length === 0) return undefined;
    const donor = random.pick(donors);
    return choice < EDITS.replace ? this.#replace(sample, site, donor) : editor.add(sample, conjunctionAt(site), donor);
  }

  /** Replaces a subtree only with one of its kind: a head noun, a modifier, or a whole question of the same shape. */
  #replace(sample: Sample, site: Site, donor: Occurrence): Sample | undefined {
    const { corpus, editor } = this.context;
    if (corpus.isModifier(site) !== corpus.isModifier(donor.site)) return undefined;
    if (isConjunct(site) && isConjunction(donor.site.node.rule)) return undefined;
    if (!site.parent && shapeOf(site.node.rule) !== shapeOf(donor.site.node.rule)) return undefined;
    return editor.replace(sample, site, donor);
  }

  /** Rewords a predicate, or swaps it for another that occurs in the same position, such as `>` for `<`. */
  #vary(sample: Sample, site: Site): Sample | undefined {
    const { corpus, editor, wordings, random } = this.context;
    const { rule, cues } = site.node;
    if (rule.kind !== "node" || rule.args.length === 0 || cues.length === 0) return undefined;
    const peers = this.#peersAt(site);
    const head = peers.length === 0 || random.next() < CHANCE.reword ? rule.head : random.pick(peers);
    const isNamed = head === rule.head && corpus.isRare(head) && random.next() < CHANCE.named;
    const wording = isNamed ? wordings.named(head) : wordings.seen(head);
    return wording.length > 0 ? editor.rename(sample, [site.node], head, wording) : undefined;
  }

  /** The predicates that stand in this place with the same shape. */
  #peersAt(site: Site): string[] {
    const { corpus } = this.context;
    const [shape, isModifier] = [shapeOf(site.node.rule), corpus.isModifier(site)];
    const isPeer = ({ site: other }: Occurrence) =>
      other.node.rule.kind === "node" && shapeOf(other.node.rule) === shape && corpus.isModifier(other) === isModifier;
    return getOrCreate(this.#peers, `${site.place}\t${shape}\t${isModifier}`, () => {
      const peers = corpus.at(site.place).filter(isPeer);
      return [...new Set(peers.map((peer) => peer.site.node.rule.head))];
    });
  }
}
