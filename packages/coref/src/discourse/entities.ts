import { lemmaOf } from "@espalier/dcs";
import { isTitle, spelling } from "./meaning.ts";
import { Grade, type Phrase } from "./phrases.ts";
import type { Family } from "./pronouns.ts";

/** What a mention adds to its entity's salience, which then halves with each sentence. */
const SALIENCE_BY_GRADE = [3, 2, 2, 1];
/** A new name is compared with this many of the latest entities that have each of its words in their names. */
const NAMESAKES = 8;
/** A noun with one of these determiners can refer back to an earlier use of the same noun. */
const DEFINITE = new Set(["the", "this", "that", "these", "those", "'s", ""]);

/** One thing that the document mentions, with what is known of it so far. */
export class Entity {
  mentions = 0;
  subjects = 0;
  readonly pronouns: Record<Family, number> = { he: 0, she: 0, it: 0, they: 0 };
  /** From -100, feminine, to 100, masculine: the strongest value among the entity's nouns and names. */
  gender = 0;
  person = -1;
  latest: Phrase | undefined;
  latestNoun: Phrase | undefined;
  bestName: Phrase | undefined;
  /** For each noun phrase that the linker added, the probability that it corefers with the earlier mentions. */
  readonly joined = new Map<Phrase, number>();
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
    const { meaning } = phrase;
    if (isBetterName(phrase, this.bestName)) this.bestName = phrase;
    if (Math.abs(meaning.gender) > Math.abs(this.gender)) this.gender = meaning.gender;
    this.person = Math.max(this.person, meaning.person);
  }
}

/**
 * Whether a phrase names its entity better than `other`: "Anna Berg" beats "Berg" and "the President".
 * A phrase with "a", such as "a Muslim", is a description and never counts.
 */
function isBetterName(phrase: Phrase, other: Phrase | undefined): boolean {
  if (phrase.kind !== "name" || phrase.determiner === "a" || phrase.determiner === "an") return false;
  if (!other) return true;
  const [words, others] = [phrase, other].map(properWords);
  if (!others.every((word) => words.includes(word)))
    return other.determiner !== "" && phrase.determiner === "" && phrase.meaning.person >= 50;
  return words.length > others.length || (other.name.length === 1 && phrase.name.some(isTitle));
}

/** Groups nouns and names by their words alone: "Ola Berg" with "Berg", and "a pilot" with "the pilot". */
export class EntityIndex {
  readonly #byNoun = new Map<string, Entity>();
  readonly #byNameWord = new Map<string, Entity[]>();

  /** The earlier entity whose words match the phrase's. */
  matching(phrase: Phrase): Entity | undefined {
    if (phrase.kind !== "name") {
      const key = nounKey(phrase);
      return key && DEFINITE.has(phrase.determiner) ? this.#byNoun.get(key) : undefined;
    }
    const words = properWords(phrase);
    const { gender } = phrase.meaning;
    const matches = (entity: Entity) =>
      entity.gender * gender > -1000 &&
      (words.every((word) => entity.nameWords.has(word)) ||
        [...entity.nameWords].every((word) => words.includes(word)));
    const namesakes = words.flatMap((word) => this.#byNameWord.get(word) ?? []).filter(matches);
    // Of several matches, take the most mentioned: a bare surname means the family member that the text is about.
    return namesakes.reduce<Entity | undefined>((a, b) => (a && a.mentions >= b.mentions ? a : b), undefined);
  }

  add(phrase: Phrase, entity: Entity): void {
    entity.describe(phrase);
    const key = nounKey(phrase);
    if (key) this.#byNoun.set(key, entity);
    for (const word of phrase.kind === "name" ? properWords(phrase) : []) {
      if (entity.nameWords.has(word)) continue;
      entity.nameWords.add(word);
      this.#byNameWord.set(word, [...(this.#byNameWord.get(word) ?? []), entity].slice(-NAMESAKES));
    }
  }
}

const nounKey = ({ kind, head, isPlural }: Phrase) =>
  kind !== "name" && kind !== "coordination" && head.upos === "NOUN" ? `${lemmaOf(head)} ${isPlural}` : undefined;

export function properWords({ name, head }: Phrase): string[] {
  const proper = name.filter((word) => word.upos === "PROPN" && word.deprel !== "nmod:desc" && !isTitle(word));
  return (proper.length > 0 ? proper : [head]).map(spelling);
}
