/** Trees while they are being put together: words point to their heads, so phrases can be spliced freely. */
import { featureValue, type MultiwordToken, type Sentence, type Word } from "@espalier/trees";

export type Entry = Pick<Word, "form" | "lemma" | "upos" | "xpos" | "feats">;

export interface Node extends Entry {
  form: string;
  feats: string;
  head?: Node;
  deprel?: string;
  noSpaceBefore?: boolean;
  noSpaceAfter?: boolean;
  /** Whether it is in one token with the word before it, as "n't" is. */
  isClitic?: boolean;
}

/** Words in order. One of them has no head yet. */
export type Phrase = Node[];

export const topOf = (phrase: Phrase) => phrase.find((node) => !node.head) as Node;

export const capitalised = (form: string) => form.replace(/^./, (initial) => initial.toUpperCase());

export function entryOf({ form, lemma, upos, xpos, feats }: Entry): Entry {
  return { form, lemma, upos, xpos, feats };
}

export function phraseOf({ words, multiwordTokens }: Sentence): Phrase {
  const nodes: Phrase = words.map(entryOf);
  words.forEach(({ id, head, deprel, misc }, at) => {
    const token = multiwordTokens.find(({ first, last }) => first < id && id <= last);
    const noSpaceAfter = featureValue(token?.misc ?? misc, "SpaceAfter") === "No";
    Object.assign(nodes[at], { head: nodes[head - 1], deprel, noSpaceAfter, isClitic: token !== undefined });
  });
  return nodes;
}

export function sentenceOf(nodes: Phrase, opens?: "newdoc" | "newpar"): Sentence {
  const words = nodes.map((node, at): Word => {
    const { head, deprel = "root", noSpaceAfter } = node;
    const misc = at + 1 < nodes.length && (noSpaceAfter || nodes[at + 1].noSpaceBefore) ? "SpaceAfter=No" : "_";
    return { ...entryOf(node), id: at + 1, head: head ? nodes.indexOf(head) + 1 : 0, deprel, deps: "_", misc };
  });
  const multiwordTokens: MultiwordToken[] = [];
  for (const { id, form, misc } of words.filter((_, at) => nodes[at].isClitic)) {
    const host = multiwordTokens.at(-1)?.last === id - 1 ? multiwordTokens.pop() : undefined;
    const first = host?.first ?? id - 1;
    multiwordTokens.push({ first, last: id, form: (host ?? words[first - 1]).form + form, feats: "_", misc });
  }
  return { comments: opens ? [`# ${opens}`] : [], words, multiwordTokens, emptyNodes: [] };
}
