// The phrases that name a database's tables and columns. The parser copies them, as it does any name.
import type { Entity } from "@espalier/lf";
import { COMPOUND_FRONTS } from "../english/abbreviations.ts";
import { STRUCTURE_WORDS } from "../english/common-words.ts";
import { synonymsOf } from "../english/thesaurus.ts";
import { isParticiple, verbsFor } from "../english/verbs.ts";
import { inflected, PARTICLES, plural, singular, splitWords } from "../english/words.ts";
import { valueConstant } from "../requests/formulas.ts";
import { MONTHS, YEARS } from "../requests/request.ts";
import type { Samples } from "./samples.ts";
import { isStructural, ValueNames } from "./value-names.ts";
import { type Attribute, hasWord, isPerson, isText, isTime, type Kind, type Link, type World } from "./world.ts";

/** All that the network knows of a phrase is this type, so that what it learns of one column holds for all. */
type Type = "table" | "column" | "measure" | "time" | "flag" | "verb" | "month" | "year";

/** Where two things have one phrase, the better fit gives it its type. */
const RANK = { whole: 0, part: 2, synonym: 4, verb: 20 };

/** A longer name has too many parts to list. */
const LONGEST_SPLIT = 6;

export class Glossary {
  readonly #phrases = new Map<string, { constant: string; rank: number }>();
  readonly #types = new Map<string, { type: Type; rank: number }>();
  readonly #values = new Map<string, Entity>();
  /** The database's own values. They are not among the entities, but no other use is made of their words. */
  readonly #cells: ValueNames;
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
    this.#cells = new ValueNames(world, samples, (phrase) => this.#phrases.has(phrase));
    this.#addVerbs(world);
    this.#addOpposites();
  }

  /** The constant of a phrase for a table or column. */
  constantOf(phrase: string): string | undefined {
    return this.#phrases.get(phrase)?.constant;
  }

  isVerb(phrase: string): boolean {
    return this.#types.get(this.constantOf(phrase) ?? "")?.type === "verb";
  }

  /** Whether a question may name a value without quotes. */
  lists(value: string): boolean {
    return this.#values.get(value.toLowerCase())?.constant === valueConstant(value) || this.#cells.lists(value);
  }

  /** Makes a phrase mean what a known one does. It tells whether that one is known. */
  addSynonym(phrase: string, meaning: string): boolean {
    const known = this.#phrases.get(splitWords(meaning).join(" "));
    if (known) this.#addPhrase(splitWords(phrase), known.constant, -1);
    return known !== undefined;
  }

  addValue(phrase: string, value: string): void {
    this.#values.set(phrase.toLowerCase(), { phrase, constant: valueConstant(value) });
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
        if (this.#phrases.has(text) || this.#cells.has(text)) continue;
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
        if (!this.#cells.has(phrase) && !STRUCTURE_WORDS.has(phrase))
          this.#addPhrase(phrase.split("_"), opposite, RANK.verb, false);
      }
    }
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
