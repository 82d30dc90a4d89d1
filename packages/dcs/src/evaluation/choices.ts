import { Random } from "@espalier/tensor";
import type { Document } from "@espalier/trees";
import { joinsOf } from "../joins.ts";
import { type DcsEdge, type DcsNode, dcsNodes } from "../tree.ts";
import type { DcsVectors } from "../vectors.ts";
import { classOf } from "../words.ts";

/** A word that may fill a slot. Its context is all its edges except the one to `from`. */
export interface Filler {
  readonly node: DcsNode;
  readonly from?: DcsNode;
}

/** One occurrence of a verb's subject or object slot in a corpus, with the word that filled it. */
export interface Use {
  readonly document: number;
  readonly slot: DcsNode;
  /** The edge from the slot to its verb. */
  readonly edge: DcsEdge;
  readonly filler: Filler;
}

export interface Choice extends Use {
  readonly rival: Filler;
}

export interface Choices {
  readonly documents: number;
  /** Choices between the noun that filled a slot in its own sentence and a noun of similar frequency. */
  readonly plain: readonly Choice[];
  /** Choices between the true antecedent, with its context from an earlier sentence, and another such mention. */
  readonly linked: readonly Choice[];
  /** Choices between the true antecedent and a copy whose sentence has subject and object swapped. */
  readonly swapped: readonly Choice[];
}

/** A false filler is drawn from the words within this many places of the true one, in order of frequency. */
const FREQUENCY_BAND = 5;

/**
 * Draws test items from held-out documents: each is a slot with a true and a false filler. A document gives at most
 * `perDocument` items of each kind.
 */
export async function drawChoices(
  vectors: DcsVectors,
  documents: AsyncIterable<Document> | Iterable<Document>,
  { seed = 1, perDocument = 500 } = {},
): Promise<Choices> {
  const random = new Random(seed);
  const isKnown = (node: DcsNode, wordClass: string) =>
    classOf(node.word) === wordClass && vectors.rank(node.word) !== undefined;
  const verbEdges = (node: DcsNode) => node.edges.filter((edge) => isCoreRole(edge) && isKnown(edge.node, "VERB"));

  const plain: Use[] = [];
  const linked: Use[] = [];
  let count = 0;
  for await (const each of documents) {
    const document = count++;
    const nodes = each.sentences.map(dcsNodes);
    const nouns = nodes.flat().filter((node): node is DcsNode => node !== undefined && isKnown(node, "NOUN"));
    const within = nouns.flatMap((slot) =>
      verbEdges(slot).map((edge) => ({ document, slot, edge, filler: { node: slot, from: edge.node } })),
    );
    // Skip links within one sentence: the antecedent's context would include the verb that it is scored against.
    const across = joinsOf(each, nodes)
      .filter(({ antecedent, withinSentence }) => !withinSentence && isKnown(antecedent, "NOUN"))
      .filter(({ antecedent }) => antecedent.edges.length > 0)
      .flatMap(({ mention, antecedent, anaphor: slot }) =>
        verbEdges(slot).map((edge) => ({ document, slot, edge, filler: { node: detached(antecedent, mention) } })),
      );
    plain.push(...random.sample(within, perDocument));
    linked.push(...random.sample(across, perDocument));
  }
  // Sample equal numbers of subject and object antecedents. Otherwise a model that always picks the subject would score
  // well.
  const [subjects, objects] = ["SUBJ", "COMP"].map((role) =>
    linked.filter(({ filler }) => filler.node.edges.find(isCoreRole)?.there === role),
  );
  const swapped = [subjects, objects]
    .flatMap((uses) => random.sample(uses, Math.min(subjects.length, objects.length)))
    .map((use) => ({ ...use, rival: { node: withRolesSwapped(use.filler.node) } }));
  return {
    documents: count,
    plain: withRivals(plain, vectors, random),
    linked: withRivals(linked, vectors, random),
    swapped,
  };
}

function isCoreRole({ here, there, node }: DcsEdge): boolean {
  return here === "ARG" && (there === "SUBJ" || there === "COMP") && classOf(node.word) === "VERB";
}

/** A copy of `node` whose neighbours have no edge back to `original`. */
function detached(node: DcsNode, original: DcsNode): DcsNode {
  const without = ({ word, edges }: DcsNode) => ({ word, edges: edges.filter((edge) => edge.node !== original) });
  return { word: node.word, edges: node.edges.map((edge) => ({ ...edge, node: without(edge.node) })) };
}

/** Copies a node, swapping the subject and object of its verbs: "John killed Bob" becomes "Bob killed John". */
function withRolesSwapped({ word, edges }: DcsNode): DcsNode {
  const other = (field: string) => (field === "SUBJ" ? "COMP" : field === "COMP" ? "SUBJ" : field);
  const swap = (edge: DcsEdge) => ({
    ...edge,
    there: other(edge.there),
    node: { word: edge.node.word, edges: edge.node.edges.map((each) => ({ ...each, here: other(each.here) })) },
  });
  return { word, edges: edges.map((edge) => (isCoreRole(edge) ? swap(edge) : edge)) };
}

/** Gives each use a false filler (its rival), taken from another use whose word has a similar training frequency. */
function withRivals(uses: readonly Use[], vectors: DcsVectors, random: Random): Choice[] {
  const rankOf = ({ filler }: Use) => vectors.rank(filler.node.word) as number;
  const byRank = new Map<number, Filler[]>(uses.map((use) => [rankOf(use), []]));
  for (const use of uses) byRank.get(rankOf(use))?.push(use.filler);
  const ranks = [...byRank.keys()].sort((a, b) => a - b);
  const places = new Map(ranks.map((rank, place) => [rank, place]));
  return uses.flatMap((use) => {
    const place = places.get(rankOf(use)) as number;
    // The band is equally wide on both sides, or the commonest words would only ever get rarer rivals.
    const band = Math.min(FREQUENCY_BAND, place, ranks.length - 1 - place);
    if (band === 0) return [];
    const offset = (1 + random.int(band)) * random.pick([-1, 1]);
    return { ...use, rival: random.pick(byRank.get(ranks[place + offset]) as Filler[]) };
  });
}
