import { lemmaOf } from "@espalier/dcs";
import type { Document, Word } from "@espalier/trees";
import { hasPluralForm } from "../discourse/phrases.ts";
import { isPossessive } from "../discourse/pronouns.ts";
import type { Mention, Resolution } from "../resolution.ts";
import { layoutOf } from "./layout.ts";
import { CLITIC, replaceable } from "./replaceable.ts";

const FULL_FORMS: Readonly<Record<string, string>> = { s: "is", d: "would", ll: "will", re: "are", ve: "have" };
const FULL_FORMS_OF_HAVE: Readonly<Record<string, string>> = { s: "has", d: "had" };

/** The document's text with its confident pronouns replaced by names. Every other character stays as it is. */
export function replacePronouns(
  document: Document,
  resolutions: readonly Resolution[],
  minConfidence?: number,
): string {
  const layout = layoutOf(document);
  const { text, spans } = layout;
  const apostrophe = /\w’\w/.test(text) ? "’" : "'";
  /** The text that has replaced each pronoun so far, so that "her brother" can become "Nora's brother". */
  const written = new Map<Word, string>();
  let result = "";
  let copied = 0;
  for (const { pronoun, name } of replaceable(document, resolutions, minConfidence, layout)) {
    const { words } = document.sentences[pronoun.sentence];
    const [previous, word, next] = [words[pronoun.word - 2], words[pronoun.word - 1], words.at(pronoun.word)];
    const [span, nextSpan] = spans[pronoun.sentence].slice(pronoun.word - 1, pronoun.word + 1);
    const clitic = next && nextSpan.start <= span.end && CLITIC.test(next.form) ? next : undefined;
    const nameWords = document.sentences[name.sentence].words;
    const [first, last] = [nameWords[name.first - 1], nameWords[name.last - 1]];

    const opening = written.get(first) ?? secondMention(name, first, previous?.form === "of");
    // Strip Markdown's brackets and asterisks, since a link or emphasis may open inside a name and close outside it.
    let phrase = opening + name.text.slice(first.form.length).replace(/\[|\]|\*/g, "");
    if (isPossessive(word)) phrase += hasPluralForm(last) && phrase.endsWith("s") ? apostrophe : `${apostrophe}s`;
    written.set(word, phrase);
    if (clitic) phrase += ` ${fullForm(clitic)}`;
    result += text.slice(copied, span.start) + inCaseOf(word, phrase);
    copied = clitic ? nextSpan.end : span.end;
  }
  return result + text.slice(copied);
}

/** How a phrase's first word is written when it comes again, inside a sentence: "A banana" opens with "the". */
function secondMention({ kind }: Mention, { form, lemma, upos }: Word, afterOf: boolean): string {
  if (kind !== "name" && /^(an?|another|some|several|one)$/i.test(form) && upos !== "NOUN") return "the";
  const keepsCapital = upos === "PROPN" || /^\p{Lu}/u.test(lemma) || !/^\p{Lu}\p{Ll}*$/u.test(form);
  const word = keepsCapital ? form : form.toLowerCase();
  // A bare plural may be generic, so it gets "the" only after "of": "some of them" becomes "some of the dogs".
  const needsArticle = kind === "noun" && (upos === "NUM" || (afterOf && /^(NOUN|ADJ)$/.test(upos)));
  return needsArticle ? `the ${word}` : word;
}

function inCaseOf({ form }: Word, phrase: string): string {
  if (/^\p{Lu}{2}/u.test(form)) return phrase.toUpperCase();
  return /^\p{Lu}/u.test(form) ? phrase.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase()) : phrase;
}

function fullForm(clitic: Word): string {
  const letters = clitic.form.slice(1).toLowerCase();
  return (lemmaOf(clitic) === "have" && FULL_FORMS_OF_HAVE[letters]) || FULL_FORMS[letters];
}
