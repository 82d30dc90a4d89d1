// The random choices that the grammar makes, and the words that it has for one database.
import { type Adjective, DIRECTIONS, SCALES, synonymsOf } from "../english/thesaurus.ts";
import { LINKING_VERBS, type Verb, verbsFor } from "../english/verbs.ts";
import { inflected, PARTICLES, plural } from "../english/words.ts";
import type { Glossary } from "../predicates/glossary.ts";
import type { Samples } from "../predicates/samples.ts";
import {
  type Attribute,
  hasWord,
  isQuantity,
  isTime,
  isYear,
  type Kind,
  type Link,
  type World,
} from "../predicates/world.ts";
import { valueConstant } from "../requests/formulas.ts";
import { MONTHS } from "../requests/request.ts";
import { fill, type Phrase, type Piece, type RandomSource, type Word } from "./phrase.ts";

export type Named = Kind | Attribute | Link;
export type GrammaticalNumber = "one" | "many" | "any";

/** Thrown where the database has nothing that a rule needs. The rule's caller tries another. */
export const DEAD_END = Symbol("dead end");

const NUMERALS = "zero one two three four five six seven eight nine ten".split(" ");
const MOST_VALUES = 12;

export interface Gradable {
  readonly attribute: Attribute;
  /** The term that the adjective implies, such as `(age)`. */
  readonly term: string;
  readonly adjective: Adjective;
  readonly isMore: boolean;
}

export class Speaker {
  readonly #values = new Map<Attribute, string[]>();
  readonly hasDestinations: boolean;
  readonly #verbs = new Map<Named, Verb[]>();
  readonly #linkingVerbs: Record<Verb["form"], Verb[]>;
  readonly #schemaVerbs: Record<Verb["form"], Verb[]>;
  readonly #plurals = new Map<string, string>();
  readonly #gradables: Gradable[];

  constructor(
    readonly world: World,
    readonly glossary: Glossary,
    private readonly samples: Samples,
    private readonly random: RandomSource,
  ) {
    for (const [attribute, values] of samples) {
      const listed = attribute.sort === "text" ? values.map(String).filter((value) => glossary.lists(value)) : [];
      this.#values.set(attribute, listed.slice(0, MOST_VALUES));
    }
    this.#linkingVerbs = byForm(
      LINKING_VERBS.filter(({ text }) => !glossary.constantOf(text) && !glossary.lists(text)),
    );
    const verbs = [...world.kinds, ...world.links, ...world.attributes].flatMap((named) => this.#verbsOf(named));
    this.#schemaVerbs = byForm(verbs);
    this.#gradables = gradablesOf(world);
    this.hasDestinations = world.attributes.some((each) => DIRECTIONS[1].nouns.some((noun) => hasWord(each, noun)));
  }

  readonly say = (strings: TemplateStringsArray, ...pieces: Piece[]): Phrase => fill(this.random, strings, pieces);

  chance(probability: number): boolean {
    return this.random.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw DEAD_END;
    return items[Math.floor(this.random.next() * items.length)];
  }

  /** Follows one of the rules, as often as its weight says, and another if that one leads nowhere. */
  oneOf<Result>(...rules: readonly (readonly [weight: number, rule: () => Result])[]): Result {
    const left = rules.filter(([weight]) => weight > 0);
    while (left.length > 0) {
      let point = this.random.next() * left.reduce((sum, [weight]) => sum + weight, 0);
      const at = left.findIndex(([weight]) => {
        point -= weight;
        return point < 0;
      });
      const [[, rule]] = left.splice(at, 1);
      try {
        return rule();
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
    }
    throw DEAD_END;
  }

  attribute(kind: Kind, test: (attribute: Attribute) => boolean = () => true): Attribute {
    return this.pick(kind.attributes.filter(test));
  }

  parentLink(kind: Kind): Link {
    return this.pick(kind.links.filter(({ from, to }) => from === kind && to !== kind));
  }

  childLink(kind: Kind): Link {
    return this.pick(kind.links.filter(({ from, to }) => to === kind && from !== kind));
  }

  /** A column may go without the words of its table: "name" for "airport name". */
  word(named: Named, number: GrammaticalNumber = "any"): Word {
    const { written, words: singulars } =
      this.chance(0.9) && named.wordings.length > 0 ? named.wordings[0] : this.pick(named.wordings);
    const own = "kind" in named ? written.filter((_, at) => !hasWord(named.kind, singulars[at])) : [];
    const isShort =
      own.length > 0 && !PARTICLES.has(own[0]) && this.chance(0.5) && this.glossary.constantOf(own.join(" "));
    const words = isShort ? own : written;
    const isMany = number === "many" || (number === "any" && this.chance(0.4));
    const text = this.chance(0.08) ? this.#synonym(words.join(" ")) : words.join(" ");
    if (!this.#plurals.has(text)) this.#plurals.set(text, inflected(text.split(" "), plural).join(" "));
    return this.phrase(isMany ? (this.#plurals.get(text) as string) : text);
  }

  #synonym(text: string): string {
    const constant = this.glossary.constantOf(text);
    return this.pick([text, ...synonymsOf(text).filter((other) => this.glossary.constantOf(other) === constant)]);
  }

  phrase(text: string): Word {
    const constant = this.glossary.constantOf(text);
    if (!constant) throw DEAD_END;
    return { text, constant };
  }

  /** A verb that speaks of a table, column or role: "born", for a date of birth. */
  verbFor(named: Named, form: Verb["form"]): Word & Verb {
    const verb = this.pick(this.#verbsOf(named).filter((each) => each.form === form));
    return { ...verb, ...this.phrase(verb.text) };
  }

  /** The same for anything in the database, since the network sees only that it is such a verb. */
  schemaVerb(form: Verb["form"]): Word & Verb {
    const verb = this.pick(this.#schemaVerbs[form]);
    return { ...verb, ...this.phrase(verb.text) };
  }

  #verbsOf(named: Named): Verb[] {
    const isListed = (word: string, { text }: Verb) =>
      this.glossary.isVerb(text) || this.glossary.constantOf(text) === word;
    const verbs =
      this.#verbs.get(named) ??
      named.wordings[0]?.words.flatMap((word) => verbsFor(word).filter((verb) => isListed(word, verb))) ??
      [];
    this.#verbs.set(named, verbs);
    return verbs;
  }

  /** A verb that says nothing of the form. */
  verb(form: Verb["form"]): string {
    return this.pick(this.#linkingVerbs[form]).text;
  }

  /** A verb of either sort. One of the database's brings in what it speaks of. */
  deed(form: Verb["form"], chanceOfOwn = 0.25): Phrase {
    if (this.#schemaVerbs[form].length === 0 || !this.chance(chanceOfOwn))
      return { text: this.verb(form), clauses: [] };
    const { text, constant } = this.schemaVerb(form);
    return { text, clauses: [`(of ${constant})`] };
  }

  gradable(kind: Kind): Gradable {
    return this.pick(this.#gradables.filter(({ attribute }) => attribute.kind === kind));
  }

  /** The preposition that implies a column or role, such as "from" for a source, and the term for it. */
  direction(named: Named): Word {
    const { nouns, prepositions } = this.pick(
      DIRECTIONS.filter(({ nouns }) => nouns.some((noun) => hasWord(named, noun))),
    );
    return { text: this.pick(prepositions), constant: `(${nouns.find((noun) => hasWord(named, noun))})` };
  }

  hasValues = (attribute: Attribute) => (this.#values.get(attribute)?.length ?? 0) > 0;

  value(attribute: Attribute, isQuoted = this.chance(0.4)): Word {
    const value = this.pick(this.#values.get(attribute) ?? []);
    const mark = !isQuoted ? "" : value.includes("'") || this.chance(0.5) ? '"' : "'";
    return { text: mark + value + mark, constant: valueConstant(value) };
  }

  /** A number that the column might have; for a date, a year. */
  number(attribute: Attribute): Word {
    const values = (this.samples.get(attribute) ?? []).map((value) =>
      attribute.sort === "date" ? Number(String(value).slice(0, 4)) : value,
    );
    const usable = values.filter(
      (value) => typeof value === "number" && /^\d{1,12}(?:\.\d{1,3})?$/.test(String(value)),
    );
    const value = Number(
      usable.length > 0 ? this.pick(usable) : isYear(attribute) || attribute.sort === "date" ? 2000 : 10,
    );
    return { text: (this.chance(0.3) && NUMERALS[value]) || String(value), constant: String(value) };
  }

  count(least = 1): Word {
    const value = this.pick([1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 10, 20].filter((each) => each >= least));
    return {
      text: (this.chance(value === 1 ? 0.8 : 0.5) && NUMERALS[value]) || String(value),
      constant: String(value),
    };
  }

  date(attribute: Attribute): Word {
    const [, year, mm, dd] =
      /^(\d{4})-(0[1-9]|1[0-2])-(\d\d)/.exec(String(this.pick(this.samples.get(attribute) ?? []))) ?? [];
    if (!year) throw DEAD_END;
    const { text: month, constant } = this.phrase(MONTHS[Number(mm) - 1]);
    const [name, day] = [month[0].toUpperCase() + month.slice(1), Number(dd)];
    const ordinal = `${day}${(Math.floor(day / 10) !== 1 && ["", "st", "nd", "rd"][day % 10]) || "th"}`;
    return this.pick([
      { text: `${year}-${mm}-${dd}`, constant: `(date ${year} ${mm} ${dd})` },
      { text: `'${year}-${mm}-${dd}'`, constant: valueConstant(`${year}-${mm}-${dd}`) },
      { text: `${name} ${year}`, constant: `(date ${constant} ${year})` },
      { text: `${name} ${this.pick([day, ordinal])}, ${year}`, constant: `(date ${constant} ${day} ${year})` },
      { text: `${this.pick([day, ordinal])} ${name} ${year}`, constant: `(date ${day} ${constant} ${year})` },
    ]);
  }
}

function byForm(verbs: readonly Verb[]): Record<Verb["form"], Verb[]> {
  const [base, third, past, gerund] = ["base", "third", "past", "gerund"].map((form) =>
    verbs.filter((verb) => verb.form === form),
  );
  return { base, third, past, gerund };
}

/** An adjective has one meaning in a database, since the network cannot see which table it is said of. */
function gradablesOf({ attributes }: World): Gradable[] {
  const all = SCALES.flatMap(({ nouns, more, less }) => {
    const fits = (attribute: Attribute) =>
      (isQuantity(attribute) && nouns.some((noun) => hasWord(attribute, noun))) ||
      (nouns[0] === "age" && isTime(attribute));
    const term = `(${nouns[0]})`;
    return attributes
      .filter(fits)
      .flatMap((attribute) =>
        [...more, ...less].map((adjective) => ({ attribute, term, adjective, isMore: more.includes(adjective) })),
      );
  });
  const terms = new Map(all.toReversed().map(({ adjective, term }) => [adjective[2], term]));
  return all.filter(({ adjective, term }) => terms.get(adjective[2]) === term);
}
