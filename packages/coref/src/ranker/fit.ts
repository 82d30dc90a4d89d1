import { type DcsEdge, type DcsNode, type DcsVectors, dcsNodes, dot } from "@espalier/dcs";
import type { Anaphor } from "../discourse/discourse.ts";
import type { Phrase } from "../discourse/phrases.ts";

/** How well the candidate's noun fits the pronoun's slot, and how well what was said of the candidate does. */
export const FIT_SCORES = 2;

const TARGET_DEPTH = 1;
const CONTEXT_DEPTH = 1;
/** Brings the scores, which are cosines, to about unit variance. */
const SCALE = 8;

/** The DCS scores of one document's candidates. */
export class Fit {
  readonly #nodes: (DcsNode | undefined)[][] = [];
  /** A phrase is a candidate for many pronouns. Null stands for having no vector. */
  readonly #words = new Map<Phrase, Float32Array | null>();
  readonly #contexts = new Map<DcsNode, Float32Array>();

  constructor(readonly vectors: DcsVectors) {}

  /** Each score is centred on the candidates that have it, so that it reorders them and does nothing else. */
  score({ referent, candidates }: Anaphor, into: Float32Array): void {
    const node = this.#nodeOf(referent.phrase);
    if (!node?.edges.length) return;
    const slot = this.vectors.slot(node, { depth: TARGET_DEPTH });
    const columns = [
      candidates.map(({ noun }) => (noun ? this.#wordOf(noun.phrase) : null)),
      candidates.map(({ phrase }) => this.#contextOf(phrase, referent.phrase, node)),
    ];
    columns.forEach((fillers, column) => {
      const scores = fillers.map((filler) => (filler ? dot(slot, filler) : 0));
      const mean = scores.reduce((sum, score) => sum + score, 0) / fillers.filter(Boolean).length;
      for (let row = 0; row < scores.length; row++) {
        if (fillers[row]) into[row * FIT_SCORES + column] = SCALE * (scores[row] - mean);
      }
    });
  }

  #nodeOf({ parse, head }: Phrase): DcsNode | undefined {
    this.#nodes[parse.index] ??= dcsNodes(parse.sentence);
    return this.#nodes[parse.index][head.id];
  }

  /** That the corpus had a John says nothing of this one, so a person's name stands for "person". */
  #wordOf(noun: Phrase): Float32Array | null {
    let vector = this.#words.get(noun);
    if (vector === undefined) {
      const word = noun.kind === "name" && noun.meaning.person >= 50 ? "person/NOUN" : this.#nodeOf(noun)?.word;
      vector = word !== undefined && this.vectors.rank(word) !== undefined ? this.vectors.wordAnswer(word) : null;
      this.#words.set(noun, vector);
    }
    return vector;
  }

  #contextOf(phrase: Phrase, pronoun: Phrase, slot: DcsNode): Float32Array | null {
    const node = this.#nodeOf(phrase);
    if (!node?.edges.length) return null;
    // A word that the candidate shares with the slot is no earlier knowledge of it.
    const isShared = ({ node: word }: DcsEdge) => slot.edges.some((edge) => edge.node === word);
    if (phrase.parse === pronoun.parse && node.edges.some(isShared)) return null;
    let context = this.#contexts.get(node);
    if (!context) {
      context = this.vectors.context(node, { depth: CONTEXT_DEPTH });
      this.#contexts.set(node, context);
    }
    return context;
  }
}
