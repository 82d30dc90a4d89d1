import { type Action, isLegal, nodesOf, replay, type SlotKind, type Step } from "@espalier/lf";
import type { LstmState, Tensor } from "@espalier/tensor";
import type { Hypothesis } from "../confidence/index.ts";
import type { Word } from "../names/index.ts";
import { advance, type Cursor, firstCursors, scoreSlots } from "../network/decoder.ts";
import { Encoding, type Pass } from "../network/encoder.ts";
import { attendedWord, probabilitiesOf } from "../network/probabilities.ts";
import { BOUNDARY, UNKNOWN } from "../network/trace.ts";
import { actionLimit, type Decoder, type ParserContext } from "../system.ts";
import { bestOf } from "../tally.ts";
import { type BottomUpKnowledge, entryOf, nodeOf, poppedBy, START, slotKindsOf, valueNode } from "./inputs.ts";

export function decoder(language: ParserContext, knowledge: BottomUpKnowledge): Decoder {
  return (pass, words) => new GreedyParse(language, knowledge, pass, words).run();
}

/** Greedy decoding: takes the likeliest legal action at each step. It cannot finish while a variable is unbound. */
class GreedyParse {
  readonly #encoding: Encoding;
  readonly #steps: Step<{ label: string }>[] = [];
  /** For each subtree on the stack, its variables that are still unbound, and its variable if it is a declaration. */
  readonly #stack: { readonly free: readonly string[]; readonly declares: readonly string[] }[] = [];
  readonly #links: Hypothesis["links"][number][] = [];
  readonly #variables: { state?: LstmState; latest?: string } = {};
  #score = 0;

  constructor(
    private readonly language: ParserContext,
    private readonly knowledge: BottomUpKnowledge,
    private readonly pass: Pass,
    private readonly words: readonly Word[],
  ) {
    const { words: known } = language.vocabularies;
    const entries = [BOUNDARY.start, ...words.map(entryOf), BOUNDARY.end];
    this.#encoding = new Encoding(pass, [
      { words: entries.map((entry) => [(known.find(entry) ?? known.find(UNKNOWN)) as number]) },
    ]);
  }

  run(): Hypothesis[] {
    const { g, p } = this.pass;
    const { notation } = this.language;
    const { actions, longest } = this.knowledge;
    const needsBinders = actions.some((action) => slotKindsOf(action).includes("binding"));
    let cursors = firstCursors(this.pass, this.#encoding);
    while (this.#steps.length < actionLimit(longest)) {
      const last = this.#steps.at(-1)?.action;
      const move = { input: [this.#node(last ? nodeOf(last) : START)], popped: last ? poppedBy(last) : 0 };
      const layer = advance(this.pass, this.#encoding, cursors, [move]);
      cursors = layer.cursors;
      const isOpen = needsBinders && this.#stack.some(({ free }) => free.length > 0);
      const action = this.#choose(
        actions,
        g.linear(layer.output, p.actions),
        (each) => isLegal(each, this.#stack.length, notation) && !(isOpen && each.kind === "finish"),
      );
      // The composition of subtrees is unbounded, so a long run of REDUCE actions can overflow to NaN.
      if (Number.isNaN(this.#score)) return [];
      this.#take(action, cursors[0], attendedWord(g.read(layer.attention), 0, this.words.length));
      if (action.kind !== "finish") continue;

      const tree = replay(this.#steps, notation);
      if (nodesOf(notation.analyse(tree)).some(({ unbound }) => unbound)) return [];
      return [{ tree, score: this.#score, rank: this.#score, links: this.#links }];
    }
    return [];
  }

  #take(action: Action, cursor: Cursor, word: number): void {
    const popped = this.#stack.splice(this.#stack.length - poppedBy(action));
    const inside = popped.flatMap(({ free }) => free);
    const entities = {};
    const kinds = slotKindsOf(action);
    const labels = kinds.map((kind) => {
      // A binder over finished subtrees must declare one of their unbound variables, if they have any.
      const isAllowed = (label: string) => kind !== "binding" || inside.length === 0 || inside.includes(label);
      return this.#fill(action, kind, cursor, kind === "entity" ? entities : this.#variables, isAllowed);
    });
    const labelsOf = (wanted: SlotKind) => labels.filter((_, slot) => kinds[slot] === wanted);
    const declared = [...labelsOf("binding"), ...popped.flatMap(({ declares }) => declares)];
    this.#stack.push({
      free: [...inside, ...labelsOf("variable")].filter((label) => !declared.includes(label)),
      declares: action.kind === "gen" && action.unit.children.length === 0 ? declared : [],
    });
    this.#steps.push({ action, fillers: labels.map((label) => ({ label })) });
    if (action.kind === "finish") return;
    for (const { label, children } of nodesOf(action.kind === "gen" ? action.unit : action.rule)) {
      if (children.length > 0) this.#links.push({ symbol: label, word });
    }
  }

  #fill(
    action: Action,
    slot: SlotKind,
    cursor: Cursor,
    run: { state?: LstmState; latest?: string },
    isAllowed: (label: string) => boolean,
  ): string {
    const kind = slot === "entity" ? "entity" : "variable";
    const values = this.language.vocabularies[kind === "entity" ? "entities" : "variables"].toJSON();
    if (values.length === 1) return values[0];
    const input = [this.#node(action.key), this.#node(run.latest ?? START)];
    const { scores, state } = scoreSlots(this.pass, this.#encoding, kind, [[{ cursor, input }]], run.state);
    const label = this.#choose(values, scores, isAllowed);
    Object.assign(run, { state, latest: valueNode(label) });
    return label;
  }

  #choose<Choice>(choices: readonly Choice[], scores: Tensor, isAllowed: (choice: Choice) => boolean): Choice {
    const { data } = probabilitiesOf(this.pass.g, scores);
    const best = bestOf(choices.keys(), (index) => (isAllowed(choices[index]) ? data[index] || 0 : -1)) as number;
    this.#score += Math.log(data[best]);
    return choices[best];
  }

  #node(entry: string): number {
    return this.language.vocabularies.nodes.find(entry) as number;
  }
}
