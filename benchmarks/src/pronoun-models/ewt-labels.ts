import { splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import type { Document, EntityMention } from "@espalier/trees";

/** The labelled openings of EWT's documents. They add informal "it" and "they", which the other corpora lack. */
export async function labelledOpenings(ewt: readonly Document[]) {
  const lines = splitLines(await readText(`${import.meta.dirname}/ewt-labels.txt`));
  return lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => {
      const [id, length, ...entities] = line.split(" ");
      const { sentences } = ewt.find((document) => document.id === id) as Document;
      const mentions = entities.flatMap((entity) =>
        entity.split(",").map((mention): EntityMention => {
          const [sentence, ...words] = mention.split(/[:+]/).map(Number);
          return { entity, type: "", words: words.map((word) => ({ sentence: sentence - 1, word })) };
        }),
      );
      return { document: { sentences: sentences.slice(0, Number(length)) }, mentions };
    });
}
