// Trains the linker. Its features depend on the links made so far, so it learns from its own mistakes, as the ranker does.

import { Random } from "@espalier/tensor";
import type { Document, EntityMention } from "@espalier/trees";
import type { Referent } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import { ENTITY_TYPES, Linker, likeliestLink, NounEncoder } from "../linker/linker.ts";
import type { Question } from "../ranker/encoder.ts";
import { FIT_SCORES } from "../ranker/fit.ts";
import { initialWeights } from "../ranker/network.ts";
import { FeatureRows } from "../ranker/rows.ts";
import type { Resolver } from "../resolver.ts";
import { mentionFinder } from "./supervision.ts";
import { type Collected, flatten, onThisThread, pack, type RankerOptions, withRowsBelow } from "./train.ts";

/** A document with OntoNotes-style chains. A mention's `type` is one of `ENTITY_TYPES`, or empty if unknown. */
export interface AnnotatedChains {
  readonly document: Document;
  readonly mentions: readonly EntityMention[];
  readonly weight: number;
}

function collect(annotated: AnnotatedChains, rows: FeatureRows, guide: Linker | undefined, resolver: Resolver) {
  const { document, mentions, weight } = annotated;
  const mentionsAt = mentionFinder(document, mentions);
  const encoder = new NounEncoder(rows, resolver.vectors);
  const examples: Collected[] = [];
  const add = (question: Question, verdicts: boolean[]) => {
    const fit = Array(FIT_SCORES * verdicts.length).fill(0);
    examples.push({ group: question.group, rows: flatten(question), fit, weight, verdicts, nounVerdicts: verdicts });
  };
  const nouns: Referent[] = [];
  /** For each predicted entity, the annotated entities that its noun phrases belong to. */
  const members = new Map<Entity, Set<string>>();

  resolver.read(document, {
    onMention(referent) {
      encoder.record(referent);
      if (referent.phrase.family) return;
      nouns.push(referent);
      for (const { entity } of mentionsAt(referent.phrase))
        members.set(referent.entity, (members.get(referent.entity) ?? new Set<string>()).add(entity));
    },
    linkNoun(phrase, discourse) {
      const question = encoder.link(phrase, discourse);
      if (!question) return undefined;
      const own = mentionsAt(phrase)[0]?.entity;
      const verdicts = question.candidates.map(({ entity }) => members.get(entity)?.has(own) ?? false);
      add(question, [!verdicts.includes(true), ...verdicts]);
      if (guide) return likeliestLink(guide, withRowsBelow(guide.rows.list.length, question));
      const right = question.candidates[verdicts.indexOf(true)];
      return right && { entity: right.entity, probability: 1 };
    },
  });
  for (const { phrase, entity } of nouns) {
    const verdicts = ENTITY_TYPES.map((type) => mentionsAt(phrase)[0]?.type === type);
    if (verdicts.includes(true)) add(encoder.type(phrase, entity), verdicts);
  }
  return examples;
}

/** Trains a linker on annotated chains. `resolver` resolves the pronouns of the training documents. */
export async function trainLinker(
  corpus: readonly AnnotatedChains[],
  resolver: Resolver,
  { epochs = 9, seed = 1, descend = onThisThread }: Pick<RankerOptions, "epochs" | "seed" | "descend"> = {},
): Promise<Linker> {
  async function stage(guide: Linker | undefined, passes: number): Promise<Linker> {
    const rows = new FeatureRows(guide?.rows.list ?? [], true);
    const { features, ...packed } = pack(
      corpus.flatMap((annotated) => collect(annotated, rows, guide, resolver)),
      rows,
    );
    const start = initialWeights(features.length, new Random(seed));
    return new Linker(features, await descend(start, { ...packed, epochs: passes, seed }, { seed }));
  }
  return stage(await stage(undefined, 1), epochs);
}
