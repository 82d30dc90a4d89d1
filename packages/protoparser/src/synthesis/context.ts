import type { Random } from "@espalier/tensor";
import type { Word } from "../names/index.ts";
import type { ParserContext } from "../system.ts";
import type { Sample } from "../top-down/expression.ts";
import type { Corpus } from "./corpus.ts";
import { Editor } from "./edits.ts";
import { Plausibility, type Substitution } from "./plausibility.ts";
import { Wordings } from "./wordings.ts";

const LONGEST_UTTERANCE = 40;

const isAlike = (a: Word, b: Word) => a.key === b.key && a.names[0]?.type === b.names[0]?.type;

/** The examples, editor and plausibility model that the ways of synthesising an example share. */
export class AugmentationContext {
  readonly wordings: Wordings;
  readonly editor: Editor;
  readonly plausibility: Plausibility;

  constructor(
    readonly corpus: Corpus,
    readonly language: ParserContext,
    readonly random: Random,
  ) {
    this.wordings = new Wordings(corpus, language, random);
    this.editor = new Editor(corpus, this.wordings, random);
    const roots = corpus.samples.map(({ root }) => root);
    this.plausibility = new Plausibility(roots, (symbol) => corpus.isRare(symbol));
  }

  /**
   * Accepts a synthesised example with a probability equal to its plausibility. It is always rejected if its words are
   * the same as those of its first source.
   */
  accept(made: Sample | undefined, sources: readonly Sample[], substitution?: Substitution): Sample | undefined {
    if (!made || made.words.length === 0 || made.words.length > LONGEST_UTTERANCE) return undefined;
    const [{ words }] = sources;
    const isSame = made.words.length === words.length && made.words.every((word, at) => isAlike(word, words[at]));
    if (isSame) return undefined;
    if (!this.language.settings.types) return made;
    const roots = sources.map(({ root }) => root);
    return this.random.next() < this.plausibility.of(made.root, roots, substitution) ? made : undefined;
  }
}
