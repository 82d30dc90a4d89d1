import { lemmaOf } from "@espalier/dcs";
import type { Document, Word } from "@espalier/trees";
import { familyOf, isPossessive, isReflexive } from "../discourse/pronouns.ts";
import type { Mention, Resolution } from "../resolution.ts";
import { layoutOf } from "./layout.ts";

/** Chosen on development data, so that nine replacements in ten are right. */
export const DEFAULT_MIN_CONFIDENCE = 0.8;

const CLITIC = /^['’](s|d|ll|re|ve)$/i;
const FULL_FORMS: Readonly<Record<string, string>> = { s: "is", d: "would", ll: "will", re: "are", ve: "have" };
const FULL_FORMS_OF_HAVE: Readonly<Record<string, string>> = { s: "has", d: "had" };

type Replaceable = Resolution & { readonly name: Mention };

/** The resolutions whose pronoun can be replaced by its name, leaving the sentence true and grammatical. */
export function replaceable(
  { sentences }: Document,
  resolutions: readonly Resolution[],
  minConfidence = DEFAULT_MIN_CONFIDENCE,
): Replaceable[] {
  const wordOf = ({ sentence, word }: Mention) => sentences[sentence].words[word - 1];
  return resolutions.filter((resolution): resolution is Replaceable => {
    const { pronoun, name, confidence } = resolution;
    if (!name || confidence < minConfidence || isReflexive(wordOf(pronoun))) return false;
    // The verb of a singular "they" would no longer agree.
    const isPlural = name.kind === "coordination" || /Number=(Plur|Ptan)/.test(wordOf(name).feats);
    return isPlural || !/^they$/i.test(pronoun.text);
  });
}

/** The document's text with its confident pronouns replaced by names. Every other character stays as it is. */
export function replacePronouns(
  document: Document,
  resolutions: readonly Resolution[],
  minConfidence?: number,
): string {
  const { text, spans } = layoutOf(document);
  const apostrophe = /\w’\w/.test(text) ? "’" : "'";
  let result = "";
  let copied = 0;
  for (const { pronoun, name } of replaceable(document, resolutions, minConfidence)) {
    const [word, next] = document.sentences[pronoun.sentence].words.slice(pronoun.word - 1, pronoun.word + 1);
    const [span, nextSpan] = spans[pronoun.sentence].slice(pronoun.word - 1, pronoun.word + 1);
    const isJoined = nextSpan !== undefined && nextSpan.start <= span.end && /^['’]?\p{L}/u.test(next.form);
    // "'tis", or "hes" without its apostrophe, cannot be taken apart safely.
    if ((isJoined && !CLITIC.test(next.form)) || /\p{L}/u.test(text[span.start - 1] ?? "")) continue;

    let phrase = midSentence(name, document.sentences[name.sentence].words[name.first - 1]);
    if (isPossessive(word)) phrase += familyOf(word) === "they" && phrase.endsWith("s") ? apostrophe : `${apostrophe}s`;
    if (isJoined) phrase += ` ${fullForm(next)}`;
    if (/^\p{Lu}/u.test(word.form)) phrase = phrase.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
    result += text.slice(copied, span.start) + phrase;
    copied = isJoined ? nextSpan.end : span.end;
  }
  return result + text.slice(copied);
}

/** A phrase as it is written on its second mention, inside a sentence: "A banana" becomes "the banana". */
function midSentence({ text }: Mention, first: Word): string {
  if (/^(an?|another|some)$/i.test(first.form) && first.upos === "DET") return `the${text.slice(first.form.length)}`;
  const keepsCapital = first.upos === "PROPN" || /^\p{Lu}/u.test(first.lemma) || !/^\p{Lu}\p{Ll}*$/u.test(first.form);
  return keepsCapital ? text : text[0].toLowerCase() + text.slice(1);
}

function fullForm(clitic: Word): string {
  const letters = clitic.form.slice(1).toLowerCase();
  return (lemmaOf(clitic) === "have" && FULL_FORMS_OF_HAVE[letters]) || FULL_FORMS[letters];
}
