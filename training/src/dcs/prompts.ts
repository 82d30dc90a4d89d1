// Asks a masked language model what fills the slots of common words.
import { loadMaskedModel } from "./masked-model.ts";
import type { Term } from "./terms.ts";
import { formOf, type Usage, type WordClass } from "./usage.ts";

/** A text with a blank. The word that is given and the word in the blank are about one thing. */
interface Prompt {
  /** Of the given word, by frequency. */
  readonly rank: number;
  readonly template: string;
  readonly text: string;
  readonly given: Term;
  readonly role: string;
}

export interface FilledPrompt extends Prompt {
  /** The likeliest lemmas, with their probabilities. */
  readonly fillers: readonly (readonly [string, number])[];
}

/** For how many words it is asked, the role of that word, the text, and the role of the blank. */
type Template = readonly [words: number, given: string, text: string, blank: string];

/** `WORD` is a verb's past tense, and `DONE` its participle. `(it)` is there only after a transitive verb. */
const TEMPLATES: Record<WordClass, readonly Template[]> = {
  VERB: [
    [3000, "COMP", "they WORD the _.", "NOUN"],
    [1000, "COMP", "the _ was DONE.", "NOUN"],
    [2500, "SUBJ", "the _ WORD (it).", "NOUN"],
    [1000, "SUBJ", "the _ man WORD (it).", "ADJ"],
    [1000, "SUBJ", "he WORD (it) because he was _.", "ADJ"],
    [1000, "COMP", "they WORD it because it was _.", "ADJ"],
    [1000, "COMP", "they WORD the _ stuff.", "ADJ"],
    [600, "SUBJ", "he WORD (them) and was _.", "COMP"],
    [600, "SUBJ", "she WORD (it) and then _.", "SUBJ"],
    [800, "COMP", "it was DONE and then _.", "COMP"],
  ],
  NOUN: [
    [3500, "NOUN", "they _ the WORD.", "COMP"],
    [1500, "NOUN", "the WORD had _.", "SUBJ"],
    [2000, "NOUN", "the _ WORD.", "ADJ"],
  ],
  ADJ: [
    [1200, "ADJ", "the WORD _.", "NOUN"],
    [1000, "ADJ", "the _ was too WORD.", "NOUN"],
  ],
};

/** So many verbs are asked about their prepositions too. */
const PREPOSITION_VERBS = 1000;
/** A verb has a slot if it is filled in this share of its uses. */
const SLOT_SHARE = 0.12;
const KEPT_FILLERS = 100;
const BATCH_PROMPTS = 32;

const slotsOf = ({ slots, count }: Usage) =>
  [...slots.keys()].filter((slot) => (slots.get(slot) ?? 0) >= SLOT_SHARE * count);

function promptsOf(wordClass: WordClass, usage: Usage, rank: number): Prompt[] {
  const slots = slotsOf(usage);
  const word = wordClass === "VERB" ? (formOf(usage, /^VBD/) ?? formOf(usage, /^VBN/)) : formOf(usage, /^(NN|JJ)S? /);
  if (!word) return [];
  const prepositions = slots
    .filter((slot) => slot !== "COMP")
    .map((slot): Template => [PREPOSITION_VERBS, slot, `they WORD (it) ${slot} the _.`, "NOUN"]);
  return [...TEMPLATES[wordClass], ...prepositions]
    .filter(([words, given]) => rank < words && (given !== "COMP" || slots.includes(given)))
    .map(([, given, template, role]) => {
      const isTransitive = (usage.slots.get("COMP") ?? 0) > 0.4 * usage.count;
      // A pronoun stands between a verb and its particle.
      const text = template
        .replace(/WORD (it|\((\w+)\))/, (_, object, optional) =>
          optional && !isTransitive ? word : word.replace(/^\S+/, `$& ${optional ?? object}`),
        )
        .replace("WORD", word)
        .replace("DONE", formOf(usage, /^VBN/) ?? word);
      return { rank, template, text, given: { lemma: usage.lemma, role: given }, role };
    });
}

/** For each class, the lemma of each form that may fill a blank: the commonest lemma, and none that is mostly of another class. */
function lemmasOfForms(usages: Record<WordClass, Usage[]>): Record<string, Map<string, string>> {
  const forms = Object.entries(usages).flatMap(([wordClass, words]) =>
    words.flatMap(({ lemma, forms }) =>
      [...forms].map(([tagged, count]) => ({
        wordClass,
        lemma,
        count,
        tag: tagged.split(" ")[0],
        form: tagged.replace(/^\S+ /, ""),
      })),
    ),
  );
  const totals = new Map<string, number>();
  for (const { form, count } of forms) totals.set(form, (totals.get(form) ?? 0) + count);
  const lemmas: Record<string, Map<string, string>> = { NOUN: new Map(), VERB: new Map(), ADJ: new Map() };
  for (const { wordClass, lemma, count, tag, form } of forms.sort((a, b) => a.count - b.count)) {
    const isUsual = count >= 2 && count >= 0.15 * (totals.get(form) ?? 0);
    if (isUsual && /^(NN|JJ|VB[DN])/.test(tag)) lemmas[wordClass].set(form, lemma);
  }
  return lemmas;
}

/** The commonest words come first. */
export async function* fillPrompts(folder: string, usages: Record<WordClass, Usage[]>): AsyncGenerator<FilledPrompt> {
  const lemmas = lemmasOfForms(usages);
  const model = await loadMaskedModel(folder, new Set(Object.values(lemmas).flatMap((forms) => [...forms.keys()])));
  const prompts = (["VERB", "NOUN", "ADJ"] as const)
    .flatMap((wordClass) => usages[wordClass].flatMap((usage, rank) => promptsOf(wordClass, usage, rank)))
    .sort((a, b) => a.rank - b.rank);
  for (let first = 0; first < prompts.length; first += BATCH_PROMPTS) {
    if (first % (50 * BATCH_PROMPTS) === 0) console.error(`${first} of ${prompts.length} prompts`);
    const batch = prompts.slice(first, first + BATCH_PROMPTS);
    for (const [index, chances] of model.fill(batch.map(({ text }) => text)).entries()) {
      const lemmaOf = lemmas[batch[index].role] ?? lemmas.VERB;
      const sums = new Map<string, number>();
      chances.forEach((chance, at) => {
        const lemma = chance > 1e-4 && lemmaOf.get(model.words[at]);
        if (lemma) sums.set(lemma, (sums.get(lemma) ?? 0) + chance);
      });
      yield { ...batch[index], fillers: [...sums].sort(([, a], [, b]) => b - a).slice(0, KEPT_FILLERS) };
    }
  }
}
