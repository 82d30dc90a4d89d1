import { cardinalValue, fold, isPunctuation, type Token, tokenise } from "@espalier/text";

/** An utterance's tokens without its punctuation. `folded` has the same tokens in lower case, without accents. */
export interface Tokens {
  readonly utterance: string;
  readonly tokens: readonly Token[];
  readonly folded: readonly string[];
}

/** A number that has a unit stuck to it, such as "500km". Times, ordinals and "50k" are read whole. */
const WITH_UNIT = /^(-?[\d,.]*\d)(?!(?:[ap]m|st|nd|rd|th|k|bn)$)(\p{L}{2,})$/iu;

export function tokensOf(utterance: string): Tokens {
  const tokens = tokenise(utterance).flatMap((token): Token[] => {
    if (isPunctuation(token.text)) return [];
    const [, number, unit] = WITH_UNIT.exec(token.text) ?? [];
    if (!unit) return [token];
    const split = token.start + number.length;
    return [
      { ...token, text: number, end: split },
      { ...token, text: unit, start: split },
    ];
  });
  return { utterance, tokens, folded: tokens.map(({ text }) => fold(text)) };
}

/** Adds a token to a phrase's key, in which "Voyager 1", "voyager_1", "voyager1" and "Voyager one" are all the same. */
export function extendPhrase(phrase: string, folded: string): string {
  const pieces = /^[a-z]+$/.test(folded) ? folded : folded.replace(/_+|(?<=\p{L}{3})(?=\d)/gu, " ").trim();
  return phrase ? `${phrase} ${cardinalValue(folded) ?? pieces}` : pieces;
}

export function phraseOf(text: string): string {
  return tokensOf(text).folded.reduce(extendPhrase, "");
}

/** The keys that a phrase may be listed under: its own, then its singular. */
export function lookupKeys(phrase: string): string[] {
  return /\p{L}{3}s$/u.test(phrase) ? [phrase, phrase.slice(0, -1)] : [phrase];
}
