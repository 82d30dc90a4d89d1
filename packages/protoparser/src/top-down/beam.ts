import { rowOf } from "@espalier/tensor";
import type { Word } from "../names/index.ts";
import { advance, type Cursor, firstCursors } from "../network/decoder.ts";
import type { Encoding, Pass } from "../network/encoder.ts";
import { attendedWord, probabilitiesOf } from "../network/probabilities.ts";
import type { Scorer } from "../network/scores.ts";
import type { Bag } from "../network/trace.ts";
import { bestOf } from "../tally.ts";
import { LONGEST_SPAN } from "./convert.ts";
import { type Agenda, type Grammar, WHOLE_FORM } from "./grammar.ts";
import type { Rule } from "./rule.ts";

/** An action that was taken, linked to the actions before it. */
export interface Choice {
  readonly rule: Rule;
  /** The index of the word that the action copies, or else of the word that it attended to most. */
  readonly word: number;
  readonly previous: Choice | undefined;
}

interface Hypothesis {
  readonly score: number;
  readonly choice: Choice | undefined;
  readonly agenda: Agenda | undefined;
  /** The index after the last word that has been copied as free text. */
  readonly copied: number;
  readonly cursor: Cursor;
}

export interface Search {
  readonly pass: Pass;
  readonly encoding: Encoding;
  readonly scorer: Scorer;
  readonly words: readonly Word[];
  readonly grammar: Grammar;
  readonly limit: number;
  /** Whether the copied spans must cover the whole utterance in order, as in TOP. */
  readonly quotes: boolean;
  /** Whether a rule of kind `name` may take its constant from this word. */
  canName(rule: Rule, word: Word): boolean;
  inputOf(last: Rule | undefined, agenda: Agenda): Bag;
}

/** A parse that falls this far behind the best, in log probability, is dropped. */
const MARGIN = 6;

/** Runs a beam search. Returns each finished parse's score and last choice, which links back to the others. */
export function search(task: Search): { score: number; choice: Choice }[] {
  const { pass, encoding, limit } = task;
  const { g, settings } = pass;
  const finished: { score: number; choice: Choice }[] = [];
  let live: Hypothesis[] = [
    { score: 0, choice: undefined, agenda: WHOLE_FORM, copied: 0, cursor: firstCursors(pass, encoding)[0] },
  ];
  let bestFinished = -Infinity;
  for (let time = 0; time < limit && live.length > 0; time++) {
    const moves = live.map(({ choice, agenda }) => ({
      input: task.inputOf(choice?.rule, agenda as Agenda),
      popped: 0,
    }));
    const layer = advance(
      pass,
      encoding,
      live.map(({ cursor }) => cursor),
      moves,
    );
    const probabilities = probabilitiesOf(g, task.scorer(layer, new Array(live.length).fill(0)));
    const attention = g.read(layer.attention);
    const next = new Shortlist(settings.beam, bestFinished);
    for (const [row, hypothesis] of live.entries()) {
      const attended = attendedWord(attention, row, task.words.length);
      const scores = { rules: rowOf(probabilities, row), pointers: rowOf(attention, row).subarray(1), attended };
      extend(task, { ...hypothesis, cursor: layer.cursors[row] }, scores, next);
    }
    const best = next.best();
    live = best.filter(({ agenda }) => agenda);
    for (const { score, choice } of best.filter(({ agenda }) => !agenda)) {
      finished.push({ score, choice: choice as Choice });
      bestFinished = Math.max(bestFinished, score);
    }
  }
  return finished;
}

class Shortlist {
  readonly #hypotheses: Hypothesis[] = [];

  constructor(
    private readonly width: number,
    private highest: number,
  ) {}

  /** The score that a hypothesis must exceed to stay in the beam. */
  get bar(): number {
    return this.highest - MARGIN;
  }

  add(hypothesis: Hypothesis): void {
    this.#hypotheses.push(hypothesis);
    this.highest = Math.max(this.highest, hypothesis.score);
  }

  best(): Hypothesis[] {
    const admitted = this.#hypotheses.filter(({ score }) => score > this.bar);
    return admitted.sort((a, b) => b.score - a.score).slice(0, this.width);
  }
}

function extend(
  task: Search,
  { score, choice: previous, agenda, copied, cursor }: Hypothesis,
  scores: { rules: Float32Array; pointers: Float32Array; attended: number },
  next: Shortlist,
): void {
  const { words, grammar, quotes } = task;
  const current = agenda as Agenda;
  const offer = (rule: Rule, word: number, total: number) => {
    if (total <= next.bar) return;
    const after = grammar.after(current, rule);
    if (!after && quotes && copied < words.length) return;
    const choice = { rule, word, previous };
    next.add({ score: total, choice, agenda: after, copied: rule.kind === "last" ? word + 1 : copied, cursor });
  };
  const canPoint = (rule: Rule, word: number) => {
    if (rule.kind === "name") return task.canName(rule, words[word]);
    if (rule.kind === "span") return !quotes || word === copied;
    const start = (previous as Choice).word;
    return word >= start && word < start + LONGEST_SPAN;
  };

  const take = (index: number) => {
    const rule = grammar.rules[index];
    const total = score + Math.log(scores.rules[index]);
    if (rule.kind === "node" || rule.kind === "close") {
      // A rule that needs a name which the utterance lacks would lead nowhere.
      const isOffered = (name: Rule) => words.some((word) => task.canName(name, word));
      if (grammar.namesNeeded(rule).every((names) => names.some(isOffered))) offer(rule, scores.attended, total);
    } else if (rule.kind === "list") {
      if (!quotes || copied < words.length) offer(rule, scores.attended, total);
    } else if (!(quotes && rule.kind === "span" && previous?.rule.kind === "last")) {
      for (let word = 0; word < words.length; word++) {
        if (canPoint(rule, word)) offer(rule, word, total + Math.log(scores.pointers[word]));
      }
    }
  };

  // Try the likeliest rule first. That raises the pruning threshold, so most other rules cost one comparison each.
  const legal = grammar.legal(current);
  const likeliest = bestOf(legal, (index) => scores.rules[index]);
  if (likeliest !== undefined) take(likeliest);
  const least = Math.exp(next.bar - score);
  for (const index of legal) if (scores.rules[index] > least && index !== likeliest) take(index);
}
