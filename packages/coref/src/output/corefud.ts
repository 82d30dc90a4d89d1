import { type Document, type EntityMention, withEntities } from "@espalier/trees";
import type { Mention, Resolution } from "../resolution.ts";

/** The document with its pronoun chains as CorefUD brackets. CorefUD wants `prefix` to differ between documents. */
export function withChains(document: Document, resolutions: readonly Resolution[], prefix = ""): Document {
  const mentions = new Map<string, EntityMention>();
  const add = ({ sentence, first, last }: Mention, entity: number) => {
    const words = Array.from({ length: last - first + 1 }, (_, index) => ({ sentence, word: first + index }));
    mentions.set(`${sentence} ${first} ${last}`, { entity: `${prefix}e${entity}`, type: "", words });
  };
  for (const { pronoun, link, antecedent, entity } of resolutions) {
    if (entity === null) continue;
    for (const mention of [antecedent, link, pronoun]) if (mention) add(mention, entity);
  }
  return withEntities(document, [...mentions.values()]);
}
