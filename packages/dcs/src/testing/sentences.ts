import type { Sentence } from "@espalier/trees";

/** Builds a sentence from words written as `lemma/UPOS/head/deprel`, with features as an optional fifth part. */
export function sentence(text: string): Sentence {
  const words = text.split(" ").map((word, index) => {
    const [lemma, upos, head, deprel, feats = "_"] = word.split("/");
    return { id: index + 1, form: lemma, lemma, upos, xpos: "_", feats, head: +head, deprel, deps: "_", misc: "_" };
  });
  return { comments: [], words, multiwordTokens: [], emptyNodes: [] };
}

export function clause(subject: string, verb: string, object: string): Sentence {
  const tag = (word: string) => (/^(he|him|it)$/.test(word) ? "PRON" : "NOUN");
  return sentence(`${subject}/${tag(subject)}/2/nsubj ${verb}/VERB/0/root ${object}/${tag(object)}/2/obj`);
}
