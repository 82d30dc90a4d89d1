import { InputError } from "@espalier/io";
import { dot } from "@espalier/tensor";
import { type DcsNode, phrase, treeOf } from "../tree.ts";
import type { DcsVectors } from "../vectors.ts";
import { typedKey } from "../words.ts";

/** A human rating of a pair: a slot and its filler, or two phrases. */
export interface Rating {
  readonly first: DcsNode;
  readonly second: DcsNode;
  readonly rating: number;
}

/** The word of a node that only marks a slot. */
const BLANK = "";

/** Normalises a word to the vocabulary's spelling: lower case, without trailing punctuation. */
const plain = (word: string) =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[.,;]+$/, "");

const argument = (field: string) => (verb: string) => phrase(BLANK, ["ARG", field, phrase(`${verb}/VERB`)]);
const modifier = (noun: DcsNode) => phrase(BLANK, ["SUBJ", "ARG", noun]);

/**
 * For each rated relation, a function that builds the slot from the head word, and the filler's word class. `obj_amod`
 * relates a verb to an adjective of its object.
 */
const RELATIONS = {
  nsubj: { slot: argument("SUBJ"), filler: "NOUN" },
  obj: { slot: argument("COMP"), filler: "NOUN" },
  amod: { slot: (noun: string) => modifier(phrase(`${noun}/NOUN`)), filler: "ADJ" },
  nsubj_amod: { slot: (verb: string) => modifier(argument("SUBJ")(verb)), filler: "ADJ" },
  obj_amod: { slot: (verb: string) => modifier(argument("COMP")(verb)), filler: "ADJ" },
};

export type Relation = keyof typeof RELATIONS;

/** Finds the relation in a file name: `dobj_amod_annotation.txt` gives `obj_amod`. */
export function relationNamedBy(name: string): Relation {
  const named = name.toLowerCase().match(/(?<![a-z])(nsubj|d?obj|amod)(?![a-z])/g) ?? [];
  const relation = named.join("_").replace("dobj", "obj");
  if (Object.hasOwn(RELATIONS, relation)) return relation as Relation;
  const remedy = `Put one of these in its name: ${Object.keys(RELATIONS).join(", ")}.`;
  throw new InputError("this file's name does not say which relation it rates.", { remedy });
}

/** Builds the slot (`first`) and the filler (`second`) for one row of a plausibility file. */
export function plausibilityItem(relation: Relation, head: string, dependent: string) {
  const { slot, filler } = RELATIONS[relation];
  return { first: slot(plain(head)), second: phrase(`${plain(dependent)}/${filler}`) };
}

/**
 * Parses a phrase such as `black/ADJ SUBJ ARG + hair/NOUN`. The head stands alone, and each dependent is followed by
 * its own field and the head's field.
 */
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

/** Whether the item has a word outside the vocabulary. Such a word is scored with its class's unknown-word vector. */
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
  // Import on demand, since only evaluation needs this library.
  const { sampleRankCorrelation } = await import("simple-statistics");
  return sampleRankCorrelation(
    ratings.map(({ rating }) => rating),
    ratings.map(score),
  );
}
