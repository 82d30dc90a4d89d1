import type { Word } from "@espalier/trees";
import { composed, plainPunctuation } from "./characters.ts";

export type Tag = Pick<Word, "upos" | "xpos" | "feats">;

export const CASINGS = {
  lower: (stem: string) => stem.toLowerCase(),
  kept: (stem: string) => stem,
  title: (stem: string) => stem.toLowerCase().replace(/^./u, (initial) => initial.toUpperCase()),
  upper: (stem: string) => stem.toUpperCase(),
};

/** A rule that turns a form into its lemma: drop the ending `strip`, set the letter case, and add `append`. */
export type EditScript = readonly [strip: string, casing: keyof typeof CASINGS, append: string];

/** The rules for one `inflectionClass`. */
export interface LemmaRules {
  /** The edit scripts, commonest first. */
  readonly scripts: readonly EditScript[];
  /** Word endings, each with its script's index. An ending is omitted if the next shorter one has the same script. */
  readonly endings: readonly (readonly [ending: string, script: number])[];
}

export type LemmatiserData = readonly (readonly [inflectionClass: string, rules: LemmaRules])[];

const LONGEST_ENDING = 6;
/** If a lemma comes out as no known word, this many of the commonest scripts are tried instead. */
const ALTERNATIVES = 12;

export function inflectionClass({ upos, xpos, feats }: Tag): string {
  return `${upos} ${xpos === "_" ? feats : xpos}`;
}

/** Lists a word's endings for look-up, longest first. The first is the whole word, marked with a leading space. */
export function endingsOf(lower: string): string[] {
  const endings = [` ${lower}`];
  for (let length = Math.min(LONGEST_ENDING, lower.length - 1); length >= 0; length--) {
    endings.push(lower.slice(lower.length - length));
  }
  return endings;
}

export function applyScript(form: string, [strip, casing, append]: EditScript): string {
  return CASINGS[casing](form.slice(0, form.length - strip.length)) + append;
}

/**
 * Finds lemmas by applying the edit script of a word's longest known ending. A whole word counts as an ending, which
 * covers irregular forms.
 */
export class Lemmatiser {
  readonly #classes: ReadonlyMap<string, { scripts: readonly EditScript[]; endings: ReadonlyMap<string, number> }>;

  constructor(
    data: LemmatiserData,
    private readonly isWord: (folded: string) => boolean,
  ) {
    this.#classes = new Map(data.map(([name, { scripts, endings }]) => [name, { scripts, endings: new Map(endings) }]));
  }

  lemmatise(written: string, tag: Tag): string {
    const rules = this.#classes.get(inflectionClass(tag));
    const form = plainPunctuation(written);
    const lower = form.toLowerCase();
    const ending = endingsOf(lower).find((ending) => rules?.endings.has(ending));
    if (!rules || ending === undefined) return written;

    let script = rules.scripts[rules.endings.get(ending) as number];
    const givesWord = (script: EditScript) => this.isWord(applyScript(lower, script).toLowerCase());
    if (script[0] !== "" && !ending.startsWith(" ") && !givesWord(script)) {
      const fits = (other: EditScript) => other[0] !== "" && lower.endsWith(other[0]) && givesWord(other);
      script = rules.scripts.slice(0, ALTERNATIVES).find(fits) ?? script;
    }
    return composed(applyScript(form, script)).trim() || written;
  }
}
