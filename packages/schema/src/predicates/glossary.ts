// The phrases that name a database's tables, columns and values. The parser copies them, as it does any name.
import type { Entity } from "@espalier/lf";
import { COMPOUND_FRONTS } from "../english/abbreviations.ts";
import { STRUCTURE_WORDS } from "../english/common-words.ts";
import { SCALES, SEXES, synonymsOf, VALUE_SYNONYMS } from "../english/thesaurus.ts";
import { isParticiple, verbsFor } from "../english/verbs.ts";
import { asciiLower, inflected, PARTICLES, plural, singular, splitWords } from "../english/words.ts";
import { valueConstant } from "../requests/formulas.ts";
import { MONTHS, YEARS } from "../requests/request.ts";
import { type Samples, textsPerColumn } from "./samples.ts";
import { type Attribute, hasWord, isPerson, isText, isTime, type Kind, type Link, type World } from "./world.ts";

/** All that the network knows of a phrase is this type, so that what it learns of one column holds for all. */
type Type = "table" | "column" | "measure" | "time" | "flag" | "verb" | "month" | "year";

/** Where two things have one phrase, the better fit gives it its type. */
const RANK = { whole: 0, part: 2, synonym: 4, verb: 20 };

/** A longer name has too many parts to list. */
const LONGEST_SPLIT = 6;
/** These are values although their words also shape questions: "high", "no-show". */
const CLASS_NAME = /^(?:high|low|new|old|large|small|long|late|used|single)$|\p{L}[-_]\p{L}/iu;
const LONGEST_VALUE = 8;
/** A column with no more values than this sorts things into classes, whose names have plurals. */
const MOST_CLASSES = 50;

const isStructural = (words: readonly string[]) =>
  words.every((word) => STRUCTURE_WORDS.has(word) || STRUCTURE_WORDS.has(singular(word)) || /^\d+$|^.$/.test(word));

export class Glossary {
  readonly #phrases = new Map<string, { constant: string; rank: number }>();
  readonly #types = new Map<string, { type: Type; rank: number }>();
  readonly #values = new Map<string, Entity>();
  readonly #hasTimes: boolean;

  constructor(world: World, samples: Samples) {
    for (const kind of world.kinds) this.#addNames(kind, "table", 0);
    for (const link of world.links) this.#addNames(link, "table", 0.5);
    for (const attribute of world.kinds.flatMap(({ attributes }) => attributes))
      this.#addNames(attribute, typeOf(attribute), 1);
    this.#addPurposes(world);
    this.#hasTimes = world.attributes.some(isTime);
    this.#addCompounds(world);
    this.#addSynonyms();
    if (world.kinds.some(isPerson) && !this.#phrases.has("people")) this.#add(["person"], "table", RANK.synonym);
    if (world.attributes.some(({ sort }) => sort === "date")) {
      for (const month of MONTHS) this.#add([month], "month", RANK.synonym);
      this.#add(["month"], "time", RANK.synonym);
    }
    if (this.#hasTimes) this.#add(["year"], "time", RANK.synonym);
    for (const [attribute, values] of samples)
      if (attribute.sort === "text") this.#addValues(attribute, values.map(String));
    this.#addVerbs(world);
    this.#addOpposites();
    const names = [...samples].filter(([{ purpose, kind }]) => purpose === "name" && isPerson(kind));
    if (names.every(([, values]) => values.length < textsPerColumn(world)))
      this.#addShortNames(names.flatMap(([, values]) => values.map(String)));
  }

  /** The constant of a phrase for a table or column. */
  constantOf(phrase: string): string | undefined {
    return this.#phrases.get(phrase)?.constant;
  }

  isVerb(phrase: string): boolean {
    return this.#types.get(this.constantOf(phrase) ?? "")?.type === "verb";
  }

  /** Whether a value is among the entities, so that an example may name it without quotes. */
  lists(value: string): boolean {
    return this.#values.get(keyOf(value))?.constant === valueConstant(value);
  }

  /** Makes a phrase mean what a known one does. It tells whether that one is known. */
  addSynonym(phrase: string, meaning: string): boolean {
    const known = this.#phrases.get(splitWords(meaning).join(" "));
    if (known) this.#addPhrase(splitWords(phrase), known.constant, -1);
    return known !== undefined;
  }

  addValue(phrase: string, value: string): void {
    this.#values.set(keyOf(phrase), { phrase, constant: valueConstant(value) });
  }

  get entities(): Entity[] {
    const names = [...this.#phrases].flatMap(([phrase, { constant }]) => {
      // The parser finds regular plurals by itself.
      const isRegular = /\p{L}{3}s$/u.test(phrase) && this.constantOf(phrase.slice(0, -1)) === constant;
      return isRegular ? [] : { phrase, constant, type: this.#types.get(constant)?.type };
    });
    // Listed, a year looks unlike other numbers to the network.
    const years = Array.from({ length: this.#hasTimes ? YEARS.last - YEARS.first + 1 : 0 }, (_, at) =>
      String(YEARS.first + at),
    );
    return [
      ...names,
      ...this.#values.values(),
      ...years.map((year) => ({ phrase: year, constant: year, type: "year" })),
    ];
  }

  #addNames({ wordings }: Kind | Attribute | Link, type: Type, rank: number): void {
    for (const { written } of wordings) {
      if (written.every((word) => PARTICLES.has(word) || /^\d+$/.test(word)) || written.join("") === "i") continue;
      const constant = this.#add(written, type, RANK.whole + rank);
      for (const variant of respellings(written)) this.#addPhrase(variant, constant, RANK.synonym);
      if (type === "flag") this.#addPhrase([`${written.join(" ")}ly`], constant, RANK.synonym, false);
      for (const part of written.length > LONGEST_SPLIT ? [] : partsOf(written)) {
        if (!isStructural(part) && !PARTICLES.has(part[0]) && !PARTICLES.has(part[part.length - 1]))
          this.#add(part, part.length === 1 && isParticiple(part[0]) ? "verb" : type, RANK.part + rank);
      }
    }
  }

  #addPurposes({ attributes }: World): void {
    for (const { purpose, wordings, kind } of attributes) {
      if (purpose === "whole") continue;
      if (purpose) this.#add([purpose === "key" ? "id" : "name"], "column", RANK.whole + 1);
      const [{ written, words }] = wordings;
      if (purpose === "name" && words.every((word) => word !== "name" && hasWord(kind, word)))
        this.#add(written, "table", RANK.whole);
    }
    if (this.#phrases.has("first name") && this.#phrases.has("last name")) {
      // "First and last name".
      for (const word of ["first", "middle"])
        if (this.#phrases.has(`${word} name`)) this.#addPhrase([word], `${word}_name`, RANK.synonym, false);
      this.#addPhrase(["full", "name"], this.#add(["name"], "column", RANK.part), RANK.synonym);
    }
  }

  /** Commas are lost on the parser, so "city name" must be listed to be told from "city, name". */
  #addCompounds({ attributes, kinds }: World): void {
    const kindWords = new Set(kinds.flatMap(({ wordings }) => wordings[0].words));
    for (const attribute of attributes) {
      const { written, words } = attribute.wordings[0];
      const constant = this.constantOf(written.join(" "));
      if (!constant || words.some((word) => kindWords.has(word))) continue;
      const say = (...phrase: string[]) => this.#addPhrase(phrase, constant, RANK.synonym);
      if (isText(attribute) && !attribute.purpose && !hasWord(attribute, "name")) say(...words, "name");
      if (isTime(attribute) && /^\w{2,}ed$/.test(written.join(" "))) {
        const phrases = [...written, ...synonymsOf(written[0])].flatMap((verb) =>
          ["date", "time", "year"].flatMap((noun) => [
            [verb, noun],
            [noun, verb],
            [noun, "of", verb],
          ]),
        );
        for (const phrase of phrases) say(...phrase);
      }
      if (written.length === 2 && !isStructural(written.slice(0, 1))) say(written[1], "of", written[0]);
      if (written.length === 3 && written[1] === "of" && written[0] !== "number") say(written[2], written[0]);
    }
  }

  #addSynonyms(): void {
    for (const [phrase, { constant, rank }] of [...this.#phrases].filter(([, { rank }]) => rank < RANK.synonym)) {
      const words = phrase.split(" ");
      const add = (variant: readonly string[]) => {
        if (!isStructural(variant)) this.#addPhrase(variant, constant, RANK.synonym + 1 + rank);
      };
      for (const synonym of synonymsOf(phrase)) {
        // Where "cost" may be a price or a fee, it stays "cost", and the rest of the question decides.
        const earlier = this.#phrases.get(synonym);
        const [type, other] = [constant, earlier?.constant ?? ""].map((each) => this.#types.get(each)?.type);
        const isShared = earlier && earlier.rank > RANK.synonym && earlier.constant !== constant;
        if (isShared && type && type === other) this.#add(synonym.split(" "), type, RANK.synonym);
        else add(synonym.split(" "));
      }
      if (words.length > 1 && words.length <= 3) {
        words.forEach((word, at) => {
          for (const synonym of synonymsOf(word))
            if (!words.includes(synonym)) add(words.toSpliced(at, 1, ...synonym.split(" ")));
        });
      }
    }
  }

  /** Each form of a verb is a constant of its own. Any other use of the word comes first. */
  #addVerbs({ kinds, links, attributes }: World): void {
    for (const named of [...kinds, ...links, ...attributes]) {
      for (const { text } of named.wordings[0]?.words.flatMap(verbsFor) ?? []) {
        if (this.#phrases.has(text) || this.#values.has(text)) continue;
        this.#phrases.set(text, { constant: text, rank: RANK.verb });
        this.#types.set(text, { type: "verb", rank: RANK.verb });
      }
    }
  }

  /** "Inactive", "unpaid", "non-smokers". */
  #addOpposites(): void {
    for (const [constant, { type }] of [...this.#types]) {
      if (type !== "flag" && !(type === "verb" && isParticiple(constant))) continue;
      const opposite = `non_${constant}`;
      const prefix = /(?:active|complete|valid|eligible|visible)$/.test(constant) ? "in" : "un";
      this.#types.set(opposite, { type, rank: RANK.verb });
      for (const phrase of [...(type === "flag" ? [opposite] : []), prefix + constant]) {
        if (!this.#values.has(phrase) && !STRUCTURE_WORDS.has(phrase))
          this.#addPhrase(phrase.split("_"), opposite, RANK.verb, false);
      }
    }
  }

  #addValues(attribute: Attribute, values: readonly string[]): void {
    const groups = hasWord(attribute, "sex") || hasWord(attribute, "gender") ? SEXES : VALUE_SYNONYMS;
    for (const value of values) {
      if (this.#canName(value) && this.#values.get(keyOf(value))?.constant !== valueConstant(value))
        this.addValue(value, value);
      // The parser finds regular plurals by itself.
      const many = values.length <= MOST_CLASSES && /(?:[^aeiou]y|[cs]h|ss|x|man)$/.test(value) && plural(value);
      if (many && this.#canName(value) && !this.#values.has(keyOf(many))) this.addValue(many, value);
      for (const synonym of groups.find((group) => group.includes(asciiLower(value))) ?? []) {
        if (synonym.length > 1 && !this.#values.has(synonym) && !this.#phrases.has(synonym))
          this.addValue(synonym, value);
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
      const isFree = !this.#values.has(word) && !this.#phrases.has(word) && this.#canName(word) && !isAdjective(word);
      if (name && isFree && this.lists(name)) this.addValue(word, name);
    }
  }

  /** Other values are found in the database when a question has them. */
  #canName(value: string): boolean {
    const words = keyOf(value).split(" ");
    const isPlain =
      /^[\p{L}\p{N}][^\p{Cc}"“”]*$/u.test(value) &&
      /\p{L}{2}/u.test(value) &&
      value.toLowerCase() === asciiLower(value);
    // One that is also a word for a table or column is listed too, so that the examples tell the two apart.
    return isPlain && words.length <= LONGEST_VALUE && (!isStructural(words) || CLASS_NAME.test(value));
  }

  #add(words: readonly string[], type: Type, rank: number): string {
    const constant = inflected(words, singular).join("_");
    if (rank < (this.#types.get(constant)?.rank ?? Infinity)) this.#types.set(constant, { type, rank });
    const many = inflected(words, plural);
    if (words[0] === "total" && type === "measure" && many.join("_") !== constant) {
      // "The total amounts" are listed, where "the total amount" is added up.
      this.#types.set(many.join("_"), { type, rank });
      this.#addPhrase(many, many.join("_"), rank, false);
    }
    this.#addPhrase(words, constant, rank, type !== "month" && type !== "verb");
    return constant;
  }

  #addPhrase(words: readonly string[], constant: string, rank: number, inflects = true): void {
    for (const form of inflects ? [words, inflected(words, singular), inflected(words, plural)] : [words]) {
      const phrase = form.join(" ");
      if (!PARTICLES.has(phrase) && rank < (this.#phrases.get(phrase)?.rank ?? Infinity))
        this.#phrases.set(phrase, { constant, rank });
    }
  }
}

const isAdjective = (word: string) =>
  SCALES.some(({ more, less }) => [...more, ...less].some((forms) => forms.includes(word)));

const keyOf = (value: string) => (value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");

function typeOf(attribute: Attribute): Type {
  if (attribute.sort === "flag") return isParticiple(attribute.wordings[0].written.join(" ")) ? "verb" : "flag";
  return isTime(attribute) ? "time" : attribute.sort === "number" ? "measure" : "column";
}

/** The same name run together, cut apart, or with any of its words in the other number. */
function respellings(words: readonly string[]): string[][] {
  const cut = (word: string) =>
    [...COMPOUND_FRONTS].flatMap((front) =>
      word.startsWith(front) && word.length > front.length + 3 ? [[front, word.slice(front.length)]] : [],
    );
  const numbers = (word: string) =>
    words.length > 1 && words.length < 4 && !PARTICLES.has(word) ? [[singular(word)], [plural(word)]] : [];
  return [
    [words.join("")],
    ...words.flatMap((word, at) => [...cut(word), ...numbers(word)].map((other) => words.toSpliced(at, 1, ...other))),
  ];
}

/** Each run of some of the words. */
function partsOf(words: readonly string[]): string[][] {
  return words
    .flatMap((_, start) => words.slice(start).map((_, length) => words.slice(start, start + length + 1)))
    .filter((part) => part.length < words.length);
}
