import type { Sentence, Word } from "@espalier/trees";
import { readConlluBatches } from "@espalier/trees/node";

const INFLECTED = /^(VERB VB[DGNZ]|NOUN NNS|ADJ JJ[RS])$/;
/** An automatic analysis must recur before it is trusted. */
const LEAST_OCCURRENCES = 2;

/** Inflected words of an automatically tagged corpus that the treebank lacks, each once: mainly for irregular verbs. */
export async function unseenInflections(path: string, treebank: readonly Sentence[]): Promise<Word[]> {
  const keyOf = ({ form, upos, xpos }: Word) => `${form.toLowerCase()} ${upos} ${xpos}`;
  const seen = new Set(treebank.flatMap(({ words }) => words.map(keyOf)));
  const counts = new Map<string, number>();
  const inflections: Word[] = [];
  for await (const sentences of readConlluBatches(path)) {
    for (const word of sentences.flatMap(({ words }) => words)) {
      if (!INFLECTED.test(`${word.upos} ${word.xpos}`) || !/^[a-z]+$/.test(word.form) || word.form === word.lemma)
        continue;
      const key = keyOf(word);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (counts.get(key) === LEAST_OCCURRENCES && !seen.has(key)) inflections.push(word);
    }
  }
  return inflections;
}
