import { type DcsNode, type DcsVectors, dcsNodes, dot } from "@espalier/dcs";
import type { Anaphor } from "../discourse/discourse.ts";
import type { Parse } from "../discourse/parse.ts";
import type { Phrase } from "../discourse/phrases.ts";

/** How well the candidate's noun fits the pronoun's slot, and how well what was said of the candidate does. */
export const FIT_SCORES = 2;

const TARGET_DEPTH = 1;
const CONTEXT_DEPTH = 1;
/** Brings the scores, which are cosines, to about unit variance. */
const SCALE = 8;

/** The DCS scores of one document's candidates. */
export class Fit {
  readonly #nodes = new Map<Parse, (DcsNode | undefined)[]>();
  readonly #contexts = new Map<DcsNode, Float32Array>();

  constructor(readonly vectors: DcsVectors) {}

  /** Each score is centred on the candidates that have it, so that it reorders them and does nothing else. */
  score({ referent, candidates }: Anaphor, into: Float32Array): void {
    const node = this.#nodeOf(referent.phrase);
    if (!node?.edges.length) return;
    const slot = this.vectors.slot(node, { depth: TARGET_DEPTH });
    const columns = [
      candidates.map(({ noun }) => noun && this.#wordOf(noun.phrase)),
      candidates.map(({ phrase }) => this.#contextOf(phrase, node)),
    ];
    columns.forEach((fillers, column) => {
      const scores = fillers.map((filler) => filler && dot(slot, filler));
      const known = scores.filter((score) => score !== undefined);
      const mean = known.reduce((sum, score) => sum + score, 0) / known.length;
      scores.forEach((score, row) => {
        if (score !== undefined) into[row * FIT_SCORES + column] = SCALE * (score - mean);
      });
    });
  }

  #nodeOf({ parse, head }: Phrase): DcsNode | undefined {
    const nodes = this.#nodes.get(parse) ?? dcsNodes(parse.sentence);
    this.#nodes.set(parse, nodes);
    return nodes[head.id];
  }

  /** That the corpus had a John says nothing of this one, so a person's name stands for "person". */
  #wordOf(noun: Phrase): Float32Array | undefined {
    const word = noun.kind === "name" && noun.meaning.person >= 50 ? "person/NOUN" : this.#nodeOf(noun)?.word;
    return word !== undefined && this.vectors.rank(word) !== undefined ? this.vectors.wordAnswer(word) : undefined;
  }

  #contextOf(phrase: Phrase, slot: DcsNode): Float32Array | undefined {
    const node = this.#nodeOf(phrase);
    // A word that the candidate shares with the slot is no earlier knowledge of it.
    if (!node?.edges.length || node.edges.some((edge) => slot.edges.some((own) => own.node === edge.node))) return;
    const context = this.#contexts.get(node) ?? this.vectors.context(node, { depth: CONTEXT_DEPTH });
    this.#contexts.set(node, context);
    return context;
  }
}
