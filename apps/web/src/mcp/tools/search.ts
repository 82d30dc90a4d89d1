import { z } from "zod";
import { SEARCH } from "../../api/search.ts";
import type { Hit } from "../../api.ts";
import type { Workers } from "../../server/workers.ts";
import { clipped, omission, type Page } from "../bounds.ts";
import { defineTool } from "../tool.ts";

function briefOf({ file, line, sentId, text, nodes, drawing }: Hit) {
  const matched = Object.entries(nodes).map(([name, id]) => [name, { id, label: clipped(drawing[id - 1]?.label) }]);
  return { file, line, sentId, text: clipped(text), nodes: Object.fromEntries(matched) };
}

function pageOf(counts: object, noun: string, items: readonly object[], offset: number, total: number): Page {
  return {
    items: items.length,
    withItems: (count) => ({
      ...counts,
      [noun]: items.slice(0, count),
      ...(offset + count < total && omission(count, total, noun, `Go on with \`offset\` ${offset + count}.`)),
    }),
  };
}

export const searchTool = (index: string, workers: Workers<"corpus">) =>
  defineTool({
    description:
      "Count and list the matches of a pattern in the treebank. The request is in Grew's language, such as " +
      "`pattern { V [upos=VERB]; V -[obj]-> O } without { V -[nsubj]-> S }`. Read any `warnings`: they show likely slips.",
    input: SEARCH.search.input.extend({
      groupBy: z
        .array(z.string())
        .min(1)
        .max(4)
        .optional()
        .describe('Counts in place of hits, by keys such as "V.lemma"'),
    }),
    async run({ groupBy, ...input }, signal) {
      const corpus = workers.tasks({ signal });
      if (groupBy) {
        const { groups, ...counts } = await corpus.group(index, { ...input, key: groupBy });
        const briefs = groups.map(({ request: _, values, ...frequency }) => ({
          values: values.map(clipped),
          ...frequency,
        }));
        return pageOf(counts, "groups", briefs, input.offset, counts.groupCount);
      }
      const { hits, ...counts } = await corpus.find(index, input);
      return pageOf(counts, "hits", hits.map(briefOf), input.offset, counts.matches);
    },
  });
