import { treeKey } from "@espalier/lf";
import type { Hypothesis } from "../confidence/index.ts";
import { Coverage } from "../lexicon/coverage.ts";
import type { Candidate, Word } from "../names/index.ts";
import { Encoding, type Pass } from "../network/encoder.ts";
import { type ActionLayout, linearScorer, prototypeScorer } from "../network/scores.ts";
import { type Bag, BOUNDARY, UNKNOWN } from "../network/trace.ts";
import type { Vocabulary } from "../network/vocabulary.ts";
import { actionLimit, type ParserContext } from "../system.ts";
import { ExampleIndex } from "../vectors/example-index.ts";
import { type Outline, outlineOf } from "../vectors/outline.ts";
import { vectorsOf } from "../vectors/sums.ts";
import { type Support, scoreOf } from "../vectors/support.ts";
import { type Choice, search } from "./beam.ts";
import { ConjunctOrder } from "./conjunct-order.ts";
import { treeOf } from "./convert.ts";
import { type Expression, expression, sitesOf } from "./expression.ts";
import { Grammar } from "./grammar.ts";
import { letterEntries, moveInputs, type TopDownKnowledge, typeEntries } from "./inputs.ts";
import { isLexical, placesOf, ROOT, type Rule } from "./rule.ts";
import { VariableNames } from "./variable-names.ts";

/** The log odds that the network has two conjuncts in the right order. */
const TRUST_IN_ORDER = 2;

const rowsOf = (vocabulary: Vocabulary, entries: readonly string[]): Bag =>
  entries.flatMap((entry) => vocabulary.find(entry) ?? []);

export class TopDownDecoder {
  readonly #grammar: Grammar;
  readonly #coverage: Coverage;
  readonly #order: ConjunctOrder;
  readonly #variables: VariableNames;
  readonly #nameTypes: ReadonlySet<string>;
  readonly #inputOf: ReturnType<typeof moveInputs>;
  readonly #limit: number;
  readonly #layout?: ActionLayout;
  readonly #examples?: ExampleIndex;

  constructor(
    private readonly language: ParserContext,
    knowledge: TopDownKnowledge,
  ) {
    const { rules } = knowledge;
    this.#grammar = new Grammar(language, knowledge);
    this.#coverage = new Coverage(knowledge.coverage);
    this.#order = new ConjunctOrder(knowledge.order);
    this.#variables = new VariableNames(knowledge.variables);
    this.#nameTypes = new Set(rules.flatMap(({ kind, head }) => (kind === "name" ? [head] : [])));
    this.#inputOf = moveInputs((entries) => rowsOf(language.vocabularies.nodes, entries));
    this.#limit = actionLimit(knowledge.longest);
    this.#layout = knowledge.layout;
    this.#examples = language.vectors && new ExampleIndex(knowledge.examples ?? [], language.vectors, language.frame);
  }

  decode(pass: Pass, words: readonly Word[]): Hypothesis[] {
    const { settings, notation, vocabularies } = this.language;
    const entries = words.map((word) => [
      vocabularies.words.find(word.key) === undefined ? UNKNOWN : word.key,
      ...letterEntries(word, settings),
      ...typeEntries(word),
    ]);
    const bags = [[BOUNDARY.start], ...entries, [BOUNDARY.end]].map((each) => rowsOf(vocabularies.words, each));
    const encoding = new Encoding(pass, [{ words: bags, vectors: this.#examples && vectorsOf(words) }]);
    const parses = search({
      pass,
      words,
      encoding,
      scorer: this.#layout ? prototypeScorer(pass, encoding, this.#layout) : linearScorer(pass, pass.p.actions),
      grammar: this.#grammar,
      limit: this.#limit,
      quotes: notation.quotesUtterance ?? false,
      canName: (rule, word) => this.#candidate(rule, word) !== undefined,
      inputOf: this.#inputOf,
    });

    // Several parses may come to one form, which then has the probability of them all.
    const readings = new Map<string, Hypothesis>();
    const supportFor = this.#examples?.supportFor(words);
    for (const { score, choice } of parses.sort((a, b) => b.score - a.score)) {
      const reading = this.#read(this.#expressionOf(choice, words), score, words, supportFor);
      const key = treeKey(reading.tree);
      const twin = readings.get(key);
      const gain = twin ? Math.log1p(Math.exp(score - twin.score)) : 0;
      readings.set(key, twin ? { ...twin, score: twin.score + gain, rank: twin.rank + gain } : reading);
    }
    return [...readings.values()].sort((a, b) => b.rank - a.rank);
  }

  /** The word's constant for a name rule. A name whose type training never saw is accepted by any name rule. */
  #candidate({ head }: Rule, { names }: Word): Candidate | undefined {
    return names.find(({ type }) => type === head) ?? names.find(({ type }) => !this.#nameTypes.has(type));
  }

  #expressionOf(last: Choice, words: readonly Word[]): Expression {
    const choices: Choice[] = [];
    for (let choice: Choice | undefined = last; choice; choice = choice.previous) choices.push(choice);
    const build = (): Expression => {
      const { rule, word } = choices.pop() as Choice;
      const children = rule.kind === "list" ? [] : placesOf(rule, ROOT).map(build);
      if (rule.kind === "list") {
        while (choices.at(-1)?.rule.kind !== "close") children.push(build());
        choices.pop();
      }
      const node = expression(rule, children);
      const pointer = words[word];
      if (rule.kind === "last") return { ...node, pointer };
      if (rule.kind === "span") {
        return { ...node, pointer, cues: words.slice(word, words.indexOf(children[0].pointer as Word) + 1) };
      }
      if (rule.kind !== "name") return { ...node, cues: isLexical(rule) ? [pointer] : [] };
      const { constant } = this.#candidate(rule, pointer) as Candidate;
      return { ...node, pointer, cues: words.filter(({ names }) => names.some((name) => name.constant === constant)) };
    };
    return build();
  }

  #read(
    decoded: Expression,
    score: number,
    words: readonly Word[],
    supportFor?: (form: Outline) => Support,
  ): Hypothesis {
    const { settings, names, notation } = this.language;
    const root = settings.conjunctOrder ? this.#order.sort({ words, root: decoded }, TRUST_IN_ORDER) : decoded;
    const constantOf = ({ rule, pointer, cues }: Expression) =>
      rule.kind === "span"
        ? names.spell(rule.head, cues)
        : (this.#candidate(rule, pointer as Word) as Candidate).constant;
    const nodes = sitesOf(root).flatMap(({ node }) => (node.cues.length > 0 ? [node] : []));
    const coverage = this.#coverage.score({ words, root });
    const support = supportFor?.(outlineOf({ words, root }, notation));
    return {
      tree: treeOf(root, this.#variables, constantOf),
      score,
      rank: score + settings.coverage * coverage + (support ? settings.support * scoreOf(support) : 0),
      coverage,
      support,
      links: nodes.map((node) => ({
        symbol: node.pointer ? constantOf(node) : node.rule.head,
        word: words.indexOf(node.pointer ?? node.cues[0]),
      })),
    };
  }
}
