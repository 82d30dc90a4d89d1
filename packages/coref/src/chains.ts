// Builds a document's coreference chains for display: each entity, with all its mentions.
import type { Document, Span } from "@espalier/trees";
import type { Referent } from "./discourse/discourse.ts";
import type { Entity } from "./discourse/entities.ts";
import { wholeExtentOf } from "./discourse/extent.ts";
import type { Parse } from "./discourse/parse.ts";
import { participantsIn } from "./discourse/participants.ts";
import type { Phrase } from "./discourse/phrases.ts";
import type { EntityType } from "./linker/linker.ts";
import { mentionOf } from "./mention.ts";
import { type Layout, layoutOf } from "./output/layout.ts";
import type { Mention, Resolution } from "./resolution.ts";

/** Something that a mention may refer to. */
export interface Possibility {
  /** The `id` of its chain, if it has one. */
  readonly entity: number | null;
  readonly name: string;
  /** The entity's nearest mention that is not a pronoun, or else its first mention. */
  readonly mention: Mention;
  readonly probability: number;
}

/** The probabilities of what a pronoun refers to. Those of the candidates, with `none`, add up to 1. */
export interface Odds {
  /** Likeliest first. The chosen candidate has the mention's own entity, and its probability is the confidence. */
  readonly candidates: readonly Possibility[];
  readonly none: number;
  readonly dummy: boolean;
}

/** A mention with its offsets in the text. It covers the phrase up to its head, plus any "of" phrase after that. */
export interface ChainMention extends Mention, Span {
  /** How the mention was resolved. Only third-person pronouns have this. */
  readonly odds?: Odds;
  /** The first and last word of the whole phrase, with its appositions and relative clauses. */
  readonly whole: readonly [first: number, last: number];
}

export interface Chain {
  /** The chain's number, which is also the `entity` in the resolutions of its pronouns. */
  readonly id: number;
  /** Its fullest name, or else its first noun phrase, or else its first pronoun. */
  readonly name: string;
  readonly type: EntityType;
  readonly mentions: readonly ChainMention[];
}

export interface Chains {
  readonly pronouns: readonly Resolution[];
  /** The entities that are mentioned more than once, in order of first mention. */
  readonly entities: readonly Chain[];
  /** The pronouns that are in no chain. */
  readonly unlinked: readonly ChainMention[];
}

const MAX_CANDIDATES = 4;
const LEAST_PROBABILITY = 0.01;
const UNLIKELY = 0.8;

interface Weighed {
  readonly dummy: boolean;
  readonly candidates: readonly { entity: Entity; phrase: Phrase; probability: number }[];
}

/** Whether a phrase is a mention by OntoNotes' rules, which count neither appositions nor predicate nouns. */
function isMention({ phrase, noun, entity }: Referent): boolean {
  const renames =
    phrase.role === "predicate" && phrase.kind === "noun" && entity.first !== phrase && !entity.joined.has(phrase);
  return phrase.family !== undefined || (noun?.phrase === phrase && phrase.head.deprel !== "appos" && !renames);
}

/**
 * Drops the pronouns that very likely have no antecedent, then chains left with one mention. It is for output that
 * shows no probabilities.
 */
export function likelyChains(chains: readonly Chain[]): Chain[] {
  return chains
    .map((chain) => ({
      ...chain,
      mentions: chain.mentions.filter(({ odds }, at) => at === 0 || !odds || odds.none < UNLIKELY),
    }))
    .filter(({ mentions }) => mentions.length > 1);
}

/** Collects sentences, mentions and decisions while the resolver reads a document, and builds chains from them. */
export class ChainBuilder {
  readonly #layout: Layout;
  readonly #parses: Parse[] = [];
  readonly #referents: Referent[] = [];
  readonly #phrases = new Map<Entity, Phrase[]>();
  readonly #weighed = new Map<Phrase, Weighed>();
  readonly #ids = new Map<Entity | string, number>();

  constructor(document: Document) {
    this.#layout = layoutOf(document);
  }

  addSentence(parse: Parse): void {
    this.#parses.push(parse);
  }

  addMention(referent: Referent): void {
    const { entity, phrase } = referent;
    this.#referents.push(referent);
    if (!this.#phrases.get(entity)?.push(phrase)) this.#phrases.set(entity, [phrase]);
  }

  addDecision(pronoun: Referent, { entity: id, dummy }: Resolution, belief: ReadonlyMap<Entity, number>): void {
    if (id !== null) this.#ids.set(pronoun.entity, id);
    const all = new Map([...(id === null ? [] : [[pronoun.entity, 0] as const]), ...belief]);
    const candidates = [...all]
      .map(([entity, probability]) => ({ entity, probability, phrase: entity.latestNoun ?? entity.first }))
      .sort((a, b) => b.probability - a.probability)
      .filter(
        ({ entity, probability }, rank) =>
          entity === pronoun.entity || (rank < MAX_CANDIDATES && probability >= LEAST_PROBABILITY),
      );
    this.#weighed.set(pronoun.phrase, { dummy, candidates });
  }

  /** Builds the chains once the document is read. `typeOf` gives an entity's type from its noun phrases. */
  build(pronouns: readonly Resolution[], typeOf: (entity: Entity, nouns: Phrase[]) => EntityType): Chains {
    const members = new Map<Entity | string, (() => ChainMention)[]>();
    const add = (key: Entity | string, mention: () => ChainMention) =>
      members.get(key)?.push(mention) ?? members.set(key, [mention]);
    for (const referent of this.#referents.filter(isMention))
      add(referent.entity, () => this.#mentionOf(referent.phrase));
    for (const { parse, word, referent } of participantsIn(this.#parses, this.#referents)) {
      const [{ id, form: text }, sentence] = [word, parse.index];
      add(referent, () => this.#placed({ sentence, word: id, first: id, last: id, text, kind: "pronoun" }, [id, id]));
    }
    const chained = [...members].filter(([key, { length }]) => length > 1 || this.#ids.has(key));
    for (const [key] of chained) if (!this.#ids.has(key)) this.#ids.set(key, this.#ids.size + 1);

    const entities = chained.map(([key, made]): Chain => {
      const mentions = made.map((make) => make()).sort((a, b) => a.start - b.start);
      const id = this.#ids.get(key) as number;
      if (typeof key === "string") return { id, name: mentions[0].text, type: "person", mentions };
      const nouns = this.#phrases.get(key)?.filter(({ family }) => !family) ?? [];
      return { id, name: this.#nameOf(key), type: typeOf(key, nouns), mentions };
    });
    const unlinked = this.#referents.flatMap(({ entity, phrase }) =>
      this.#weighed.has(phrase) && !this.#ids.has(entity) ? this.#mentionOf(phrase) : [],
    );
    return { pronouns, entities: entities.sort((a, b) => a.mentions[0].start - b.mentions[0].start), unlinked };
  }

  #nameOf(entity: Entity): string {
    const noun = entity.bestName ?? this.#phrases.get(entity)?.find(({ family }) => !family);
    return mentionOf(noun ?? entity.first, true).text;
  }

  #mentionOf(phrase: Phrase): ChainMention {
    const placed = this.#placed(mentionOf(phrase, true), wholeExtentOf(phrase));
    const weighed = this.#weighed.get(phrase);
    return weighed ? { ...placed, odds: this.#oddsOf(weighed) } : placed;
  }

  #placed(mention: Mention, whole: ChainMention["whole"]): ChainMention {
    const spans = this.#layout.spans[mention.sentence];
    return { ...mention, whole, start: spans[mention.first - 1].start, end: spans[mention.last - 1].end };
  }

  #oddsOf({ dummy, candidates }: Weighed): Odds {
    return {
      candidates: candidates.map(({ entity, phrase, probability }) => ({
        entity: this.#ids.get(entity) ?? null,
        name: this.#nameOf(entity),
        mention: mentionOf(phrase, true),
        probability,
      })),
      none: Math.max(0, 1 - candidates.reduce((sum, { probability }) => sum + probability, 0)),
      dummy,
    };
  }
}
