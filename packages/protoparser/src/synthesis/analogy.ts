import type { Word } from "../names/index.ts";
import { memoised } from "../tally.ts";
import { type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import type { AugmentationContext } from "./context.ts";
import { type Sibling, siblingsOf } from "./siblings.ts";
import { pickWeighted } from "./weighted.ts";

const CHANCE = {
  /** The chances of wording a new predicate by its name, by no words (`wordless`), or by an adjective (`implied`). */
  named: 0.2,
  wordless: 0.3,
  implied: 0.3,
  /** The chance of keeping the replaced predicate's words beside the new ones, as in "population density". */
  beside: 0.25,
};

/** Makes examples of a new symbol from those of the known ones that it resembles. */
export class Analogy {
  readonly siblingsOf = memoised((symbol) => {
    const { corpus, plausibility, language } = this.context;
    return siblingsOf(symbol, corpus, plausibility.types, language.notation);
  });

  constructor(private readonly context: AugmentationContext) {}

  pickSibling(symbol: string): Sibling | undefined {
    return pickWeighted(this.siblingsOf(symbol), ({ weight }) => weight, this.context.random);
  }

  /**
   * Makes an example by putting `symbol` in the place of a similar known predicate, in one of that predicate's
   * examples. `manner`, from 0 to 1, chooses the wording. Keep it across retries, or wordings that often fail would
   * become rare.
   */
  make(symbol: string, manner: number): Sample | undefined {
    const { corpus, editor, random } = this.context;
    if (symbol === corpus.negation?.head) return this.#negated();
    const sibling = this.pickSibling(symbol);
    if (!sibling) return undefined;
    const { sample, site } = random.pick(sibling.hosts);
    // Rename all nodes that share these words: in "arriving between 5 and 6", one word expresses two nodes.
    const isSaidTogether = ({ node }: Site) =>
      node === site.node ||
      (node.rule.head === sibling.symbol && node.cues.some((cue) => site.node.cues.includes(cue)));
    const nodes = sitesOf(sample.root).flatMap((each) => (isSaidTogether(each) ? [each.node] : []));

    const wording = this.#wordingOf(symbol, sibling, site, manner);
    if (wording.length === 0 && !goesWithoutSaying(site, sibling)) return undefined;
    const isBeside = wording.length > 0 && !sibling.isNamesake && random.next() < CHANCE.beside;
    const renamed = editor.rename(sample, nodes, symbol, wording, isBeside);
    return this.context.accept(renamed, [sample], { symbol, sibling: sibling.symbol });
  }

  /** Makes an example by negating a random modifier. No known predicate resembles negation, so none can be replaced. */
  #negated(): Sample | undefined {
    const { corpus, editor, random } = this.context;
    const host = random.pick(corpus.samples);
    const plain = sitesOf(host.root).filter((site) => corpus.isModifier(site) && site.node.rule.role !== "not");
    return plain.length > 0 ? editor.negate(host, random.pick(plain)) : undefined;
  }

  #wordingOf(symbol: string, sibling: Sibling, { node }: Site, manner: number): Word[] {
    const { wordings } = this.context;
    if (manner < CHANCE.named) return wordings.named(symbol);
    // Of `arrival_time` and `departure_time`, the new one may be what is meant when the utterance says neither.
    if (sibling.isNamesake && manner > 1 - CHANCE.wordless) return [];
    const implied = node.children.length > 0 && manner < CHANCE.named + CHANCE.implied ? wordings.implied(symbol) : [];
    return implied.length > 0 ? implied : wordings.seen(symbol);
  }
}

/** Whether something else in the utterance calls for a predicate at this site, as "before 5" calls for a time. */
function goesWithoutSaying({ node, parent }: Site, sibling: Sibling): boolean {
  if (parent && isLexical(parent.node.rule) && parent.node.cues.length > 0) return true;
  return sibling.isNamesake && node.children.some(({ pointer }) => pointer);
}
