// Matches the words of a question to the values in a store, and scores each match.
//
//   "albums by Metalica"  ->  { start: 10, end: 18, table: "artists", column: "name", values: ["Metallica"], kind: "near" }
import { MAX_TYPOS, typosAllowedIn, typosBetween } from "./spelling.ts";
import type { Field, ValueStore } from "./value-store.ts";
import { foldedWords, foldSpelling, hashOf, hashOfWords, type Word, wordsIn } from "./words.ts";

export interface ValueMatch {
  /** The span is `question.slice(start, end)`. */
  readonly start: number;
  readonly end: number;
  readonly table: string;
  /**
   * The column that holds the value. Undefined for a name that spans several columns, such as a first and last name.
   */
  readonly column?: string;
  /** Whether the value is its row's name, from the table's `shownBy` columns. */
  readonly namesRow: boolean;
  /** Each way in which this one value is stored: "Sweden", "SWEDEN". */
  readonly values: readonly string[];
  /**
   * `exact`: equal, ignoring case and accents. `partial`: some words of a longer value. `near`: with typos or different
   * punctuation.
   */
  readonly kind: "exact" | "partial" | "near";
  /** The match's quality, above 0 and at most 1. A value typed exactly as it is stored scores 1. */
  readonly score: number;
}

export interface FieldMatch {
  readonly field: Field;
  readonly match: ValueMatch;
}

/** The most words in a span that is looked up whole. A longer value can still be found through its single words. */
export const MAX_SPAN_WORDS = 16;
/** A misspelt word needs this many letters to match alone. A shorter one must be next to another word of the value. */
const SHORTEST_MISSPELT = 4;
/**
 * For each column, the most values to compare among those that contain a word of the question, or two adjacent words.
 */
const TRIED_FOR_WORD = 20;
const TRIED_FOR_PAIR = 200;
const MAX_TRIED_FOR_WORD = 2000;
const MAX_FOR_SPAN_AND_FIELD = 5;
const MAX_FOR_SPAN = 40;
const MAX_MATCHES = 200;

/** A match of the question's words `first..last` to the words `matched` of a value, with its number of typos. */
interface Run {
  readonly first: number;
  readonly last: number;
  readonly typos: number;
  readonly matched: readonly string[];
}

/** Finds the stored values that spans of a question may name, the best match first. */
export function matchValues(question: string, store: ValueStore): FieldMatch[] {
  const words = wordsIn(question);
  const { candidates, frequencies } = candidatesFor(words, store);
  const found: FieldMatch[] = [];
  const done = new Set<string>();
  for (const value of candidates) {
    const [field, text] = [store.fieldOf(value), store.textOf(value)];
    const key = `${field.id} ${foldSpelling(text)}`;
    if (done.has(key)) continue;
    done.add(key);
    const own = foldedWords(text);
    const runs = runsOf(words, own);
    const values = runs.length > 0 ? spellingsOf(text, field, store) : [];
    const { table, columns, namesRow } = field;
    for (const run of runs) {
      const judged = judge(run, { question, words, values, own, frequencies });
      const column = columns.length === 1 ? { column: columns[0] } : {};
      found.push({ field, match: { ...judged, table, ...column, namesRow, values } });
    }
  }
  return best(found);
}

/**
 * How many stored values contain each word of the question, and each pair of adjacent words. A pair is indexed by the
 * position of its second word.
 */
interface Frequencies {
  readonly ofWord: Map<string, number>;
  readonly ofPair: number[];
}

/** Finds the stored values worth comparing with the question, and counts how common its words are among the values. */
function candidatesFor(words: readonly Word[], store: ValueStore) {
  const candidates = new Set<number>();
  const frequencies: Frequencies = { ofWord: new Map(), ofPair: words.map(() => 0) };
  /**
   * For each stored value, 1 + the index of the latest question word found in it. This detects values that contain two
   * adjacent words of the question.
   */
  const lastHeld = new Uint8Array(store.size);
  const [singles, pairs] = [new Int32Array(store.fields.length), new Int32Array(store.fields.length)];
  for (const [at, { text }] of words.entries()) {
    let hash: number | undefined;
    for (const word of words.slice(at, at + MAX_SPAN_WORDS)) {
      hash = hashOf(word.text, hash);
      for (const value of store.withHash(hash)) candidates.add(value);
    }
    let tried = 0;
    for (const variant of [text, ...store.vocabulary.near(text)]) {
      const standsAlone = variant === text || text.length >= SHORTEST_MISSPELT;
      if (standsAlone) for (const value of store.withHash(hashOf(variant))) candidates.add(value);
      singles.fill(0);
      pairs.fill(0);
      let count = 0;
      store.forEachWith(variant, (value, field) => {
        const isPair = at > 0 && lastHeld[value] === at;
        const isWanted = isPair ? pairs[field]++ < TRIED_FOR_PAIR : standsAlone && singles[field]++ < TRIED_FOR_WORD;
        if (isWanted && tried++ < MAX_TRIED_FOR_WORD) candidates.add(value);
        if (isPair) frequencies.ofPair[at]++;
        lastHeld[value] = at + 1;
        count++;
      });
      frequencies.ofWord.set(variant, count);
    }
  }
  return { candidates, frequencies };
}

function spellingsOf(text: string, field: Field, store: ValueStore): string[] {
  const alike = store.withHash(hashOfWords(text)).filter((value) => store.fieldOf(value) === field);
  if (alike.length === 1) return [text];
  const spellings = alike.map((value) => store.textOf(value));
  return spellings.filter((other) => foldSpelling(other) === foldSpelling(text)).sort();
}

/**
 * The longest spans of the question that match consecutive words of a value (`own`), or all its letters run together.
 */
function runsOf(words: readonly Word[], own: readonly string[]): Run[] {
  const letters = own.join("");
  const runs: Run[] = [];
  const typosAt = (at: number, place: number) => {
    if (at >= words.length || place >= own.length) return Infinity;
    if (words[at].text === own[place]) return 0;
    const typos = typosBetween(words[at].text, own[place], words[at].text.length < 8 ? 1 : MAX_TYPOS);
    return typos <= MAX_TYPOS && typosAllowedIn(words[at].text) && typosAllowedIn(own[place]) ? typos : Infinity;
  };
  for (let first = 0; first < words.length; first++) {
    let [last, spelt] = [first, 0];
    while (last < words.length && letters.startsWith(words[last].text, spelt)) spelt += words[last++].text.length;
    // Ignore punctuation only in a value that is not all digits: "acdc" matches "AC/DC", but "110" is not "1.10".
    const isWhole = spelt > 0 && spelt === letters.length && /\D/.test(letters);
    let longest = isWhole ? { first, last: last - 1, typos: 0, matched: own } : undefined;
    for (let place = 0; place < own.length && !isWhole; place++) {
      let [length, typos] = [0, 0];
      for (
        let next = typosAt(first, place);
        typos + next <= MAX_TYPOS;
        next = typosAt(first + length, place + length)
      ) {
        typos += next;
        length++;
      }
      const isLonger = length > (longest?.matched.length ?? 0);
      const isCloser = length === longest?.matched.length && typos < longest.typos;
      const isTooShort = length === 1 && typos > 0 && words[first].text.length < SHORTEST_MISSPELT;
      if (!(isLonger || isCloser) || isTooShort) continue;
      longest = { first, last: first + length - 1, typos, matched: own.slice(place, place + length) };
    }
    const before = runs.at(-1);
    if (longest && (!before || longest.last > before.last || longest.typos < before.typos)) runs.push(longest);
  }
  return runs;
}

interface Evidence {
  readonly question: string;
  readonly words: readonly Word[];
  readonly values: readonly string[];
  /** The words of the value. */
  readonly own: readonly string[];
  readonly frequencies: Frequencies;
}

function judge({ first, last, typos, matched }: Run, { question, words, values, own, frequencies }: Evidence) {
  const span = { start: words[first].start, end: words[last].end };
  const letters = matched.join("").length;
  const closeness = typos === 0 ? 1 : 0.9 * (1 - typos / letters) ** 2;
  if (matched.length < own.length) {
    // A partial match scores lower if it covers less of the value, or if even its rarest word is in many values.
    const counts = [
      ...matched.flatMap((word) => frequencies.ofWord.get(word) ?? []),
      ...frequencies.ofPair.slice(first + 1, last + 1),
    ];
    const rarest = counts.length > 0 ? Math.max(1, Math.min(...counts)) : 1;
    const score = (0.8 * closeness * Math.sqrt(letters / own.join("").length)) / (1 + Math.log10(rarest));
    return { ...span, kind: typos === 0 ? "partial" : "near", score } as const;
  }
  if (typos > 0) return { ...span, kind: "near", score: closeness } as const;
  // The span takes in the punctuation at the ends of the value, as in "Acme Inc.", if the question has it too.
  const stored = values[0].trim();
  const edges = wordsIn(stored);
  const [opening, closing] = [stored.slice(0, edges[0].start), stored.slice(edges[edges.length - 1].end)];
  const start = span.start - (question.endsWith(opening, span.start) ? opening.length : 0);
  const end = span.end + (question.startsWith(closing, span.end) ? closing.length : 0);
  const typed = question.slice(start, end);
  // Shorter texts score lower, since they match by chance more often, as the word "in" matches the code "IN".
  if (foldSpelling(typed) !== foldSpelling(stored)) {
    return { start, end, kind: "near", score: 0.9 - 0.4 / letters } as const;
  }
  return { start, end, kind: "exact", score: values.includes(typed) ? 1 : 1 - 0.4 / letters } as const;
}

function best(found: FieldMatch[]): FieldMatch[] {
  const counts = new Map<string, number>();
  const admits = (key: string, most: number) => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) as number) <= most;
  };
  // All exact matches are kept: a town may be in a hundred tables, and only the question says which is meant.
  const isExact = ({ kind }: ValueMatch) => kind === "exact";
  const rank = ({ match }: FieldMatch) => match.score + Number(isExact(match));
  const order = (a: FieldMatch, b: FieldMatch) =>
    a.match.start - b.match.start || a.field.id - b.field.id || (a.match.values[0] < b.match.values[0] ? -1 : 1);
  return found
    .sort((a, b) => rank(b) - rank(a) || order(a, b))
    .filter(({ field, match: { start, end } }) => admits(`${start} ${end} ${field.id}`, MAX_FOR_SPAN_AND_FIELD))
    .filter(({ match }) => admits(`${match.start} ${match.end}`, MAX_FOR_SPAN) || isExact(match))
    .filter(({ match }, at) => at < MAX_MATCHES || isExact(match))
    .sort((a, b) => b.match.score - a.match.score);
}
