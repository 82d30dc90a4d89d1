// Edits that change a form and its words together. Each returns undefined if it cannot be made cleanly.
import type { Random } from "@espalier/tensor";
import { isFunctionWord } from "@espalier/text";
import type { Word } from "../names/index.ts";
import {
  cuesUnder,
  type Expression,
  expression,
  freeVariables,
  mapNodes,
  replaceAt,
  type Sample,
  type Site,
  sitesOf,
} from "../top-down/expression.ts";
import { isConjunction, ruleOf } from "../top-down/rule.ts";
import type { Corpus, Occurrence } from "./corpus.ts";
import { conjunctsOf, cutOut, isConjunct, phraseOf, subjectAt } from "./phrases.ts";
import type { Wordings } from "./wordings.ts";

/** The chance that a moved phrase takes along one more of the unaligned words before it, such as "that". */
const TAKE_IDLE = 0.5;

export class Editor {
  constructor(
    private readonly corpus: Corpus,
    private readonly wordings: Wordings,
    private readonly random: Random,
  ) {}

  /** Puts the donor's subtree and phrase in place of those at `site`. */
  replace(sample: Sample, site: Site, donor: Occurrence): Sample | undefined {
    if (freeVariables(site.node) !== freeVariables(donor.site.node)) return undefined;

    const [phrase, given] = [phraseOf(sample, site.node), phraseOf(donor.sample, donor.site.node)];
    if (!phrase || !given) return undefined;
    // A whole question loses its "what is" on becoming part of another.
    const [first] = cuesUnder(donor.site.node)
      .map((cue) => donor.sample.words.indexOf(cue))
      .sort((a, b) => a - b);
    const start = donor.site.parent || !site.parent ? given.start : first;
    const piece = cutOut(donor.sample, donor.site.node, start, given.end);
    return {
      words: sample.words.toSpliced(phrase.start, phrase.end - phrase.start, ...piece.words),
      root: replaceAt(site, piece.root),
    };
  }

  /** Adds the donor's conjunct at `site`. Its phrase goes before or after the head noun, as it did in the donor. */
  add(sample: Sample, site: Site, donor: Occurrence): Sample | undefined {
    const { corpus, random } = this;
    const source = donor.site.parent?.node;
    if (!corpus.conjunction || !source || !isConjunct(donor.site) || isConjunct(site)) return undefined;
    if (freeVariables(donor.site.node) !== subjectAt(site)) return undefined;
    const given = phraseOf(donor.sample, donor.site.node);
    const conjuncts = conjunctsOf(site.node);
    const head = this.#headPosition(sample, site.node);
    if (!given || head === undefined || corpus.headOf(source) === donor.site.node) return undefined;

    const isBefore = given.start < (this.#headPosition(donor.sample, source) ?? 0);
    const gaps = conjuncts.flatMap((conjunct) => {
      const phrase = phraseOf(sample, conjunct);
      if (!phrase) return [];
      if (isBefore) return phrase.start <= head && head <= phrase.end ? [phrase.start] : [];
      return phrase.end > head ? [phrase.end] : [];
    });
    if (isBefore) gaps.push(head);
    if (gaps.length === 0) return undefined;
    const piece = cutOut(
      donor.sample,
      donor.site.node,
      given.start - (isBefore ? 0 : this.#idle(given.slack)),
      given.end,
    );
    return {
      words: sample.words.toSpliced(random.pick(gaps), 0, ...piece.words),
      root: replaceAt(site, expression(corpus.conjunction, [...conjuncts, piece.root])),
    };
  }

  /** Takes away a conjunct that is not the head, and its phrase. */
  remove(sample: Sample, site: Site): Sample | undefined {
    const { parent } = site;
    if (!parent || !isConjunct(site) || this.corpus.headOf(parent.node) === site.node) return undefined;
    const phrase = phraseOf(sample, site.node);
    if (!phrase || freeVariables(site.node) !== subjectAt(parent)) return undefined;
    const isAfterHead = phrase.start > (this.#headPosition(sample, parent.node) ?? 0);
    const start = phrase.start - (isAfterHead ? phrase.slack : 0);
    const children = parent.node.children.filter((child) => child !== site.node);
    return {
      words: sample.words.toSpliced(start, phrase.end - start),
      root: replaceAt(parent, children.length > 1 ? { ...parent.node, children } : children[0]),
    };
  }

  /**
   * Replaces the predicate of `nodes` with `head`, and their words with `wording`, which may be empty. `keepCues` keeps
   * the old words too. Another node that loses all its words this way gets new ones that express only that node.
   */
  rename(sample: Sample, nodes: readonly Expression[], head: string, wording: readonly Word[], keepCues = false) {
    const old = new Set(nodes.flatMap(({ cues }) => cues));
    // A word that both wordings have stays where it is.
    const common = [...old].filter((cue) => wording.some(({ key }) => key === cue.key));
    const added = wording.filter(({ key }) => !common.some((cue) => cue.key === key));
    const stale = nodes
      .flatMap(({ glue }) => glue)
      .filter(({ key }) => !isFunctionWord(key) && this.random.next() < 0.5);
    const others = sitesOf(sample.root).flatMap(({ node }) => (nodes.includes(node) ? [] : [node]));
    const staying = [...common, ...others.flatMap(({ rule, cues }) => (this.corpus.isRare(rule.head) ? cues : []))];
    const dropped = new Set(keepCues ? [] : [...old, ...stale].filter((word) => !staying.includes(word)));
    const reworded = new Map<Expression, Word[]>();
    const before = new Map<Word, Word[]>();
    for (const node of others) {
      const shared = node.cues.filter((word) => dropped.has(word));
      if (shared.length === 0 || shared.length < node.cues.length) continue;
      const words = node.pointer ? [] : this.wordings.seen(node.rule.head);
      if (words.length === 0) return undefined;
      reworded.set(node, words);
      before.set(shared[0], [...(before.get(shared[0]) ?? []), ...words]);
    }

    const vacated = nodes[0].cues.find((word) => dropped.has(word));
    const anchor = vacated ? sample.words.indexOf(vacated) : this.#anchor(sample, nodes[0]);
    if (anchor === undefined && added.length > 0) return undefined;
    const words = sample.words.flatMap((word, position) => [
      ...(before.get(word) ?? []),
      ...(dropped.has(word) ? [] : [word]),
      ...(position === anchor ? added : []),
    ]);
    const root = mapNodes(sample.root, (node, original) => {
      const kept = node.cues.filter((word) => !dropped.has(word));
      if (!nodes.includes(original)) return { ...node, cues: reworded.get(original) ?? kept };
      return { ...node, rule: ruleOf("node", head, node.rule.role, node.rule.args), cues: [...kept, ...added] };
    });
    return { words, root };
  }

  /** Takes the negation off a conjunct, or puts one on. */
  negate(sample: Sample, site: Site): Sample | undefined {
    const { node, parent } = site;
    const { negation } = this.corpus;
    if (!negation || !this.corpus.isModifier(site) || parent?.parent?.node.rule.role === "not") return undefined;
    if (node.rule.key === negation.key) {
      const [inner] = node.children;
      if (
        node.cues.length === 0 ||
        isConjunction(inner.rule) ||
        cuesUnder(inner).some((cue) => node.cues.includes(cue))
      )
        return undefined;
      return { words: sample.words.filter((word) => !node.cues.includes(word)), root: replaceAt(site, inner) };
    }
    const [phrase, cues] = [phraseOf(sample, node), this.wordings.seen(negation.head)];
    if (!phrase || cues.length === 0) return undefined;
    const isInside = phrase.end - phrase.start > 1 && this.random.next() < 0.3;
    return {
      words: sample.words.toSpliced(phrase.start + (isInside ? 1 : 0), 0, ...cues),
      root: replaceAt(site, { ...expression(negation, [node]), cues }),
    };
  }

  /** The position after which a node's new words go. */
  #anchor({ words, root }: Sample, node: Expression): number | undefined {
    if (node.cues.length > 0) return words.indexOf(node.cues[node.cues.length - 1]);
    const below = cuesUnder(node).map((word) => words.indexOf(word));
    if (below.length > 0) return Math.min(...below) > 0 ? Math.min(...below) - 1 : undefined;
    const above = sitesOf(root)
      .find((site) => site.node === node)
      ?.parent?.node.cues.at(-1);
    return above && words.indexOf(above);
  }

  #headPosition({ words }: Sample, conjunction: Expression): number | undefined {
    const head = this.corpus.headOf(conjunction);
    const [cue] = head ? cuesUnder(head) : [];
    return cue && words.indexOf(cue);
  }

  #idle(slack: number): number {
    let taken = 0;
    while (taken < slack && this.random.next() < TAKE_IDLE) taken++;
    return taken;
  }
}
