// Which words a corpus uses, in which forms, and with which slots. It decides what a masked model is asked.
import { lemmaOf } from "@espalier/dcs";
import type { Document, Word } from "@espalier/trees";

export type WordClass = "NOUN" | "VERB" | "ADJ";

export interface Usage {
  readonly lemma: string;
  count: number;
  /** How often it has each tag and form, as `VBD ate`. */
  readonly forms: Map<string, number>;
  /** How often a verb has an object (`COMP`), and each preposition. */
  readonly slots: Map<string, number>;
}

const increment = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

function slotOf(word: Word, words: readonly Word[]): string | undefined {
  if (word.deprel === "obj" || word.deprel === "nsubj:pass") return "COMP";
  const marker = word.deprel === "obl" && words.find(({ head, deprel }) => head === word.id && deprel === "case");
  return marker && lemmaOf(marker) !== "by" ? lemmaOf(marker) : undefined;
}

/** The words of each class, commonest first. A verb with a particle is a word of its own. */
export async function countUsage(documents: AsyncIterable<Document>): Promise<Record<WordClass, Usage[]>> {
  const classes = new Map(["NOUN", "VERB", "ADJ"].map((name) => [name, new Map<string, Usage>()]));
  for await (const { sentences } of documents) {
    for (const { words } of sentences) {
      for (const word of words) {
        const known = classes.get(word.upos);
        if (!known || !/^[a-z]{2,}$/.test(word.form)) continue;
        const dependents = word.upos === "VERB" ? words.filter(({ head }) => head === word.id) : [];
        const particle = dependents.find(({ deprel }) => deprel === "compound:prt");
        const ending = particle ? ` ${lemmaOf(particle)}` : "";
        const lemma = lemmaOf(word) + ending;
        const usage = known.get(lemma) ?? { lemma, count: 0, forms: new Map(), slots: new Map() };
        known.set(lemma, usage);
        usage.count++;
        increment(usage.forms, `${word.xpos} ${word.form}${ending}`);
        for (const slot of dependents.flatMap((dependent) => slotOf(dependent, words) ?? [])) {
          increment(usage.slots, slot);
        }
      }
    }
  }
  const ranked = (name: WordClass) => [...(classes.get(name)?.values() ?? [])].sort((a, b) => b.count - a.count);
  return { NOUN: ranked("NOUN"), VERB: ranked("VERB"), ADJ: ranked("ADJ") };
}

/** A word's commonest form among those with a tag that matches. */
export function formOf({ forms }: Usage, tags: RegExp): string | undefined {
  const [best] = [...forms].filter(([form]) => tags.test(form)).sort(([, a], [, b]) => b - a);
  return best?.[0].replace(/^\S+ /, "");
}
