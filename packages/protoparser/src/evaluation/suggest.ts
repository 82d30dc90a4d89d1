import { MAX_UTTERANCE_LENGTH } from "@espalier/lf";
import { isFunctionWord } from "@espalier/text";
import type { Names } from "../names/index.ts";
import { bestOf, getOrCreate, sum } from "../tally.ts";
import type { Evaluable } from "./evaluate.ts";

export interface Suggestion {
  readonly utterance: string;
  /** The parser's best form, for a person to correct. */
  readonly guess: string | null;
  readonly confidence: number;
  readonly unknownWords: readonly string[];
  /** How many input utterances equal this one apart from names, case and punctuation, including itself. */
  readonly occurrences: number;
}

/** Picking an utterance multiplies its words' scores by this, so that later picks cover other words. */
const DISCOUNT = 0.3;

/**
 * Picks the utterances most worth labelling next. Each word is scored by the parser's uncertainty on the utterances
 * that have it, so a problem that many utterances share outranks a stray sentence. Each pick lowers its words' scores.
 */
export function suggest(
  parser: Evaluable & { readonly names: Names },
  utterances: Iterable<string>,
  count = 10,
): Suggestion[] {
  const wordings = new Map<string, { utterance: string; occurrences: number; keys: string[] }>();
  for (const utterance of utterances) {
    if (utterance.length > MAX_UTTERANCE_LENGTH) continue;
    const words = parser.names.read(utterance);
    const wording = words.map(({ key, names }) => key + names.map(({ type }) => type)).join(" ");
    const keys = [
      ...new Set(words.flatMap(({ text, key, required }) => (required || isFunctionWord(text) ? [] : key))),
    ];
    if (words.length > 0) getOrCreate(wordings, wording, () => ({ utterance, occurrences: 0, keys })).occurrences++;
  }
  const pool = [...wordings.values()].map(({ keys, ...entry }) => {
    const { alternatives, confidence, unknownWords } = parser.parse(entry.utterance, { nBest: 1 });
    const doubt = 1 - confidence;
    return { keys, doubt, suggestion: { ...entry, guess: alternatives[0]?.form ?? null, confidence, unknownWords } };
  });

  const totals = new Map<string, { doubt: number; uses: number }>();
  for (const { keys, doubt: own, suggestion } of pool) {
    for (const key of keys) {
      const { doubt, uses } = totals.get(key) ?? { doubt: 0, uses: 0 };
      const { occurrences } = suggestion;
      totals.set(key, { doubt: doubt + occurrences * own, uses: uses + occurrences });
    }
  }
  // Scaled by the mean doubt, or a common word would score high just for occurring beside hard ones.
  const worth = new Map([...totals].map(([key, { doubt, uses }]) => [key, doubt * (doubt / uses) ** 2]));
  const promiseOf = ({ keys, doubt }: (typeof pool)[number]) =>
    (doubt * sum(keys.map((key) => worth.get(key) ?? 0))) / Math.sqrt(keys.length + 1);

  const waiting = new Set(pool.filter(({ doubt }) => doubt > 0));
  const picked: Suggestion[] = [];
  while (picked.length < count) {
    const best = bestOf(waiting, promiseOf);
    if (!best) break;
    waiting.delete(best);
    for (const key of best.keys) worth.set(key, (worth.get(key) ?? 0) * DISCOUNT);
    picked.push(best.suggestion);
  }
  return picked;
}
