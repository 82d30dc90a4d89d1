import { lemmaOf } from "@espalier/dcs";
import { isTitle, spelling } from "./meaning.ts";
import { Grade, type Phrase } from "./phrases.ts";
import type { Family } from "./pronouns.ts";

/** What a mention adds to its entity's salience, which then halves with each sentence. */
const SALIENCE_BY_GRADE = [3, 2, 2, 1];
/** How many of the latest bearers of a word are compared with a new name. */
const NAMESAKES = 8;
/** A noun with one of these determiners can be a thing that the same noun has named before. */
const DEFINITE = new Set(["the", "this", "that", "these", "those", "'s", ""]);

/** All that has been read so far of one thing. */
export class Entity {
  mentions = 0;
  subjects = 0;
  readonly pronouns: Record<Family, number> = { he: 0, she: 0, it: 0, they: 0 };
  /** The strongest evidence among its nouns and names. */
  gender = 0;
  person = -1;
  latest: Phrase | undefined;
  latestNoun: Phrase | undefined;
  shortestName: Phrase | undefined;
  fullestName: Phrase | undefined;
  readonly nameWords = new Set<string>();
  #salience = 0;

  constructor(readonly first: Phrase) {}

  salienceAt(sentence: number): number {
    return this.latest ? this.#salience / (1 << Math.min(30, sentence - this.latest.parse.index)) : 0;
  }

  record(phrase: Phrase): void {
    this.#salience = this.salienceAt(phrase.parse.index) + SALIENCE_BY_GRADE[phrase.grade];
    this.mentions++;
    this.subjects += Number(phrase.grade === Grade.subject);
    this.latest = phrase;
    if (phrase.family) this.pronouns[phrase.family]++;
    else this.latestNoun = phrase;
  }

  describe(phrase: Phrase): void {
    const { meaning, name, kind } = phrase;
    if (kind === "name" && !(this.shortestName && this.shortestName.name.length <= name.length))
      this.shortestName = phrase;
    if (kind === "name" && !(this.fullestName && this.fullestName.name.length >= name.length))
      this.fullestName = phrase;
    if (Math.abs(meaning.gender) > Math.abs(this.gender)) this.gender = meaning.gender;
    this.person = Math.max(this.person, meaning.person);
  }
}

/** Groups nouns and names by their words alone: "Ola Berg" with "Berg", and "a pilot" with "the pilot". */
export class EntityIndex {
  readonly #byNoun = new Map<string, Entity>();
  readonly #byNameWord = new Map<string, Entity[]>();

  /** The entity of a phrase: `known` if the syntax gives it, else an earlier one that matches, else a new one. */
  place(phrase: Phrase, known: Entity | undefined): Entity {
    const entity = phrase.kind === "name" ? this.#placeName(phrase, known) : this.#placeNoun(phrase, known);
    entity.describe(phrase);
    return entity;
  }

  /** The entities whose names have all the words of this one. */
  namesakes(name: Phrase): Entity[] {
    const words = properWords(name);
    return (this.#byNameWord.get(words[0]) ?? []).filter(({ nameWords }) => words.every((word) => nameWords.has(word)));
  }

  #placeNoun(phrase: Phrase, known: Entity | undefined): Entity {
    if (phrase.kind === "coordination" || phrase.head.upos !== "NOUN") return known ?? new Entity(phrase);
    const key = `${lemmaOf(phrase.head)} ${phrase.isPlural}`;
    const earlier = DEFINITE.has(phrase.determiner) ? this.#byNoun.get(key) : undefined;
    const entity = known ?? earlier ?? new Entity(phrase);
    this.#byNoun.set(key, entity);
    return entity;
  }

  #placeName(phrase: Phrase, known: Entity | undefined): Entity {
    const words = properWords(phrase);
    const { gender } = phrase.meaning;
    const matches = (entity: Entity) =>
      entity.gender * gender > -1000 &&
      (words.every((word) => entity.nameWords.has(word)) ||
        [...entity.nameWords].every((word) => words.includes(word)));
    const namesakes = words.flatMap((word) => this.#byNameWord.get(word) ?? []).filter(matches);
    // A bare surname goes to the member of the family that the text is most about.
    const earlier = namesakes.reduce<Entity | undefined>((a, b) => (a && a.mentions >= b.mentions ? a : b), undefined);
    const entity = earlier ?? known ?? new Entity(phrase);
    for (const word of words) {
      if (entity.nameWords.has(word)) continue;
      entity.nameWords.add(word);
      this.#byNameWord.set(word, [...(this.#byNameWord.get(word) ?? []), entity].slice(-NAMESAKES));
    }
    return entity;
  }
}

function properWords({ name, head }: Phrase): string[] {
  const proper = name.filter((word) => word.upos === "PROPN" && word.deprel !== "nmod:desc" && !isTitle(word));
  return (proper.length > 0 ? proper : [head]).map(spelling);
}
