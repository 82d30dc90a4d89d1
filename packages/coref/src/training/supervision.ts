import { type Document, type EntityMention, mentionHead, type WordAddress } from "@espalier/trees";
import type { Anaphor } from "../discourse/discourse.ts";
import { conjuncts, type Phrase } from "../discourse/phrases.ts";

/** Whether an option is a right answer; undefined where the annotation does not say. */
export type Verdict = boolean | undefined;

/** A training document. `judge` gives a verdict on each option of a pronoun: dummy, unlisted, then each candidate. */
export interface Supervised {
  readonly document: Document;
  /** How much each of its pronouns counts in training. */
  readonly weight: number;
  judge(anaphor: Anaphor): Verdict[] | undefined;
}

export const addressKey = ({ sentence, word }: WordAddress) => `${sentence}:${word}`;

export function mentionsByHead(document: Document, mentions: readonly EntityMention[]): Map<string, EntityMention[]> {
  const byHead = new Map<string, EntityMention[]>();
  for (const mention of mentions) {
    const head = mentionHead(document, mention);
    if (head) byHead.set(addressKey(head), [...(byHead.get(addressKey(head)) ?? []), mention]);
  }
  return byHead;
}

/**
 * Gives a function from a phrase to the annotated mentions with the same head. A mention that includes the head's
 * conjuncts matches only the coordination.
 */
export function mentionFinder(document: Document, mentions: readonly EntityMention[]) {
  const byHead = mentionsByHead(document, mentions);
  return ({ parse, head, kind }: Phrase): EntityMention[] => {
    const [conjunct] = conjuncts(parse, head);
    const isWhole = ({ words }: EntityMention) => words.some(({ word }) => word === conjunct?.id);
    const headed = byHead.get(addressKey({ sentence: parse.index, word: head.id })) ?? [];
    return headed.filter((mention) => isWhole(mention) === (kind === "coordination"));
  };
}

/**
 * Supervision from CorefUD mentions. A `partial` corpus marks only some kinds of entity, such as people and places:
 * there an unmarked pronoun is no dummy, but refers to one of the unmarked phrases, if to any.
 */
export function supervisedByEntities(
  document: Document,
  mentions: readonly EntityMention[],
  { partial = false, weight = 1 } = {},
): Supervised {
  const mentionsAt = mentionFinder(document, mentions);
  const entitiesOf = (phrase: Phrase) => mentionsAt(phrase).map(({ entity }) => entity);

  function judge({ referent, candidates, family }: Anaphor): Verdict[] | undefined {
    const [entity] = entitiesOf(referent.phrase);
    const others = candidates.map(({ phrase }) => entitiesOf(phrase));
    if (entity === undefined && partial) {
      const isPersonal = family === "he" || family === "she";
      return isPersonal ? undefined : [undefined, undefined, ...others.map(({ length }) => length === 0)];
    }
    const verdicts = others.map((entities) => entities.includes(entity));
    const hasNone = !verdicts.includes(true);
    // "It is good that you came" is annotated as referring to the clause, but is a dummy for our purposes.
    const isDummy = family === "it" && hasNone && (entity === undefined || referent.phrase.role === "expl");
    return [isDummy, hasNone && !isDummy, ...verdicts];
  }
  return { document, weight, judge };
}
