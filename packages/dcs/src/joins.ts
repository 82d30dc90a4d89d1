import type { Document, WordAddress } from "@espalier/trees";
import type { DcsNode } from "./tree.ts";
import { classOf } from "./words.ts";

/** Two DCS trees that are joined by a coreference link. */
export interface Join {
  /** The earlier mention, with its word replaced by the noun that it refers to if it is a pronoun. */
  readonly antecedent: DcsNode;
  /** The earlier mention's original node, which may be a pronoun. */
  readonly mention: DcsNode;
  readonly anaphor: DcsNode;
  readonly withinSentence: boolean;
}

/** Makes a `Join` for each coreference link between content words. `nodes` has the DCS nodes of each sentence. */
export function joinsOf({ links = [] }: Document, nodes: readonly (readonly (DcsNode | undefined)[])[]): Join[] {
  const nodeAt = ({ sentence, word }: WordAddress) => nodes[sentence][word];
  const nounOf = new Map<DcsNode, string>();
  const joins: Join[] = [];
  for (const link of links) {
    const mention = nodeAt(link.antecedent);
    const anaphor = nodeAt(link.anaphor);
    if (!mention || !anaphor) continue;
    const word = nounOf.get(mention) ?? mention.word;
    if (classOf(anaphor.word) === "PRON") nounOf.set(anaphor, word);
    const withinSentence = link.antecedent.sentence === link.anaphor.sentence;
    joins.push({ antecedent: { word, edges: mention.edges }, mention, anaphor, withinSentence });
  }
  return joins;
}
