import { InputError } from "@espalier/io";
import { dot } from "@espalier/tensor";
import { type DcsNode, phrase, treeOf } from "../tree.ts";
import type { DcsVectors } from "../vectors.ts";
import { typedKey } from "../words.ts";

/** People's rating of an item, and the DCS nodes that it comes to. */
export interface Rating {
  readonly first: DcsNode;
  readonly second: DcsNode;
  readonly rating: number;
}

/** A node that adds no word of its own. */
const BLANK = "";

/** A word as the vectors spell it. */
const plain = (word: string) =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[.,;]+$/, "");

const argument = (field: string) => (verb: string) => phrase(BLANK, ["ARG", field, phrase(`${verb}/VERB`)]);
const modifier = (noun: DcsNode) => phrase(BLANK, ["SUBJ", "ARG", noun]);

/** For each relation, the slot that a head opens, and the class of its filler. `obj_amod` is the object's adjective. */
const RELATIONS = {
  nsubj: { slot: argument("SUBJ"), filler: "NOUN" },
  obj: { slot: argument("COMP"), filler: "NOUN" },
  amod: { slot: (noun: string) => modifier(phrase(`${noun}/NOUN`)), filler: "ADJ" },
  nsubj_amod: { slot: (verb: string) => modifier(argument("SUBJ")(verb)), filler: "ADJ" },
  obj_amod: { slot: (verb: string) => modifier(argument("COMP")(verb)), filler: "ADJ" },
};

export type Relation = keyof typeof RELATIONS;

/** The relation that a file's name holds, as in `dobj_amod_annotation.txt`. */
export function relationNamedBy(name: string): Relation {
  const named = name.toLowerCase().match(/(?<![a-z])(nsubj|d?obj|amod)(?![a-z])/g) ?? [];
  const relation = named.join("_").replace("dobj", "obj");
  if (Object.hasOwn(RELATIONS, relation)) return relation as Relation;
  const remedy = `Put one of these in its name: ${Object.keys(RELATIONS).join(", ")}.`;
  throw new InputError("this file's name does not say which relation it rates.", { remedy });
}

/** A slot and its filler. */
export function plausibilityItem(relation: Relation, head: string, dependent: string) {
  const { slot, filler } = RELATIONS[relation];
  return { first: slot(plain(head)), second: phrase(`${plain(dependent)}/${filler}`) };
}

/** Reads `black/ADJ SUBJ ARG + hair/NOUN`: each dependent with its field and the head's, and the head bare. */
export function readPhrase(text: string): DcsNode {
  const terms = text.split("+").map((term) => term.trim().split(/\s+/));
  const heads = terms.filter((term) => term.length === 1);
  const dependents = terms.filter((term) => term.length === 3);
  if (heads.length !== 1 || dependents.length !== terms.length - 1 || !terms.every(([word]) => typedKey(word))) {
    throw new InputError(`"${text}" is not a phrase.`, { remedy: "Write it as: black/ADJ SUBJ ARG + hair/NOUN" });
  }
  const key = (word: string) => typedKey(word) as string;
  const field = (name: string) => (/^(arg|subj|comp)$/i.test(name) ? name.toUpperCase() : name.toLowerCase());
  const edges = dependents.map(([word, there, here]) => [field(here), field(there), phrase(key(word))] as const);
  return phrase(key(heads[0][0]), ...edges);
}

/** Whether the vectors lack a word of the item, and so score it by their stand-in for all rare words. */
export function hasUnknownWord(vectors: DcsVectors, { first, second }: Rating): boolean {
  return [first, second].flatMap(treeOf).some(({ word }) => word !== BLANK && vectors.rank(word) === undefined);
}

export function plausibility(vectors: DcsVectors, { first, second }: Rating): number {
  return dot(vectors.slot(first), vectors.answer(second));
}

export const cosine = (a: Float32Array, b: Float32Array) => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);

export function similarity(vectors: DcsVectors, { first, second }: Rating): number {
  return cosine(vectors.query(first), vectors.query(second));
}

/** Spearman's ρ between the ratings and a score. */
export async function correlation(ratings: readonly Rating[], score: (rating: Rating) => number): Promise<number> {
  // Loaded late: only evaluation needs it.
  const { sampleRankCorrelation } = await import("simple-statistics");
  return sampleRankCorrelation(
    ratings.map(({ rating }) => rating),
    ratings.map(score),
  );
}
