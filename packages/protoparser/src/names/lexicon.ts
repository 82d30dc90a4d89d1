import { getOrCreate } from "../tally.ts";
import { extendPhrase, lookupKeys } from "./phrases.ts";
import type { Candidate } from "./word.ts";

/** A normalised phrase, and a constant that it names. */
export interface Entry {
  readonly phrase: string;
  readonly constant: string;
  readonly type: string;
  /** How many examples use the phrase for this constant. */
  readonly uses?: number;
}

export interface Match {
  /** The index after its last token. */
  readonly end: number;
  readonly phrase: string;
  readonly candidates: readonly Candidate[];
}

/** A phrase is unambiguous if the examples use it for one constant over this many times as often as for any other. */
const DECISIVE_RATIO = 3;

/**
 * Maps phrases to constants. A lexicon can be layered over another and overrides it, so adding names copies nothing.
 */
export class Lexicon {
  private readonly entries = new Map<string, Entry[]>();
  private readonly prefixes = new Set<string>();
  private parts?: ReadonlySet<string>;

  constructor(
    entries: Iterable<Entry>,
    private readonly below?: Lexicon,
  ) {
    for (const entry of entries) {
      const { phrase } = entry;
      getOrCreate(this.entries, phrase, () => []).push(entry);
      for (let at = phrase.indexOf(" "); at >= 0; at = phrase.indexOf(" ", at + 1)) {
        this.prefixes.add(phrase.slice(0, at));
      }
    }
  }

  /** The longest phrase that starts at `at`. */
  match(folded: readonly string[], at: number): Match | undefined {
    let longest: Match | undefined;
    let phrase = "";
    for (let end = at + 1; end <= folded.length && (end === at + 1 || this.continues(phrase)); end++) {
      phrase = extendPhrase(phrase, folded[end - 1]);
      const listed = lookupKeys(phrase).find((key) => this.lists(key));
      if (listed) longest = { end, phrase: listed, candidates: this.candidates(listed) };
    }
    return longest;
  }

  /** Whether any phrase has this word. */
  hasPart(word: string): boolean {
    this.parts ??= new Set([...this.entries.keys()].flatMap((phrase) => phrase.split(" ")));
    return this.parts.has(word) || (this.below?.hasPart(word) ?? false);
  }

  /** Every constant that a phrase may name, including the other meanings of an ambiguous phrase. */
  constants(phrase: string): string[] {
    return this.candidates(phrase).flatMap(({ constant, rivals = [] }) => [constant, ...rivals]);
  }

  private candidates(phrase: string): Candidate[] {
    const entries = (this.entries.get(phrase) ?? []).toSorted((a, b) => (b.uses ?? 0) - (a.uses ?? 0));
    const types = [...new Set(entries.map(({ type }) => type))];
    const own = types.map((type): Candidate => {
      const [{ constant, uses = 0 }, ...others] = entries.filter((entry) => entry.type === type);
      const close = others.filter((other) => other.constant !== constant && (other.uses ?? 0) * DECISIVE_RATIO >= uses);
      return close.length > 0
        ? { constant, type, rivals: [...new Set(close.map((other) => other.constant))] }
        : { constant, type };
    });
    return [...own, ...(this.below?.candidates(phrase).filter(({ type }) => !types.includes(type)) ?? [])];
  }

  private lists(phrase: string): boolean {
    return this.entries.has(phrase) || (this.below?.lists(phrase) ?? false);
  }

  private continues(phrase: string): boolean {
    return this.prefixes.has(phrase) || (this.below?.continues(phrase) ?? false);
  }
}
