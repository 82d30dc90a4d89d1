import { type Action, type Notation, nodesOf } from "@espalier/lf";
import { distance } from "fastest-levenshtein";
import { piecesOf, spelledAlike } from "../lexicon/spelling.ts";
import type { TraceStep } from "../network/trace.ts";
import type { Settings } from "../settings.ts";
import { getOrCreate, PairCounts } from "../tally.ts";

const SHORTEST_MATCH = 2;

/** Scores how related an action and a word are, by co-occurrence and by spelling. The scores guide attention. */
export class Signals {
  readonly #counts = new PairCounts();
  readonly #totals = new Map<string, number>();
  readonly #pieces = new Map<string, string[]>();
  readonly #similarities = new Map<string, number>();

  constructor(
    examples: readonly { words: readonly string[]; actions: readonly Action[] }[],
    private readonly notation: Notation,
    private readonly settings: Settings,
  ) {
    for (const { words, actions } of examples) {
      for (const word of words) for (const { key } of actions) this.#counts.add(word, key);
    }
  }

  /** The positions of the words that are spelled like one of the action's predicates. */
  matches(action: Action, words: readonly string[]): number[] {
    const pieces = this.#piecesOf(action);
    const isMatch = (word: string) => pieces.some((piece) => spelledAlike(word, piece, SHORTEST_MATCH));
    return words.flatMap((word, index) => (isMatch(word) ? [index + 1] : []));
  }

  of(action: Action, words: readonly string[]): TraceStep["signals"] {
    const cooccurs = (word: string) =>
      this.#counts.get(word, action.key) / getOrCreate(this.#totals, word, () => this.#counts.total(word));
    const resembles = (word: string) =>
      getOrCreate(this.#similarities, `${word} ${action.key}`, () =>
        Math.max(0, ...this.#piecesOf(action).map((piece) => similarity(word, piece))),
      );
    // An action that generates a single leaf has no word to attend to.
    const isAtom = action.kind === "gen" && action.unit.children.length === 0;
    const row = (isOn: boolean, score: (word: string) => number) =>
      Float32Array.from([0, ...words.map((word) => (isOn && !isAtom ? score(word) : 0)), 0]);
    return {
      cooccurrence: row(this.settings.cooccurrence, cooccurs),
      similarity: row(this.settings.stringSimilarity, resembles),
    };
  }

  #piecesOf(action: Action): string[] {
    return getOrCreate(this.#pieces, action.key, () => {
      if (action.kind === "finish") return [];
      const predicates = nodesOf(action.kind === "gen" ? action.unit : action.rule).filter(
        ({ children }) => children.length > 0,
      );
      return predicates.flatMap(({ label }) => piecesOf(label, this.notation));
    });
  }
}

function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length);
}
