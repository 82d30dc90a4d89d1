import { InputError } from "@espalier/io";
import type { Forest, ForestNode, Hyperedge } from "./forest.ts";
import { type LineParser, MAX_TREE_SIZE, parseLines } from "./line-parser.ts";

export const MAX_HYPEREDGES = 500_000;

const HEADER = /^sentence\s+\d+\s*:$/i;
/** Matches a node such as `NP^g[0,1]`. Egret's suffix `^g` is dropped, so that labels equal those of Penn trees. */
const NODE = /^(.+?)(?:\^g)?\[(\d+),(\d+)\]$/;

interface Draft {
  readonly line: number;
  readonly nodes: ForestNode[];
  readonly hyperedges: Hyperedge[];
  readonly hyperedgeLines: number[];
  readonly nodeOf: Map<string, number>;
  wordCount: number;
}

/** Reads a `sentence N :` line, a line of words, and then a `HEAD[i,j] => TAIL... ||| score` line for each hyperedge. */
export class EgretParser implements LineParser<Forest> {
  #line = 0;
  #draft?: Draft;

  constructor(private readonly options: { readonly file?: string } = {}) {}

  push(text: string, forests: Forest[]): void {
    this.#line++;
    const line = text.trim();
    const draft = this.#draft;
    if (line === "") return;
    if (draft?.wordCount === 0) {
      for (const label of line.split(/[ \t]+/))
        this.#addNode(draft, { label, first: draft.wordCount, last: draft.wordCount++ });
    } else if (HEADER.test(line)) {
      this.end(forests);
      this.#draft = {
        line: this.#line,
        nodes: [],
        hyperedges: [],
        hyperedgeLines: [],
        nodeOf: new Map(),
        wordCount: 0,
      };
    } else if (draft) this.#addHyperedge(draft, line);
    else
      throw this.#fault("this line is outside any forest.", 'Start each forest with a line like "sentence 1 :".', line);
  }

  end(forests: Forest[]): void {
    if (!this.#draft) return;
    const { nodes, wordCount, hyperedges, line } = this.#draft;
    if (wordCount === 0) throw this.#fault("this forest has no words.", "Put them on the next line.").at({ line });
    this.#checkDerivations(this.#draft);
    forests.push({ nodes, wordCount, hyperedges, line });
  }

  #addNode({ nodes }: Draft, node: ForestNode): number {
    if (nodes.length === MAX_TREE_SIZE)
      throw this.#fault(`this forest has more than ${MAX_TREE_SIZE} nodes.`, "Prune it.");
    return nodes.push(node) - 1;
  }

  #addHyperedge(draft: Draft, line: string): void {
    const { nodes, nodeOf, hyperedges } = draft;
    const tokens = line.split(/[ \t]+/);
    const score = Number(tokens[tokens.length - 1].replace(/inf$/, "Infinity"));
    const malformed = () =>
      this.#fault("this is not a hyperedge.", 'Write it like "NP[0,1] => DT[0,0] NN[1,1] ||| -0.5".', line);
    if (tokens.length < 5 || tokens[1] !== "=>" || tokens.at(-2) !== "|||" || Number.isNaN(score)) throw malformed();
    if (hyperedges.length === MAX_HYPEREDGES)
      throw this.#fault(`this forest has more than ${MAX_HYPEREDGES} hyperedges.`, "Prune it.");

    const nodeFor = (name: string) => {
      const [, label, first, last] = NODE.exec(name) ?? [];
      if (label === undefined) throw malformed();
      if (!nodeOf.has(name))
        nodeOf.set(name, this.#addNode(draft, { label, first: Number(first), last: Number(last) }));
      return nodeOf.get(name) as number;
    };
    const head = nodeFor(tokens[0]);
    const { first, last } = nodes[head];
    if (last >= draft.wordCount || first > last) {
      throw this.#fault(
        `${tokens[0]} is not a span of this sentence.`,
        `Count its words from 0 to ${draft.wordCount - 1}.`,
        line,
      );
    }
    const tails = tokens.slice(2, -2).map((name) => (name === nodes[first].label ? first : nodeFor(name)));
    const ends = [first - 1, ...tails.map((tail) => nodes[tail].last)];
    if (ends.at(-1) !== last || tails.some((tail, at) => nodes[tail].first !== ends[at] + 1)) {
      throw this.#fault(
        "these tails do not make up their head's span.",
        "List them from left to right, with no gap.",
        line,
      );
    }
    hyperedges.push({ head, tails, score });
    draft.hyperedgeLines.push(this.#line);
  }

  /** Checks that every tail leads down to words. A tail fails if it has no hyperedge or lies above a cycle. */
  #checkDerivations({ nodes, wordCount, hyperedges, hyperedgeLines }: Draft): void {
    const unbuiltTails = nodes.map(() => 0);
    const heads = nodes.map((): number[] => []);
    for (const { head, tails } of hyperedges) {
      unbuiltTails[head] += tails.length;
      for (const tail of tails) heads[tail].push(head);
    }
    const built = new Set(nodes.slice(0, wordCount).keys());
    for (const node of built) for (const head of heads[node]) if (--unbuiltTails[head] === 0) built.add(head);
    const faulty = hyperedges.findIndex(({ tails }) => tails.some((tail) => !built.has(tail)));
    if (faulty < 0) return;
    const problem = "a tail of this hyperedge does not lead down to words.";
    throw this.#fault(problem, "Give every node a hyperedge, and let none lie under itself.").at({
      line: hyperedgeLines[faulty],
    });
  }

  #fault(problem: string, remedy: string, excerpt?: string): InputError {
    return new InputError(problem, { file: this.options.file, line: this.#line, remedy, excerpt });
  }
}

export function parseEgret(text: string, options?: { readonly file?: string }): Forest[] {
  return parseLines(new EgretParser(options), text);
}
