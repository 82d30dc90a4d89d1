import { getOrCreate } from "../tally.ts";
import { type Sample, sitesOf } from "../top-down/expression.ts";
import { isLexical, symbolOf } from "../top-down/rule.ts";

/** Something that a lesson teaches: a new symbol or, where an example has none, that example's wording. */
export interface Topic {
  readonly symbol?: string;
  readonly samples: readonly Sample[];
}

export const symbolsOf = ({ root }: Sample) => sitesOf(root).map(({ node }) => symbolOf(node.rule));

/** The topics of each lesson. The first lesson is training, which is all one topic. */
export function topicsOf(lessons: readonly (readonly Sample[])[]): Topic[][] {
  const known = new Set<string>();
  return lessons.map((samples, lesson) => {
    const topics = lesson === 0 ? [{ samples }] : newTopics(samples, known);
    for (const symbol of samples.flatMap(symbolsOf)) known.add(symbol);
    return topics;
  });
}

function newTopics(samples: readonly Sample[], known: ReadonlySet<string>): Topic[] {
  const topics = new Map<string | Sample, { symbol?: string; samples: Sample[] }>();
  for (const sample of samples) {
    const fresh = sitesOf(sample.root).filter(({ node }) => isLexical(node.rule) && !known.has(node.rule.head));
    const predicates = fresh.filter(({ node }) => node.rule.args.length > 0);
    const symbols = new Set((predicates.length > 0 ? predicates : fresh).map(({ node }) => node.rule.head));
    for (const symbol of symbols) getOrCreate(topics, symbol, () => ({ symbol, samples: [] })).samples.push(sample);
    if (symbols.size === 0) topics.set(sample, { samples: [sample] });
  }
  return [...topics.values()];
}
