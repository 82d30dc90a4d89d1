import { type Accuracy, accuracyOf, type Tally } from "@espalier/dcs";
import type { Document, EntityMention, WordAddress } from "@espalier/trees";
import { FAMILIES, type Family, familyOf } from "../discourse/pronouns.ts";
import { addressKey, mentionsByHead } from "../training/supervision.ts";

/** A system's answer for one pronoun, as addresses of words in the annotated document. */
export interface Answer {
  readonly pronoun: WordAddress;
  readonly link: WordAddress | null;
  readonly antecedent: WordAddress | null;
}

/** A pronoun, and the head of the phrase that was put in its place. */
export interface Replacement {
  readonly pronoun: WordAddress;
  readonly name: WordAddress;
}

export interface EntityScores {
  /** Accuracy on pronouns that have an earlier mention. A link is right if it is the head of such a mention. */
  readonly link: Accuracy;
  /** Accuracy on pronouns that have an earlier non-pronoun mention. The antecedent must be the head of such a one. */
  readonly noun: Accuracy;
  readonly linkByFamily: Readonly<Record<Family, Accuracy>>;
  /** The share of replacements that use a mention of the pronoun's own entity. Replacing a dummy "it" is an error. */
  readonly replacements: Accuracy;
  /** The number of third-person pronouns, scored or not. */
  readonly pronouns: number;
}

type Measure = "link" | "noun" | "replacements" | Family;

/** Scores answers against CorefUD mentions, document by document. */
export class EntityScorer {
  readonly #documents: Partial<Record<Measure, Tally>>[] = [];
  #pronouns = 0;

  add(
    document: Document,
    mentions: readonly EntityMention[],
    answers: readonly Answer[],
    replacements: readonly Replacement[] = [],
  ): void {
    const tallies: Partial<Record<Measure, Tally>> = {};
    const count = (measure: Measure, isRight: boolean) => {
      const { right, total } = tallies[measure] ?? { right: 0, total: 0 };
      tallies[measure] = { right: right + Number(isRight), total: total + 1 };
    };
    const byHead = mentionsByHead(document, mentions);
    const answerAt = new Map(answers.map((answer) => [addressKey(answer.pronoun), answer]));
    const nameAt = new Map(replacements.map(({ pronoun, name }) => [addressKey(pronoun), name]));
    /** For each entity, the heads of its mentions so far, and the subset of those that are not pronouns. */
    const earlier = new Map<string, { heads: Set<string>; nouns: Set<string> }>();

    document.sentences.forEach(({ words }, sentence) => {
      for (const word of words) {
        const key = addressKey({ sentence, word: word.id });
        const headed = byHead.get(key) ?? [];
        const family = familyOf(word);
        if (family) {
          this.#pronouns++;
          const entity = headed.find((mention) => mention.words.length === 1)?.entity;
          const { link, antecedent } = answerAt.get(key) ?? {};
          const replacement = nameAt.get(key);
          const before = entity === undefined ? undefined : earlier.get(entity);
          const isAmong = (heads: Set<string>, address?: WordAddress | null) =>
            !!address && heads.has(addressKey(address));
          if (before) for (const measure of ["link", family] as const) count(measure, isAmong(before.heads, link));
          if (before?.nouns.size) count("noun", isAmong(before.nouns, antecedent));
          if (replacement) {
            count("replacements", !!byHead.get(addressKey(replacement))?.some((other) => other.entity === entity));
          }
        }
        for (const { entity } of headed) {
          const seen = earlier.get(entity) ?? { heads: new Set(), nouns: new Set() };
          earlier.set(entity, seen);
          seen.heads.add(key);
          if (word.upos !== "PRON") seen.nouns.add(key);
        }
      }
    });
    this.#documents.push(tallies);
  }

  scores(): EntityScores {
    const accuracy = (measure: Measure) =>
      accuracyOf(this.#documents.map((tallies) => tallies[measure] ?? { right: 0, total: 0 }));
    const byFamily = Object.fromEntries(FAMILIES.map((family) => [family, accuracy(family)]));
    return {
      link: accuracy("link"),
      noun: accuracy("noun"),
      linkByFamily: byFamily as Record<Family, Accuracy>,
      replacements: accuracy("replacements"),
      pronouns: this.#pronouns,
    };
  }
}
