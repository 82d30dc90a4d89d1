import { type DcsEdge, type DcsNode, dcsNodes } from "@espalier/dcs";
import type { Document } from "@espalier/trees";

class Counter {
  total = 0;
  readonly counts = new Map<string, number>();

  add(word: string): void {
    this.total++;
    const count = this.counts.get(word);
    // A copy, since a slice would keep its chunk of the corpus in memory.
    this.counts.set(count ? word : structuredClone(word), (count ?? 0) + 1);
  }

  /** Witten-Bell: the more different words were seen, the more the fallback counts. */
  probability(word: string, fallback: number): number {
    const kinds = this.counts.size || 1;
    return ((this.counts.get(word) ?? 0) + kinds * fallback) / (this.total + kinds);
  }
}

const isRole = ({ here, there }: DcsEdge) => here === "ARG" && (there === "SUBJ" || there === "COMP");
const isModified = ({ here, there }: DcsEdge) => here === "SUBJ" && there === "ARG";

/** The slots that a node fills: of a verb, of the noun that it modifies, and of that noun's verb. */
function slotsOf({ edges }: Pick<DcsNode, "edges">): { relation: string; head: string }[] {
  return edges.flatMap((edge) => {
    if (isRole(edge)) return { relation: edge.there, head: edge.node.word };
    if (!isModified(edge)) return [];
    const verbs = edge.node.edges
      .filter(isRole)
      .map(({ there, node }) => ({ relation: `${there} amod`, head: node.word }));
    return [...verbs, { relation: "amod", head: edge.node.word }];
  });
}

/** The baseline: how often each word filled each slot, smoothed by its relation and then by the word's frequency. */
export class CountModel {
  readonly #words = new Counter();
  readonly #slots = new Map<string, Counter>();

  add({ sentences }: Document): void {
    for (const node of sentences.flatMap(dcsNodes)) {
      if (!node) continue;
      this.#words.add(node.word);
      for (const { relation, head } of slotsOf(node)) {
        for (const key of [relation, `${relation} ${head}`]) this.#counter(key).add(node.word);
      }
    }
  }

  /** ln P(word | slot), and the same less ln P(word). */
  score(edges: readonly DcsEdge[], word: string): { conditional: number; association: number } {
    const [{ relation, head }] = slotsOf({ edges });
    const prior = this.#words.probability(word, 1e-6);
    const given = this.#counter(`${relation} ${head}`).probability(
      word,
      this.#counter(relation).probability(word, prior),
    );
    return { conditional: Math.log(given), association: Math.log(given / prior) };
  }

  #counter(key: string): Counter {
    const counter = this.#slots.get(key) ?? new Counter();
    this.#slots.set(key, counter);
    return counter;
  }
}
