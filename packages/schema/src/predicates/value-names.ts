// The phrases that name a database's values. They are worked out whenever it is opened, so that no model holds them.
import type { Entity } from "@espalier/lf";
import { STRUCTURE_WORDS } from "../english/common-words.ts";
import { SCALES, SEXES, VALUE_SYNONYMS } from "../english/thesaurus.ts";
import { asciiLower, plural, singular } from "../english/words.ts";
import { valueConstant } from "../requests/formulas.ts";
import { type Samples, textsPerColumn } from "./samples.ts";
import { type Attribute, hasWord, isPerson, type World } from "./world.ts";

/** These are values although their words also shape questions: "high", "no-show". */
const CLASS_NAME = /^(?:high|low|new|old|large|small|long|late|used|single)$|\p{L}[-_]\p{L}/iu;
const LONGEST_VALUE = 8;
/** A column with no more values than this sorts things into classes, whose names have plurals. */
const MOST_CLASSES = 50;

export const isStructural = (words: readonly string[]) =>
  words.every((word) => STRUCTURE_WORDS.has(word) || STRUCTURE_WORDS.has(singular(word)) || /^\d+$|^.$/.test(word));

export class ValueNames {
  readonly #values = new Map<string, Entity>();

  /** `isTaken` tells the phrases for tables and columns. */
  constructor(
    world: World,
    samples: Samples,
    private readonly isTaken: (phrase: string) => boolean,
  ) {
    const texts = [...samples].filter(([{ sort }]) => sort === "text");
    for (const [attribute, values] of texts) this.#addValues(attribute, values.map(String));
    const names = texts.filter(([{ purpose, kind }]) => purpose === "name" && isPerson(kind));
    if (names.every(([, values]) => values.length < textsPerColumn(world)))
      this.#addShortNames(names.flatMap(([, values]) => values.map(String)));
  }

  get entities(): Entity[] {
    return [...this.#values.values()];
  }

  has(phrase: string): boolean {
    return this.#values.has(phrase);
  }

  /** Whether a value has itself for a name. */
  lists(value: string): boolean {
    return this.#values.get(keyOf(value))?.constant === valueConstant(value);
  }

  #add(phrase: string, value: string, neverWord = false): void {
    this.#values.set(keyOf(phrase), { phrase, constant: valueConstant(value), neverWord });
  }

  #addValues(attribute: Attribute, values: readonly string[]): void {
    const groups = hasWord(attribute, "sex") || hasWord(attribute, "gender") ? SEXES : VALUE_SYNONYMS;
    for (const value of values) {
      // Where "high" is a priority, to take it for the word that examples have would drop a condition.
      if (this.#canName(value) && !this.lists(value)) this.#add(value, value, values.length <= MOST_CLASSES);
      // The parser finds regular plurals by itself.
      const many = values.length <= MOST_CLASSES && /(?:[^aeiou]y|[cs]h|ss|x|man)$/.test(value) && plural(value);
      if (many && this.#canName(value) && !this.#values.has(keyOf(many))) this.#add(many, value);
      for (const synonym of groups.find((group) => group.includes(asciiLower(value))) ?? []) {
        if (synonym.length > 1 && !this.#values.has(synonym) && !this.isTaken(synonym)) this.#add(synonym, value);
      }
    }
  }

  /** "Tara" is Tara Tanaka, where nobody else is called that. */
  #addShortNames(names: readonly string[]): void {
    const bearers = new Map<string, string | undefined>();
    for (const name of new Set(names)) {
      for (const word of keyOf(name).split(" ")) bearers.set(word, bearers.has(word) ? undefined : name);
    }
    for (const [word, name] of bearers) {
      const isFree = !this.#values.has(word) && !this.isTaken(word) && this.#canName(word) && !isAdjective(word);
      if (name && isFree && this.lists(name)) this.#add(word, name);
    }
  }

  /** Other values are found in the database when a question has them. */
  #canName(value: string): boolean {
    const words = keyOf(value).split(" ");
    const isPlain =
      /^[\p{L}\p{N}][^\p{Cc}"“”]*$/u.test(value) &&
      /\p{L}{2}/u.test(value) &&
      value.toLowerCase() === asciiLower(value);
    return isPlain && words.length <= LONGEST_VALUE && (!isStructural(words) || CLASS_NAME.test(value));
  }
}

const isAdjective = (word: string) =>
  SCALES.some(({ more, less }) => [...more, ...less].some((forms) => forms.includes(word)));

const keyOf = (value: string) => (value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
