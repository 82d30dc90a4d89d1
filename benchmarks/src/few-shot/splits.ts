import { join } from "node:path";
import { type Example, parseExamples, predicatesOf } from "@espalier/lf";
import { readExamples } from "@espalier/lf/node";
import { Random } from "@espalier/tensor";
import { type Corpus, HELD_OUT } from "./corpora.ts";

export const PROTOCOLS = ["paper", "own", "forgetting"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export interface Split {
  readonly train: readonly Example[];
  readonly support: readonly Example[];
  readonly query: readonly Example[];
}

/**
 * `paper` gives the published splits. `own` holds other predicates out of the train set, and never reads the published
 * queries. `forgetting` teaches the published support set, and asks about a tenth of the train set that was left out.
 */
export async function readSplit(data: string, protocol: Protocol, corpus: Corpus, shots: number, split: number) {
  const folder = join(data, "few-shot", corpus);
  const read = (name: string) => readExamples(join(folder, `split-${split}`, `${shots}-shot`, `${name}.tsv`));
  const train = await readExamples(join(folder, "train.tsv"));
  if (protocol === "own") return holdOut(train, HELD_OUT[corpus], shots, new Random(split, shots));
  const support = await read("support");
  if (protocol === "paper") return { train, support, query: await read("query") };
  const shuffled = new Random(1).shuffle(train);
  const tenth = Math.round(train.length / 10);
  return { train: shuffled.slice(tenth), support, query: shuffled.slice(0, tenth) };
}

function holdOut(examples: readonly Example[], predicates: readonly string[], shots: number, random: Random): Split {
  const { notation, examples: parsed } = parseExamples(examples);
  const symbols = parsed.map(({ form }) => predicatesOf(notation.analyse(form)));
  const having = (predicate: string) => examples.filter((_, index) => symbols[index].includes(predicate));
  const held = new Set(predicates.flatMap(having));
  const support = new Set<Example>();
  for (const predicate of predicates) {
    const unused = having(predicate).filter((example) => !support.has(example));
    for (const example of random.sample(unused, shots)) support.add(example);
  }
  return {
    train: examples.filter((example) => !held.has(example)),
    support: [...support],
    query: [...held].filter((example) => !support.has(example)),
  };
}
