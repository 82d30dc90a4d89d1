import { type Supervised, supervisedByEntities } from "@espalier/coref";
import { splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import type { Document, EntityMention } from "@espalier/trees";
import { inParagraphs } from "./documents.ts";

const DUMMIES = "dummy=";

/** The labelled passages of EWT. They add informal "it" and "they", which the other corpora lack. */
export async function labelledPassages(path: string, ewt: readonly Document[], weight: number): Promise<Supervised[]> {
  const lines = splitLines(await readText(path));
  const byId = new Map(ewt.map(({ id, sentences }) => [id, sentences]));
  return lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => {
      const [id, range, ...fields] = line.split(" ");
      const [first, last] = range.split("-").map(Number);
      const document = inParagraphs({ sentences: byId.get(id)?.slice(first - 1, last) ?? [] });
      const mentions = fields.flatMap((field) => (field.startsWith(DUMMIES) ? [] : mentionsOf(field)));
      const { judge } = supervisedByEntities(document, mentions);
      const labelled = new Set(line.split(/[ ,=]/));
      return {
        document,
        weight,
        judge(anaphor) {
          const { parse, head } = anaphor.referent.phrase;
          return labelled.has(`${parse.index + 1}:${head.id}`) ? judge(anaphor) : undefined;
        },
      };
    });
}

function mentionsOf(entity: string): EntityMention[] {
  return entity.split(",").map((mention) => {
    const [sentence, ...words] = mention.split(/[:+]/).map(Number);
    return { entity, type: "", words: words.map((word) => ({ sentence: sentence - 1, word })) };
  });
}
