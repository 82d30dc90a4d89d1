import type { Entity } from "@espalier/lf";
import type { Mention, Parser } from "@espalier/protoparser";
import {
  type Constant,
  type Database,
  type NamedThing,
  NameIndex,
  plainValue,
  type Value,
  wordsOf,
} from "@espalier/sql";
import { isFunctionWord, isPunctuation, tokenise } from "@espalier/text";

const MAX_NAME_TOKENS = 30;
/** Names are looked for in only this many tokens of a text. The parser refuses longer texts anyway. */
const MAX_TOKENS = 200;

/** A thing that a name may mean. */
export interface Meaning {
  readonly constant: string;
  readonly description: string;
}

/** Maps constants to their names and database values, using the model's entities first and then the live database. */
export class LiveNames {
  readonly #values = new Map<string, Value>();
  readonly #phrases = new Map<string, string>();
  readonly #constants = new Map<string, Set<string>>();
  #index?: Promise<NameIndex>;

  constructor(
    private readonly parser: Parser,
    private readonly database?: Database,
  ) {
    for (const { constant, phrase, value } of parser.names.entities.toReversed()) {
      if (value !== undefined) this.#values.set(constant, plainValue({ label: value, name: value }));
      if (phrase.length >= (this.#phrases.get(constant)?.length ?? 0)) this.#phrases.set(constant, phrase);
    }
    for (const { constant, type } of parser.names.list()) {
      this.#constants.set(type, (this.#constants.get(type) ?? new Set()).add(constant));
    }
  }

  readonly constantValue = (constant: Pick<Constant, "label" | "name">): Value =>
    this.#values.get(constant.label) ?? plainValue(constant);

  readonly nameOf = ({ label }: Pick<Constant, "label">): string | undefined => this.#phrases.get(label);

  /** The things in the database that the text names. */
  async find(text: string, thorough: boolean): Promise<NamedThing[]> {
    return (await this.#openIndex())?.find(phrasesOf(text), thorough) ?? [];
  }

  /** Parser entities for those of the database's things whose names the parser does not know yet. */
  entitiesFor(things: readonly NamedThing[]): Entity[] {
    return things.flatMap((thing) => {
      const [word, ...more] = this.parser.names.read(thing.name);
      const isKnown = more.length === 0 && word?.names.some(({ type }) => type === thing.type);
      return word && !isKnown ? { phrase: thing.name, constant: this.#constantFor(thing), type: thing.type } : [];
    });
  }

  /** The things that a name in a parse may mean: none if the database lacks it, and several if it is ambiguous. */
  async meanings(
    { text, constant }: Pick<Mention, "text" | "constant">,
    parser: Parser,
    things: readonly NamedThing[],
  ): Promise<Meaning[]> {
    const index = await this.#openIndex();
    const candidate = parser.names.read(text)[0]?.names.find((name) => name.constant === constant);
    if (!index || !candidate) return [{ constant: constant as string, description: text }];

    const { type, rivals = [] } = candidate;
    const namesakes = things.filter((thing) => thing.type === type && thing.name.toLowerCase() === text.toLowerCase());
    const found = new Map(namesakes.map((thing) => [String(thing.value), thing]));
    for (const label of [candidate.constant, ...rivals]) {
      const value = this.#valueOf(label);
      if (!found.has(String(value)) && !(await index.lacks(type, value)))
        found.set(String(value), { type, value, name: text });
    }
    if (found.size === 1) {
      // Remember how the database spells the value: the constant `new_york:s` is stored as "New York".
      const [{ value }] = found.values();
      this.#values.set(candidate.constant, value);
      return [{ constant: candidate.constant, description: text }];
    }
    return Promise.all(
      [...found.values()].map(async (thing) => {
        const facts = (await index.factsAbout(thing)).map(([view, value]) => `${wordsOf(view)} ${value}`);
        return {
          constant: this.#constantFor(thing),
          description: `${thing.name} (${facts.join(", ") || thing.value})`,
        };
      }),
    );
  }

  async near(phrases: readonly string[]): Promise<string[]> {
    const index = await this.#openIndex();
    const matches = await Promise.all(phrases.map((phrase) => index?.near(phrase) ?? []));
    return [...new Set(matches.flat())];
  }

  #openIndex(): Promise<NameIndex> | undefined {
    if (!this.database) return undefined;
    this.#index ??= NameIndex.open(
      this.database,
      new Map([...this.#constants].map(([type, labels]) => [type, [...labels].map((label) => this.#valueOf(label))])),
    ).catch((error) => {
      // Do not cache the failure, since the database may only have been busy.
      this.#index = undefined;
      throw error;
    });
    return this.#index;
  }

  #valueOf(label: string): Value {
    return this.constantValue({ label, name: this.parser.notation.symbol(label).name });
  }

  /** The model's own constant for a thing, or else a new one in the style of the others of its type. */
  #constantFor({ type, value, name }: NamedThing): string {
    const { notation } = this.parser;
    const known = [...(this.#constants.get(type) ?? [])];
    const own = known.find((label) => String(this.#valueOf(label)) === String(value));
    if (own) return own;
    const written = typeof value === "number" || /^\p{L}\w*$/u.test(value) ? String(value) : quoted(value);
    const label = notation.symbol(known[0]).type === undefined ? written : `${written}:${type}`;
    this.#values.set(label, value);
    this.#phrases.set(label, name);
    return label;
  }
}

const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** Whether a word is capitalised like a name: it is not first in the sentence, and some other word is in lower case. */
export function isTypedAsName({ text, start }: { text: string; start: number }, sentence: string): boolean {
  return /^\p{Lu}./u.test(text) && /[\p{L}\p{N}]/u.test(sentence.slice(0, start)) && /(?<!\S)\p{Ll}/u.test(sentence);
}

/** Every run of tokens that could be a name. Inner and closing punctuation stays, as in "Hornet (SW)" or "Acme Inc.". */
function phrasesOf(text: string): string[] {
  const tokens = tokenise(text).slice(0, MAX_TOKENS);
  return tokens.flatMap((first, from) => {
    if (isPunctuation(first.text)) return [];
    const run = tokens.slice(from, from + MAX_NAME_TOKENS);
    // A lone "or" or "will" is a word, unless it is typed as the code "OR" or the name "Will".
    const isWord = isFunctionWord(first.text) && !/^\p{Lu}{2,}$/u.test(first.text) && !isTypedAsName(first, text);
    return run.slice(isWord ? 1 : 0).map((last) => text.slice(first.start, last.end));
  });
}
