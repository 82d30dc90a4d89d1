import { argmaxRows, type Network, simd } from "@espalier/tensor";
import type { Word } from "@espalier/trees";
import { Lemmatiser } from "./lemmatiser.ts";
import type { SyntaxModel } from "./model.ts";
import { TreeNetwork } from "./network/tree-network.ts";
import type { Vocabulary } from "./network/vocabulary.ts";
import { bestTree } from "./spanning-tree.ts";

/** A word before it is parsed. */
export type BareWord = Pick<Word, "form" | "misc">;

/**
 * The most words that are parsed as one tree. A longer sentence is parsed in pieces, whose roots are attached to the
 * first root. Only input that is already split into sentences can be so long.
 */
export const MAX_TREE_WORDS = 400;

/**
 * The target size of a batch: enough words to fill the kernels' tiles and to reuse the work on repeated words, and few
 * enough to stay in the cache.
 */
const BATCH_WORDS = 1024;

interface Piece {
  readonly words: readonly BareWord[];
  /** The number of words before this piece in its sentence. */
  readonly offset: number;
  /** The parsed words of the whole sentence, which each of its pieces writes into. */
  readonly output: Word[];
}

/** Gives words their lemmas, tags, heads and relations. */
export class Annotator {
  readonly #layers: TreeNetwork;
  readonly #network: Network;
  readonly #lemmatiser: Lemmatiser;

  constructor(
    model: SyntaxModel,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#layers = new TreeNetwork(model.network, vocabulary);
    this.#network = simd.load(model.treeWeights);
    this.#lemmatiser = new Lemmatiser(model.lemmatiser, (word) => vocabulary.hasVector(word));
  }

  annotate(sentences: readonly (readonly BareWord[])[]): Word[][] {
    const pieces: Piece[] = [];
    const results = sentences.map((words) => {
      const output = new Array<Word>(words.length);
      for (let offset = 0; offset < words.length; offset += MAX_TREE_WORDS) {
        pieces.push({ words: words.slice(offset, offset + MAX_TREE_WORDS), offset, output });
      }
      return output;
    });
    // Batches of similar lengths need little padding. The sort is stable, so a sentence's first piece is parsed first.
    pieces.sort((a, b) => b.words.length - a.words.length);
    for (let start = 0, end = 0; start < pieces.length; start = end) {
      for (let size = 0; end < pieces.length && size < BATCH_WORDS; end++) size += pieces[end].words.length;
      this.#annotateBatch(pieces.slice(start, end));
    }
    return results;
  }

  #annotateBatch(pieces: readonly Piece[]): void {
    const { tags, heads, relations } = this.#predict(pieces.map(({ words }) => words.map(({ form }) => form)));
    const labels = this.#layers.data;
    let row = 0;
    pieces.forEach(({ words, offset, output }, piece) => {
      words.forEach(({ form, misc }, at) => {
        const tag = labels.tags[tags[row]];
        const isTop = heads[piece][at] === 0;
        const root = isTop && offset > 0 ? output.findIndex((word) => word.head === 0) + 1 : 0;
        output[offset + at] = {
          id: offset + at + 1,
          form,
          lemma: this.#lemmatiser.lemmatise(form, tag),
          upos: tag.upos,
          xpos: tag.xpos,
          feats: tag.feats,
          head: isTop ? root : offset + heads[piece][at],
          deprel: isTop ? (root === 0 ? "root" : "parataxis") : labels.relations[relations[row]],
          deps: "_",
          misc,
        };
        row++;
      });
    });
  }

  #predict(sentences: readonly (readonly string[])[]) {
    const batch = this.vocabulary.batchOf(sentences);
    return this.#network.infer((g, p) => {
      const states = this.#layers.encode(g, p, batch);
      const { data, cols } = g.read(this.#layers.headScores(g, p, states, batch.lengths));
      let end = 0;
      const heads = batch.lengths.map((length) => {
        const start = end;
        end += length;
        return bestTree(length, (dependent, head) => data[(start + dependent) * cols + head]);
      });
      return {
        heads,
        tags: argmaxRows(g.read(this.#layers.tagScores(g, p, states))),
        relations: argmaxRows(g.read(this.#layers.relationScores(g, p, states, heads))),
      };
    });
  }
}
