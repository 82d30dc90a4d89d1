// Turns words that are about one thing into the least sentence whose DCS tree says so.
import type { Sentence, Word } from "@espalier/trees";

/**
 * A word about a thing. Its role is `NOUN` if it names the thing, and `ADJ` if it describes it. A verb's role is the
 * slot that the thing fills: `SUBJ`, `COMP` or a preposition.
 */
export interface Term {
  readonly lemma: string;
  readonly role: string;
}

const MODIFIERS: Readonly<Record<string, Partial<Word>>> = {
  ADJ: { upos: "ADJ" },
  SUBJ: { upos: "VERB" },
  COMP: { upos: "VERB", feats: "Tense=Past|VerbForm=Part" },
};

/** Where no term is a noun, the thing is "it". At most one term may have a preposition. */
export function sentenceOf(terms: readonly Term[]): Sentence {
  const words: Word[] = [];
  const add = (lemma: string, { upos = "X", feats = "_", head = 1, deprel = "amod" }: Partial<Word>) =>
    words.push({
      id: words.length + 1,
      form: lemma,
      lemma,
      upos,
      xpos: "_",
      feats,
      head,
      deprel,
      deps: "_",
      misc: "_",
    });
  const noun = terms.find(({ role }) => role === "NOUN");
  const governor = terms.find(({ role }) => role !== "NOUN" && !MODIFIERS[role]);
  add(noun?.lemma ?? "it", { upos: noun ? "NOUN" : "PRON", head: governor ? 2 : 0, deprel: governor ? "obl" : "root" });
  if (governor) {
    add(governor.lemma, { upos: "VERB", head: 0, deprel: "root" });
    add(governor.role, { upos: "ADP", deprel: "case" });
  }
  for (const { lemma, role } of terms) if (MODIFIERS[role]) add(lemma, MODIFIERS[role]);
  return { comments: [], words, multiwordTokens: [], emptyNodes: [] };
}
