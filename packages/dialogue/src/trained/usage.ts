import { type Notation, nodesOf, type Term } from "@espalier/lf";
import type { Parser, Word } from "@espalier/protoparser";
import { fold, isFunctionWord, stem } from "@espalier/text";
import { WH_WORDS } from "@espalier/text/word-classes";
import { bodyOf, conjunctsOf, nounsOf, selects } from "./splice.ts";
import { type Sample, type Wording, wordingOf } from "./wording.ts";

type Counts = Map<string, number>;

/** Added to each type's share of an argument position, so that one odd example cannot rule a type out. */
const SMOOTHING = 0.02;
/** How much likelier a type is when it is spelled like the predicate: `moon`, or `s` for `state`. */
const NAMESAKE_ODDS = 5;

/** Statistics of which types of name fill each argument position in the examples. They give a description's type. */
export class Usage {
  readonly #notation: Notation;
  /** Counts of name types for each place. A place is a predicate and an argument index, or -1 for its result. */
  readonly #named = new Map<string, Counts>();
  /** For each place, counts of the other places that the same variable or function call fills. */
  readonly #linked = new Map<string, Counts>();
  readonly #nouns: Counts = new Map();
  readonly #wording: Wording;
  readonly #typeOfName: ReadonlyMap<string, string>;
  readonly #people: ReadonlySet<string | undefined>;
  /** The types of name, commonest first. */
  readonly types: readonly string[];

  constructor({ examples, names, notation }: Pick<Parser, "examples" | "names" | "notation">) {
    this.#notation = notation;
    this.#typeOfName = new Map(names.list().map(({ constant, type }) => [constant, type]));
    const samples: Sample[] = [];
    const answersToWho: Term[] = [];
    for (const { utterance, form } of examples) {
      const term = notation.analyse(notation.read(form));
      const words = names.read(utterance);
      // Only an opening "who" asks for a person. After a noun, as in "airlines who fly there", it is a relative
      // pronoun.
      const opening = words.find(({ text }) => WH_WORDS.includes(fold(text)) || !isFunctionWord(text));
      if (["who", "whom", "whose"].includes(fold(opening?.text ?? ""))) answersToWho.push(term);
      const candidates = words.flatMap((word) => (isLiteral(word) ? [] : word.names));
      const things = new Map<number | Term, string[]>();
      for (const { place, filler } of placesOf(term)) {
        const type = candidates.find(({ constant }) => constant === filler.label)?.type;
        const thing = filler.variable ?? filler;
        if (type) count(this.#named, place, type);
        else if (filler.role !== "constant") things.set(thing, [...(things.get(thing) ?? valuePlaceOf(filler)), place]);
      }
      for (const places of things.values()) {
        for (const place of places) for (const other of places) if (other !== place) count(this.#linked, place, other);
      }
      const nouns = nodesOf(term).flatMap((node) => (isSet(node, notation) ? nounsOf(node) : []));
      for (const { label } of nouns) this.#nouns.set(label, (this.#nouns.get(label) ?? 0) + 1);
      const plain = words.map((word) => (word.names.length > 0 && !word.isAlsoWord ? null : word.text.toLowerCase()));
      samples.push({ words: plain, nouns: new Set(nouns.map(({ label }) => label)) });
    }
    this.#wording = wordingOf(samples, this.#nouns, notation);
    const uses = (type: string) => [...this.#named.values()].reduce((sum, types) => sum + (types.get(type) ?? 0), 0);
    this.types = names.types.filter(uses).sort((a, b) => uses(b) - uses(a));
    this.#people = new Set(answersToWho.map((term) => this.typeOf(term)));
  }

  /** Whether some "who" example asks for this type. If no example asks "who", every type may be a person. */
  mayBePerson(type: string): boolean {
    return this.#people.size === 0 || this.#people.has(type);
  }

  /** The predicate for a kind of thing that a word stands for: `mission` for "spacecraft". */
  nounCalled(word: string): string | undefined {
    return this.#wording.nouns.get(stem(word));
  }

  /** Whether some example has these two words in a row. */
  precedes(first: string, second: string): boolean {
    return this.#wording.pairs.has(`${first} ${second}`.toLowerCase());
  }

  typeOfNoun(label: string): string | undefined {
    return this.#likeliest([`${label} 0`]);
  }

  /** The commonest noun for things of a type. */
  nounFor(type: string): string | undefined {
    const nouns = [...this.#nouns].sort((a, b) => b[1] - a[1]).map(([label]) => label);
    return nouns.find((label) => this.typeOfNoun(label) === type);
  }

  /** The type of the things that a form denotes. Undefined for a quantity, which is never a referent. */
  typeOf(term: Term): string | undefined {
    const binder = term.role === "binder" ? term : term.children.find(({ role }) => role === "binder");
    const isFunction = term.role === "predicate" && (!binder || !selects(term, this.#notation));
    if (isFunction || !binder) return this.#likeliest(valuePlaceOf(term));
    // A follow-up picks from an earlier set, as in `(argmax $0 (= $0 SET) (radius $0))`.
    const source = conjunctsOf(bodyOf(binder)).find(
      ({ label, children }) => label === "=" && children[0].variable === binder.children[0].variable,
    )?.children[1];
    if (source && selects(source, this.#notation)) return this.typeOf(source);
    const cases = bodyOf(binder).role === "or" ? bodyOf(binder).children : [];
    const listed = cases.every(({ label }) => label === "=") && this.#typeOfName.get(cases[0]?.children[1].label);
    if (listed) return listed;
    const own = placesOf(term).filter(({ filler }) => filler.variable === binder.children[0].variable);
    return this.#likeliest(own.map(({ place }) => place));
  }

  /**
   * From 0 to 1, how well a type fits the argument positions that a constant fills in a form. A type never seen in a
   * position scores lower the more names were seen there.
   */
  fit(form: Term, constant: string, type: string): number {
    const fits = placesOf(form).flatMap(({ place, filler }) => {
      const seen = this.#named.get(place) ?? new Map();
      return filler.label !== constant ? [] : seen.has(type) ? 1 : 1 / (1 + total(seen));
    });
    return fits.length > 0 ? Math.min(...fits) : 0;
  }

  #likeliest(places: readonly string[]): string | undefined {
    // A noun such as `city:<c,t>` gives its type by both its initial and its signature, so no counts are needed.
    const declared = this.types.find((type) =>
      places.some((place) => place.startsWith(type) && place.endsWith(`:<${type},t> 0`)),
    );
    if (declared) return declared;
    const shares = places.map((place) => this.#sharesAt(place)).filter((share) => share.size > 0);
    const odds = (type: string) =>
      shares.reduce((product, share) => product * (SMOOTHING + (share.get(type) ?? 0)), 1) *
      NAMESAKE_ODDS ** places.filter((place) => this.#isNamesake(place, type)).length;
    return shares.length > 0 ? this.types.toSorted((a, b) => odds(b) - odds(a))[0] : undefined;
  }

  #isNamesake(place: string, type: string): boolean {
    const [label, index] = [place.slice(0, place.lastIndexOf(" ")), Number(place.split(" ").at(-1))];
    const { name, type: signature } = this.#notation.symbol(label);
    if (signature?.startsWith("<")) return signature.match(/\w+/g)?.at(index) === type;
    return index === 0 && this.#nouns.has(label) && (name.startsWith(type) || name.endsWith(`_${type}`));
  }

  /** The share of each type among the names seen in a place or, if none was seen there, in its linked places. */
  #sharesAt(place: string): Counts {
    const sources: Counts = this.#named.has(place) ? new Map([[place, 1]]) : (this.#linked.get(place) ?? new Map());
    const sums: Counts = new Map();
    for (const [source, weight] of sources) {
      const types = this.#named.get(source) ?? new Map<string, number>();
      for (const [type, times] of types) sums.set(type, (sums.get(type) ?? 0) + (weight * times) / total(types));
    }
    return new Map([...sums].map(([type, sum]) => [type, sum / total(sums)]));
  }
}

/** Whether a word is a number, an ordinal or a time, as opposed to a name. */
export const isLiteral = ({ key }: Pick<Word, "key">) => /^<(?!name>)/.test(key);

/** Whether a binder defines a set by a condition. A measure such as `(lambda $0:e (size $0))` does not. */
function isSet(term: Term, notation: Notation): boolean {
  return (
    term.role === "binder" && nounsOf(term).every(({ label }) => !/[^t>]>+$/.test(notation.symbol(label).type ?? ""))
  );
}

function placesOf(term: Term): { place: string; filler: Term }[] {
  return nodesOf(term).flatMap(({ role, label, children }) =>
    role === "predicate" && /\p{L}/u.test(label[0])
      ? children.map((filler, index) => ({ place: `${label} ${index}`, filler }))
      : [],
  );
}

const valuePlaceOf = ({ role, label }: Term) => (role === "predicate" ? [`${label} -1`] : []);

const total = (counts: Counts) => [...counts.values()].reduce((sum, times) => sum + times, 0);

function count(table: Map<string, Counts>, row: string, column: string): void {
  const counts = table.get(row) ?? new Map();
  table.set(row, counts.set(column, (counts.get(column) ?? 0) + 1));
}
