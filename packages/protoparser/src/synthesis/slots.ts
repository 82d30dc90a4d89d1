// Edits of copied words. With "[SL:TIME at noon ]" from another example,
// "[IN:WAKE wake me [SL:TIME in an hour ] ]" becomes "[IN:WAKE wake me [SL:TIME at noon ] ]".
import type { Random } from "@espalier/tensor";
import type { Word } from "../names/index.ts";
import { LONGEST_SPAN } from "../top-down/convert.ts";
import { type Expression, mapNodes, replaceAt, type Sample, sitesOf } from "../top-down/expression.ts";
import { symbolOf } from "../top-down/rule.ts";
import type { Corpus } from "./corpus.ts";
import { cutOut } from "./phrases.ts";

/** The chance of replacing another slot's contents after each replacement. */
const ANOTHER = 0.4;

/** The positions of the first word that a node quotes, and of the one after its last. */
function rangeOf({ words }: Sample, node: Expression): [start: number, end: number] {
  const positions = sitesOf(node).flatMap(({ node: { pointer } }) => (pointer ? words.indexOf(pointer) : []));
  return [Math.min(...positions), Math.max(...positions) + 1];
}

/** Fills one or more slots with what fills them in other examples. */
export function withOtherSlots(sample: Sample, corpus: Corpus, random: Random): Sample {
  const slots = sitesOf(sample.root).filter(({ node, parent }) => parent && node.rule.kind === "list");
  if (slots.length === 0) return sample;
  const site = random.pick(slots);
  const donor = random.pick(corpus.of(site.node.rule.head));
  const [[start, end], given] = [rangeOf(sample, site.node), rangeOf(donor.sample, donor.site.node)];
  if (!donor.site.parent || !Number.isFinite(start + given[0])) return sample;
  const piece = cutOut(donor.sample, donor.site.node, ...given);
  const words = sample.words.toSpliced(start, end - start, ...piece.words);
  const left = (some: readonly Word[]) => some.filter((word) => words.includes(word));
  const root = mapNodes(replaceAt(site, piece.root), (node) => ({
    ...node,
    cues: left(node.cues),
    glue: left(node.glue),
  }));
  return random.next() < ANOTHER ? withOtherSlots({ words, root }, corpus, random) : { words, root };
}

/** Appends another example's free text to this one's, so that the parser does not learn that all such text is short. */
export function withLongerText(sample: Sample, corpus: Corpus, random: Random): Sample {
  const texts = sitesOf(sample.root).filter(({ node }) => node.rule.kind === "span");
  if (texts.length === 0) return sample;
  const site = random.pick(texts);
  const { node } = site;
  const added = random.pick(corpus.of(symbolOf(node.rule))).site.node.cues.map((word) => ({ ...word }));
  if (node.cues.length + added.length > LONGEST_SPAN) return sample;
  const longer = {
    ...node,
    cues: [...node.cues, ...added],
    children: [{ ...node.children[0], pointer: added.at(-1) }],
  };
  return { words: sample.words.toSpliced(rangeOf(sample, node)[1], 0, ...added), root: replaceAt(site, longer) };
}
