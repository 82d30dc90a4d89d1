import { foldForm } from "../characters.ts";

export interface MultiwordRules {
  /** Tokens, normalised by `foldForm`, with their words. An entry with one word stops `clitics` from splitting it. */
  readonly lexicon: readonly (readonly [token: string, words: readonly string[]])[];
  /** Endings that are words of their own, such as "n't", longest first. */
  readonly clitics: readonly string[];
}

export class MultiwordSplitter {
  readonly #lexicon: ReadonlyMap<string, readonly string[]>;
  readonly #clitics: readonly string[];

  constructor({ lexicon, clitics }: MultiwordRules) {
    this.#lexicon = new Map(lexicon);
    this.#clitics = clitics;
  }

  split(form: string): readonly string[] {
    const folded = foldForm(form);
    const words = this.#lexicon.get(folded);
    if (words?.length === 1) return [form];
    if (words) return words.join("") === folded && folded.length === form.length ? cutLike(form, words) : words;
    for (const clitic of this.#clitics) {
      if (form.length <= clitic.length || !folded.endsWith(clitic)) continue;
      const host = form.slice(0, -clitic.length);
      // The host can be a contraction itself, as in "shouldn't've".
      const inner = this.#lexicon.has(foldForm(host)) ? this.split(host) : [host];
      return [...inner, form.slice(-clitic.length)];
    }
    return [form];
  }
}

/** Cuts `form` into pieces with the lengths of `words`. The pieces keep the form's letter case and apostrophes. */
function cutLike(form: string, words: readonly string[]): string[] {
  let end = 0;
  return words.map(({ length }) => {
    end += length;
    return form.slice(end - length, end);
  });
}
