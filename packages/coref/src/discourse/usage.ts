import { lemmaOf } from "@espalier/dcs";
import type { Document } from "@espalier/trees";
import type { Family } from "./pronouns.ts";

/** How one noun is used in the whole document, including the part that has not been read yet. */
export class Usage {
  /** The noun's word positions in the document, ascending. */
  readonly positions: number[] = [];
  /** The lemmas of the words that it depends on, and of its adjectives. */
  readonly partners = new Set<string>();
  /** How often a pronoun has been linked to it so far. */
  readonly pronouns: Record<Family, number> = { he: 0, she: 0, it: 0, they: 0 };
  #passed = 0;

  /** The noun's first position after `position`, other than `own`. `position` must not decrease between calls. */
  next(position: number, own: number): number | undefined {
    const { positions } = this;
    while (this.#passed < positions.length && positions[this.#passed] <= position) this.#passed++;
    return positions.at(positions.at(this.#passed) === own ? this.#passed + 1 : this.#passed);
  }
}

/** Gives a function from a lemma to its usage. */
export function usagesIn({ sentences }: Document): (lemma: string) => Usage {
  const usages = new Map<string, Usage>();
  const usageOf = (lemma: string) => {
    let usage = usages.get(lemma);
    if (!usage) {
      usage = new Usage();
      usages.set(lemma, usage);
    }
    return usage;
  };
  let position = 0;
  for (const { words } of sentences) {
    for (const word of words) {
      position++;
      const head = word.head > 0 ? words[word.head - 1] : undefined;
      if (word.upos === "NOUN" || word.upos === "PROPN") {
        const { positions, partners } = usageOf(lemmaOf(word));
        positions.push(position);
        if (head) partners.add(lemmaOf(head));
      } else if (head && word.deprel === "amod") usageOf(lemmaOf(head)).partners.add(lemmaOf(word));
    }
  }
  return usageOf;
}
