// Finds the earlier entities that a name or a noun phrase may refer to. Their number is bounded, so time stays linear.
import type { Referent } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { rememberRecent } from "../recent.ts";
import { keysOf, matchOf, type Wording, wordingOf } from "./wording.ts";

const ENTITIES_OF_A_WORD = 6;
/** How many wordings are kept for an entity: its first, and the most recent others. */
const WORDINGS = 6;
/**
 * How many recent entities and topics (named or recurring entities) are candidates for a definite phrase, which may
 * share no word with its antecedent.
 */
const LATEST = { entities: 10, topics: 5 };

export interface NounCandidate {
  readonly entity: Entity;
  /** The entity's wording that is most like the phrase's. `wordings` holds all that are kept for the entity. */
  readonly closest: Wording;
  readonly wordings: readonly Wording[];
  readonly match: number;
}

const withLatest = <Item>(items: readonly Item[], item: Item, most: number) =>
  [item, ...items.filter((other) => other !== item)].slice(0, most);

export class Antecedents {
  readonly wordingOf = rememberRecent(wordingOf);
  readonly #wordings = new Map<Entity, Wording[]>();
  readonly #byWord = new Map<string, Entity[]>();
  #recent: Entity[] = [];
  #topics: Entity[] = [];

  record({ phrase, entity }: Referent): void {
    if (!phrase.family) {
      const wording = this.wordingOf(phrase);
      const [first = wording, ...others] = this.#wordings.get(entity) ?? [];
      const kept = others.filter(({ whole }) => whole !== wording.whole).slice(2 - WORDINGS);
      this.#wordings.set(entity, first === wording ? [first] : [first, ...kept, wording]);
      for (const key of keysOf(wording))
        this.#byWord.set(key, withLatest(this.#byWord.get(key) ?? [], entity, ENTITIES_OF_A_WORD));
    }
    if (!this.#wordings.has(entity)) return;
    this.#recent = withLatest(this.#recent, entity, LATEST.entities);
    if (entity.mentions > 1 || phrase.kind === "name") this.#topics = withLatest(this.#topics, entity, LATEST.topics);
  }

  /** The earlier entities that a phrase may refer to, most recently mentioned first. */
  candidatesFor(phrase: Phrase): NounCandidate[] {
    const wording = this.wordingOf(phrase);
    const mayBeReworded = /^(the|this|that|these|those)$/.test(phrase.determiner || phrase.head.form.toLowerCase());
    const entities = new Set([
      ...[...keysOf(wording)].flatMap((key) => this.#byWord.get(key) ?? []),
      ...(mayBeReworded ? [...this.#recent, ...this.#topics] : []),
    ]);
    return [...entities]
      .sort((a, b) => (b.latest as Phrase).index - (a.latest as Phrase).index)
      .map((entity) => {
        const wordings = this.#wordings.get(entity) as Wording[];
        const matches = wordings.map((earlier) => matchOf(wording, earlier));
        const match = Math.min(...matches);
        return { entity, wordings, match, closest: wordings[matches.lastIndexOf(match)] };
      });
  }
}
