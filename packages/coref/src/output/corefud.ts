import { type Document, type EntityMention, withEntities } from "@espalier/trees";
import { type Chains, likelyChains } from "../chains.ts";
import type { Resolution } from "../resolution.ts";

const wordsOf = (sentence: number, [first, last]: readonly number[]) =>
  Array.from({ length: last - first + 1 }, (_, index) => ({ sentence, word: first + index }));

/** Converts chains to CorefUD mentions. `prefix` starts each entity ID, which must be unique across documents. */
export function entityMentions({ entities }: Chains, prefix = ""): EntityMention[] {
  return likelyChains(entities).flatMap(({ id, type, mentions }) =>
    mentions.map(({ sentence, whole }) => ({ entity: `${prefix}e${id}`, type, words: wordsOf(sentence, whole) })),
  );
}

function pronounMentions(resolutions: readonly Resolution[], prefix: string): EntityMention[] {
  return resolutions.flatMap(({ pronoun, link, antecedent, entity }) =>
    [antecedent, link, pronoun].flatMap((mention) => {
      if (!mention || entity === null) return [];
      return {
        entity: `${prefix}e${entity}`,
        type: "",
        words: wordsOf(mention.sentence, [mention.first, mention.last]),
      };
    }),
  );
}

/** Adds CorefUD brackets to a document: around whole chains, or only around pronouns and their antecedents. */
export function withChains(document: Document, found: Chains | readonly Resolution[], prefix = ""): Document {
  const mentions = "entities" in found ? entityMentions(found, prefix) : pronounMentions(found, prefix);
  const byExtent = new Map(mentions.map((mention) => [JSON.stringify(mention.words), mention]));
  return withEntities(document, [...byExtent.values()]);
}
