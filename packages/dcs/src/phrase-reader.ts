import { InputError } from "@espalier/io";
import type { Sentence } from "@espalier/trees";
import { type DcsNode, dcsNodes, phrase } from "./tree.ts";
import type { DcsVectors } from "./vectors.ts";
import { WORD_CLASSES } from "./words.ts";

/** Gives sentences with `spans`. This package has no parser of its own. */
export type ParseText = (text: string) => readonly Sentence[] | Promise<readonly Sentence[]>;

/** Parsers know no blanks, so one is parsed as this word, which can stand wherever a noun phrase can. */
const STAND_IN = "something";
const BLANK = /(?<![\p{L}\d])_+(?![\p{L}\d])/gu;

/** Turns what a user types into DCS nodes. */
export class PhraseReader {
  constructor(
    readonly vectors: DcsVectors,
    readonly parse: ParseText,
    readonly onWarning?: (message: string) => void,
  ) {}

  /** `eat/VERB`; a bare word, in its commonest class; a phrase; or a sentence with one word in square brackets. */
  async phrase(text: string): Promise<DcsNode> {
    const node = this.#lookUp(text.trim()) ?? (await this.#parsePhrase(text));
    if (node.edges.length === 0 && this.vectors.rank(node.word) === undefined) {
      throw new InputError(`the vectors do not know "${text}".`, { remedy: "Try a commoner word." });
    }
    return this.#checked(node, []);
  }

  /** The place of the blank in a sentence such as "She drank _." */
  async slot(text: string): Promise<DcsNode> {
    const blanks = [...text.matchAll(BLANK)];
    if (blanks.length !== 1) {
      throw new InputError(`"${text}" has ${blanks.length} blanks.`, {
        remedy: 'Mark one place, as in "She drank _."',
      });
    }
    const node = await this.#nodeAt(text.replace(BLANK, STAND_IN), blanks[0].index);
    if (node.edges.length > 0) return this.#checked(node, [node]);
    throw new InputError(`nothing in "${text}" bears on the blank.`, { remedy: "Give it a verb or an adjective." });
  }

  #lookUp(text: string): DcsNode | undefined {
    const keys = [text, text.toLowerCase()].flatMap((word) => [word, ...WORD_CLASSES.map((name) => `${word}/${name}`)]);
    const ranks = keys.flatMap((key) => this.vectors.rank(key) ?? []);
    return ranks.length > 0 ? phrase(this.vectors.vocabulary.words[Math.min(...ranks)]) : undefined;
  }

  #parsePhrase(text: string): Promise<DcsNode> {
    const marked = /\[([^\]]+)\]/.exec(text);
    return marked
      ? this.#nodeAt(
          text.replace(marked[0], () => marked[1]),
          marked.index + marked[1].length - 1,
        )
      : this.#nodeAt(text);
  }

  /** The node of the word at an offset, or else of the root. */
  async #nodeAt(text: string, offset?: number): Promise<DcsNode> {
    for (const sentence of await this.parse(text)) {
      const index = sentence.words.findIndex(({ head }, at) => {
        const span = sentence.spans?.[at];
        return offset === undefined ? head === 0 : span && span.start <= offset && offset < span.end;
      });
      const node = dcsNodes(sentence)[index + 1];
      if (node) return node;
    }
    throw new InputError(`"${text}" has no content word there.`, { remedy: "Use a noun, verb, adjective or adverb." });
  }

  #checked(root: DcsNode, ignored: readonly DcsNode[]): DcsNode {
    const nodes = new Set([root]);
    for (const { edges } of nodes) for (const { node } of edges) nodes.add(node);
    const unknown = [...nodes].filter((node) => !ignored.includes(node) && this.vectors.rank(node.word) === undefined);
    if (unknown.length > 0) this.onWarning?.(`the vectors do not know ${unknown.map(({ word }) => word).join(", ")}.`);
    return root;
  }
}
