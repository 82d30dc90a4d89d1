// A document's entities, each with all its mentions: what a reader is shown.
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
  /** Its nearest mention that is not a pronoun, or else its first. */
  readonly mention: Mention;
  readonly probability: number;
}

/** How a mention was decided. The probabilities, with `none`, add up to 1. */
export interface Odds {
  /** Likeliest first. The one that was chosen has the mention's own entity, and its probability is the confidence. */
  readonly candidates: readonly Possibility[];
  readonly none: number;
  readonly dummy: boolean;
}

/** A phrase up to its head and any "of", with its place in the text. */
export interface ChainMention extends Mention, Span {
  /** For a third-person pronoun. */
  readonly odds?: Odds;
  /** The first and last word of the whole phrase, with its appositions and relative clauses. */
  readonly whole: readonly [first: number, last: number];
}

export interface Chain {
  /** The `entity` of its pronouns' resolutions, if it has any. */
  readonly id: number;
  /** Its fullest name, or else its first noun phrase, or else its first pronoun. */
  readonly name: string;
  readonly type: EntityType;
  readonly mentions: readonly ChainMention[];
}

export interface Chains {
  readonly pronouns: readonly Resolution[];
  /** Those that are mentioned more than once, in order of first mention. */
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

/** OntoNotes makes an apposition part of the phrase before it, and takes a predicate noun for no mention. */
function isMention({ phrase, noun, entity }: Referent): boolean {
  const renames =
    phrase.role === "predicate" && phrase.kind === "noun" && entity.first !== phrase && !entity.joined.has(phrase);
  return phrase.family !== undefined || (noun?.phrase === phrase && phrase.head.deprel !== "appos" && !renames);
}

/** For output that shows no odds. It drops the pronouns that very likely have no antecedent, and then lone mentions. */
export function likelyChains(chains: readonly Chain[]): Chain[] {
  return chains
    .map((chain) => ({
      ...chain,
      mentions: chain.mentions.filter(({ odds }, at) => at === 0 || !odds || odds.none < UNLIKELY),
    }))
    .filter(({ mentions }) => mentions.length > 1);
}

/** Collects what the resolver finds as it reads. */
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

  /** `typeOf` is given an entity's nouns. */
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
