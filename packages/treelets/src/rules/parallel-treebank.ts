import { InputError } from "@espalier/io";
import { KIND_NAMES } from "../store/kinds.ts";
import type { Treebank } from "../store/treebank.ts";

/** The IDs of a source word and a target word that translate each other. */
export type AlignmentLink = readonly [source: number, target: number];

/**
 * Two treebanks that match sentence by sentence, and a line of Pharaoh links, such as `0-0 1-2`, for each pair.
 * If the source is a subcorpus, the target and the links are still those of its whole index.
 */
export class ParallelTreebank {
  readonly source: Treebank<"dependency">;
  readonly target: Treebank<"dependency">;

  /** Checks every line of alignments at once, so that a file for other sentences is refused before it yields rules. */
  constructor(
    source: Treebank,
    target: Treebank,
    private readonly alignments: readonly string[],
    private readonly file?: string,
  ) {
    const other = [source, target].find(({ kind }) => kind !== "dependency");
    if (other)
      throw new InputError(`rules are not supported for ${KIND_NAMES[other.kind]}.`, {
        remedy: "Give two CoNLL-U treebanks.",
      });
    this.source = source as Treebank<"dependency">;
    this.target = target as Treebank<"dependency">;
    const pairs = source.whole.trees;
    if (pairs !== target.trees) {
      const problem = `the source has ${pairs} sentences and the target ${target.trees}.`;
      throw new InputError(problem, { remedy: "Give the same sentences, in the same order, in both." });
    }
    if (alignments.length < pairs || alignments.slice(pairs).some((line) => line.trim() !== "")) {
      const remedy = "Give one line for each pair, an empty one if it has no links.";
      throw new InputError(`there are ${alignments.length} lines for ${pairs} sentence pairs.`, {
        file,
        remedy,
      });
    }
    for (let pair = 0; pair < pairs; pair++) this.links(pair);
  }

  links(pair: number): AlignmentLink[] {
    const excerpt = this.alignments[pair];
    const [sourceLength, targetLength] = [this.source.whole.sizeOf(pair), this.target.sizeOf(pair)];
    const fault = (problem: string, remedy: string) =>
      new InputError(problem, { file: this.file, line: pair + 1, excerpt, remedy });
    return (excerpt.match(/\S+/g) ?? []).map((link) => {
      const places = /^(\d+)-(\d+)$/.exec(link);
      if (!places) throw fault(`"${link}" is not a link.`, 'Write links like "0-0 1-2", with spaces between them.');
      const [source, target] = [Number(places[1]) + 1, Number(places[2]) + 1];
      if (source <= sourceLength && target <= targetLength) return [source, target];
      const problem = `the link ${link} does not fit sentences of ${sourceLength} and ${targetLength} words.`;
      throw fault(problem, "Count words from 0, and put the source first.");
    });
  }
}
