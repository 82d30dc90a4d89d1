// A document's entities, each with all its mentions: what a reader is shown.
import type { Document, Span } from "@espalier/trees";
import type { Referent } from "./discourse/discourse.ts";
import type { Entity } from "./discourse/entities.ts";
import type { Phrase } from "./discourse/phrases.ts";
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
  /** Left out where its words alone placed it, as with a name that is repeated. */
  readonly odds?: Odds;
}

export interface Chain {
  /** The `entity` of its pronouns' resolutions. */
  readonly id: number;
  /** Its fullest name, or else its first noun phrase, or else its first pronoun. */
  readonly name: string;
  readonly mentions: readonly ChainMention[];
}

export interface Chains {
  readonly pronouns: readonly Resolution[];
  /** Those that a pronoun refers to, in order of first mention. */
  readonly entities: readonly Chain[];
  /** The pronouns that are in no chain. */
  readonly unlinked: readonly ChainMention[];
}

const MAX_CANDIDATES = 4;
const LEAST_PROBABILITY = 0.01;

interface Weighed {
  readonly dummy: boolean;
  readonly candidates: readonly { entity: Entity; phrase: Phrase; probability: number }[];
}

/** Collects what the resolver finds as it reads. */
export class ChainBuilder {
  readonly #layout: Layout;
  readonly #phrases = new Map<Entity, Phrase[]>();
  readonly #weighed = new Map<Phrase, Weighed>();
  readonly #ids = new Map<Entity, number>();

  constructor(document: Document) {
    this.#layout = layoutOf(document);
  }

  addMention({ entity, phrase }: Referent): void {
    const phrases = this.#phrases.get(entity);
    if (phrases) phrases.push(phrase);
    else this.#phrases.set(entity, [phrase]);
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

  build(pronouns: readonly Resolution[]): Chains {
    const entities: Chain[] = [];
    const unlinked: ChainMention[] = [];
    for (const [entity, phrases] of this.#phrases) {
      const id = this.#ids.get(entity);
      const mentionsOf = (some: Phrase[]) => some.map((phrase) => this.#mentionOf(phrase));
      if (id === undefined) unlinked.push(...mentionsOf(phrases.filter((phrase) => this.#weighed.has(phrase))));
      else entities.push({ id, name: this.#nameOf(entity), mentions: mentionsOf(phrases) });
    }
    return { pronouns, entities, unlinked };
  }

  #nameOf(entity: Entity): string {
    const noun = entity.fullestName ?? this.#phrases.get(entity)?.find(({ family }) => !family);
    return mentionOf(noun ?? entity.first, true).text;
  }

  #mentionOf(phrase: Phrase): ChainMention {
    const mention = mentionOf(phrase, true);
    const spans = this.#layout.spans[mention.sentence];
    const placed = { ...mention, start: spans[mention.first - 1].start, end: spans[mention.last - 1].end };
    const weighed = this.#weighed.get(phrase);
    return weighed ? { ...placed, odds: this.#oddsOf(weighed) } : placed;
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
