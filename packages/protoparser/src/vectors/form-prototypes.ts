import { type Network, rowOf, simd, zeros } from "@espalier/tensor";
import { meanOf } from "./sums.ts";
import { centred, type PrototypeSpace } from "./whitening.ts";

/** The usual cosine of two sentences with one form. */
const LIKENESS = 0.4;
/** A taught form's prototype is scaled up to score as if it had been built from this many examples. */
const USUAL_EXAMPLES = 10;

/**
 * The expected cosine between the mean of `count` sentences of a form and its true mean (the Spearman-Brown formula).
 */
const reliabilityOf = (count: number) => Math.sqrt((count * LIKENESS) / (1 + (count - 1) * LIKENESS));

/** A prototype for each form: the whitened mean vector of the sentences that have that form. */
export class FormPrototypes {
  readonly #network: Network<"prototypes" | "whitening">;

  constructor(
    groups: readonly { readonly sentences: readonly Float32Array[]; readonly isTaught: boolean }[],
    private readonly frame: PrototypeSpace,
  ) {
    const { centre, whitening } = frame;
    const means = zeros(groups.length, centre.cols);
    for (const [row, { sentences }] of groups.entries()) rowOf(means, row).set(centred(frame, meanOf(sentences)));
    // Scale up a taught form's prototype: it has few examples because it is new, and not because it is rare.
    const allowances = groups.map(({ sentences, isTaught }) =>
      isTaught ? reliabilityOf(USUAL_EXAMPLES) / reliabilityOf(Math.min(sentences.length, USUAL_EXAMPLES)) : 1,
    );
    const prototypes = simd.load({ means, whitening }).infer((g, p) => {
      const directions = g.unitRows(g.linear(p.means, p.whitening));
      return g.read(g.mul(directions, g.constant(groups.length, 1, allowances)));
    });
    this.#network = simd.load({ prototypes, whitening });
  }

  /** By how much a sentence's cosine with each prototype exceeds its best with any other. */
  leadsOf(sentence: Float32Array): Float32Array {
    const { data: cosines } = this.#network.infer((g, p) => {
      const whitened = g.unitRows(g.linear(g.constant(1, sentence.length, centred(this.frame, sentence)), p.whitening));
      return g.read(g.linear(whitened, p.prototypes));
    });
    const [first, second = 0] = cosines.toSorted().reverse();
    return cosines.map((cosine) => cosine - (cosine === first ? second : first));
  }
}
