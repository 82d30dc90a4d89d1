// Applies a linker to one document.
import type { DcsVectors } from "@espalier/dcs";
import type { Reader } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { Sense } from "../lexicon/lexicon.ts";
import { ENTITY_TYPES, type EntityType, type Linker, likeliestLink, NounEncoder } from "./linker.ts";

export interface NounReader {
  readonly reader: Reader;
  /** Predicts an entity's type. Call it only after the whole document has been read. */
  typeOf(entity: Entity, nouns: readonly Phrase[]): EntityType;
}

/** An entity's type is predicted from at most this many of its noun phrases. */
const VOTERS = 4;

export function typeByLexicon({ person, pronouns, bestName, first }: Entity): EntityType {
  if (person >= 50 || pronouns.he + pronouns.she > 0) return "person";
  const { sense } = (bestName ?? first).meaning;
  return sense === Sense.group ? "organisation" : sense === Sense.location ? "place" : "other";
}

export function nounReader(linker: Linker, vectors?: DcsVectors): NounReader {
  const encoder = new NounEncoder(linker.rows, vectors);
  return {
    reader: {
      onMention: (referent) => encoder.record(referent),
      linkNoun(phrase, discourse) {
        const question = encoder.link(phrase, discourse);
        return question && likeliestLink(linker, question);
      },
    },
    typeOf(entity, nouns) {
      if (nouns.length === 0) return typeByLexicon(entity);
      const votes = nouns.slice(0, VOTERS).map((noun) => linker.probabilities(encoder.type(noun, entity)));
      const totals = ENTITY_TYPES.map((_, at) => votes.reduce((sum, vote) => sum + Math.log(vote[at]), 0));
      return ENTITY_TYPES[totals.indexOf(Math.max(...totals))];
    },
  };
}
