import { InputError } from "@espalier/io";
import type { Sentence } from "@espalier/trees";
import { type DcsNode, dcsNodes, phrase, treeOf } from "./tree.ts";
import type { DcsVectors } from "./vectors.ts";
import { classOf, typedKey, WORD_CLASSES } from "./words.ts";

/** Parses text into sentences that have `spans`. The caller supplies it, since this package has no parser. */
export type ParseText = (text: string) => readonly Sentence[] | Promise<readonly Sentence[]>;

/** The parser cannot read `_`, so a blank is replaced by this word, which fits wherever a noun phrase does. */
const STAND_IN = "something";
const BLANK = /(?<![\p{L}\d])_+(?![\p{L}\d])/gu;

/** Turns what a user types into DCS nodes. */
export class PhraseReader {
  constructor(
    readonly vectors: DcsVectors,
    readonly parse: ParseText,
    readonly onWarning?: (message: string) => void,
  ) {}

  /**
   * Reads a word key (`eat/VERB`), a bare word (in its commonest class), a phrase, or a sentence with one phrase in
   * square brackets.
   */
  async phrase(typed: string): Promise<DcsNode> {
    const text = typed.normalize("NFKC").trim();
    const node = this.#lookUp(text, WORD_CLASSES) ?? (await this.#parsePhrase(text));
    if (node.edges.length === 0 && this.vectors.rank(node.word) === undefined) {
      throw new InputError(`the vectors do not know "${text}".`, { remedy: "Try a commoner word." });
    }
    return this.#checked(node, []);
  }

  /**
   * Reads a slot's filler. Like `phrase`, but a bare word is a noun if it can be one, and a sentence must mark the
   * filler with brackets.
   */
  async filler(typed: string): Promise<DcsNode> {
    const noun = this.#lookUp(typed.normalize("NFKC").trim(), ["NOUN", "PRON"]);
    const node = await this.phrase(noun?.word ?? typed);
    if (typed.includes("[") || classOf(node.word) !== "VERB" || !node.edges.some(({ here }) => here === "SUBJ"))
      return node;
    const remedy = 'Put the filler in brackets, as in "[John] killed Bob".';
    throw new InputError(`"${typed}" is a sentence, and does not mark its filler.`, { remedy });
  }

  /** Reads a sentence with one blank, such as "She drank _.", and returns the blank's node. */
  async slot(typed: string): Promise<DcsNode> {
    const text = typed.normalize("NFKC");
    const blanks = [...text.matchAll(BLANK)];
    if (blanks.length !== 1) {
      throw new InputError(`"${text}" has ${blanks.length} blanks.`, {
        remedy: 'Mark one place, as in "She drank _."',
      });
    }
    const node = await this.#headOf(text.replace(BLANK, STAND_IN), blanks[0].index, STAND_IN.length);
    if (node.edges.length > 0) return this.#checked(node, [node]);
    throw new InputError(`nothing in "${text}" bears on the blank.`, { remedy: "Give it a verb or an adjective." });
  }

  #lookUp(text: string, classes: readonly string[]): DcsNode | undefined {
    const given = typedKey(text);
    if (given) return phrase(given);
    const keys = [text, text.toLowerCase()].flatMap((word) => classes.map((name) => `${word}/${name}`));
    const ranks = keys.flatMap((key) => this.vectors.rank(key) ?? []);
    return ranks.length > 0 ? phrase(this.vectors.vocabulary.words[Math.min(...ranks)]) : undefined;
  }

  #parsePhrase(text: string): Promise<DcsNode> {
    const parts = text.split(/[[\]]/);
    if (parts.length === 1) return this.#headOf(text, 0, text.length);
    if (parts.length === 3 && /\[.*\]/s.test(text))
      return this.#headOf(parts.join(""), parts[0].length, parts[1].length);
    throw new InputError(`"${text}" does not have one pair of brackets.`, {
      remedy: 'Write it as "[John] killed Bob".',
    });
  }

  /** Parses the text, and returns the node of the head word of the `length` characters from `start`. */
  async #headOf(text: string, start: number, length: number): Promise<DcsNode> {
    for (const sentence of await this.parse(text)) {
      const isInside = (id: number) => {
        const span = sentence.spans?.[id - 1];
        return span !== undefined && span.start < start + length && start < span.end;
      };
      const nodes = dcsNodes(sentence);
      const head = sentence.words.find(({ id, head }) => nodes[id] && isInside(id) && !isInside(head));
      if (head) return nodes[head.id] as DcsNode;
    }
    throw new InputError(`"${text}" has no content word there.`, { remedy: "Use a noun, verb, adjective or adverb." });
  }

  #checked(root: DcsNode, ignored: readonly DcsNode[]): DcsNode {
    const unknown = treeOf(root).filter(
      (node) => !ignored.includes(node) && this.vectors.rank(node.word) === undefined,
    );
    if (unknown.length > 0) this.onWarning?.(`the vectors do not know ${unknown.map(({ word }) => word).join(", ")}.`);
    return root;
  }
}
