import type { Random } from "@espalier/tensor";
import type { Word } from "../names/index.ts";
import { type Bag, BOUNDARY, type Trace, type TraceStep, UNKNOWN } from "../network/trace.ts";
import type { ParserContext } from "../system.ts";
import { getOrCreate } from "../tally.ts";
import { vectorsOf } from "../vectors/sums.ts";
import type { Expression, Sample } from "./expression.ts";
import { type Frontier, letterEntries, moveInputs, typeEntries } from "./inputs.ts";
import { bindersIn, CLOSE, placesOf, ROOT, type Rule } from "./rule.ts";

/** Turns samples into traces, adding what is new in them to the vocabularies and the rules. */
export class Tracer {
  readonly rules: Rule[];
  readonly #inputOf: ReturnType<typeof moveInputs>;
  readonly #bags = new Map<string, { known: Bag; unknown: Bag }>();

  constructor(
    private readonly language: ParserContext,
    earlier: readonly Rule[],
    private readonly random: Random,
  ) {
    this.rules = [...earlier];
    const { words, nodes } = language.vocabularies;
    this.#inputOf = moveInputs((entries) => entries.map((entry) => nodes.add(entry)));
    words.add(UNKNOWN);
  }

  /**
   * Makes a trace of a sample. Each call hides a random set of words, so that the network learns to handle unknown
   * ones.
   */
  trace({ words, root }: Sample): Trace {
    const { settings, vocabularies } = this.language;
    const steps: TraceStep[] = [];
    let last: Rule | undefined;
    const take = ({ rule, pointer, cues }: Pick<Expression, "rule" | "pointer" | "cues">, frontier: Frontier) => {
      const positions = (pointer ? [pointer] : cues).map((word) => words.indexOf(word) + 1);
      const action = vocabularies.actions.add(rule.key);
      this.rules[action] ??= rule;
      steps.push({
        input: this.#inputOf(last, frontier),
        popped: 0,
        action,
        focus: { positions, weight: pointer ? 1 : settings.supervisedAttention / positions.length },
      });
      last = rule;
    };
    const visit = (node: Expression, frontier: Frontier) => {
      const { rule, children } = node;
      take(node, frontier);
      const depth = frontier.depth + bindersIn(rule);
      const list = rule.kind === "list" ? rule.head : undefined;
      const frontiers = placesOf(rule, frontier.place).map((place) => ({ place, depth, list }));
      for (const [index, child] of children.entries()) visit(child, frontiers[index] ?? frontiers[0]);
      if (rule.kind === "list") take({ rule: CLOSE, cues: [] }, frontiers[0]);
    };
    visit(root, { place: ROOT, depth: 0 });

    const [start, end] = [BOUNDARY.start, BOUNDARY.end].map((entry) => [vocabularies.words.add(entry)]);
    // Some examples are read without vectors. Otherwise the network never learns words whose vectors are close, as in
    // "how heavy is the biggest" and "how big is the heaviest". Bare intents and TOP brackets do not need that.
    const mayBeBare =
      this.language.vectors !== undefined && root.children.length > 0 && !this.language.notation.quotesUtterance;
    const isBare = mayBeBare && this.random.next() < settings.vectorDropout;
    const isHidden = () => !isBare && this.random.next() < settings.wordDropout;
    const bags = words.map((word) => this.#bagsOf(word)[isHidden() ? "unknown" : "known"]);
    return { words: [start, ...bags, end], vectors: this.language.vectors && (isBare ? [] : vectorsOf(words)), steps };
  }

  #bagsOf(word: Word): { known: Bag; unknown: Bag } {
    const { settings, vocabularies } = this.language;
    const types = typeEntries(word);
    return getOrCreate(this.#bags, types.length > 0 ? word.key + types.join() : word.key, () => {
      const bag = (entry: string) =>
        [entry, ...letterEntries(word, settings), ...types].map((each) => vocabularies.words.add(each));
      const known = bag(word.key);
      return { known, unknown: word.key.startsWith("<") ? known : bag(UNKNOWN) };
    });
  }
}
