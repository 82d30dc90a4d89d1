import { z } from "zod";
import { Drawing, list, type Operations, paging, Span, typed, whole } from "./common.ts";

export const request = typed("request", 20_000);
export const keys = z.union([z.string().transform((key) => [key]), z.array(z.string()).max(4)]);
export const column = z.enum(["form", "lemma", "upos", "xpos"]);
export const condition = typed("condition", 20_000);
export const within = condition.optional().describe("Keeps to a subcorpus, such as: genre = news|academic");
export const perMillion = z.number().describe("In a million words");
export const TSV = "text/tab-separated-values";

const fingerprint = z.string().describe("With `tree`, it finds the sentence again after the index is written anew");
const order = {
  sort: z.enum(["left", "match", "right"]).optional().describe("Orders the hits by these words"),
  sample: whole.min(1).optional().describe("Keeps this many hits, at random"),
  seed: whole.optional(),
};

const ShapeNode = z.object({
  column: z.enum([...column.options, "feats", "deprel", "deps", "misc"]),
  label: z.string(),
  parent: z.int().describe("The parent's place in the shape, or -1"),
  relation: z.string().optional(),
  side: z.enum(["left", "right"]).optional(),
  gap: z.boolean().optional(),
  tag: z.boolean().optional(),
});

export const IndexDetails = z.object({
  name: z.string(),
  kind: z.enum(["dependency", "constituent", "forest", "plain"]),
  trees: z.int(),
  nodes: z.int(),
  version: z.string().describe("It changes whenever the index is written"),
});
export type IndexDetails = z.infer<typeof IndexDetails>;

export const Hit = z
  .object({
    tree: z.int().describe("The tree's number in the index"),
    fingerprint,
    file: z.string().optional(),
    line: z.int().optional(),
    sentId: z.string().optional(),
    text: z.string(),
    nodes: z.record(z.string(), z.number()).describe("The word ID of each name. An empty node has one like 8.1."),
    edges: z.record(z.string(), z.object({ from: z.number(), to: z.number(), label: z.string().optional() })),
    conllu: z.string().optional(),
    brackets: z.string().optional(),
    pieces: list(z.object({ text: z.string(), matched: z.boolean() })).describe("The text, cut at each match"),
    drawing: Drawing,
  })
  .meta({ id: "Hit" });
export type Hit = z.infer<typeof Hit>;

export const warnings = list(z.object({ message: z.string(), source: z.string(), span: Span }));
const truncated = z.boolean().describe("The budget ran out, so there may be more");
const frequency = { matches: z.int(), sentences: z.int(), words: z.int(), perMillion };
const counts = { ...frequency, truncated, warnings, ms: z.number() };

export const Corpus = z.object({ index: IndexDetails, trees: z.int(), words: z.int(), warnings });
export type Corpus = z.infer<typeof Corpus>;

export const Metadata = z.object({
  keys: list(z.string()).optional(),
  values: list(z.object({ value: z.string(), trees: z.int(), words: z.int() })).optional(),
  total: z.int().optional().describe("The number of values on all pages"),
});
export type Metadata = z.infer<typeof Metadata>;

export const Checked = z.object({ names: list(z.string()), warnings });
export type Checked = z.infer<typeof Checked>;

export const Found = z.object({ ...counts, hits: list(Hit) });
export type Found = z.infer<typeof Found>;

const Group = z.object({
  values: list(z.string()).describe("One for each key"),
  ...frequency,
  request: z.string().optional().describe("It finds the matches of this group alone"),
});

export const Grouped = z.object({ ...counts, groups: list(Group), groupCount: z.int() });
export type Grouped = z.infer<typeof Grouped>;

const Treelet = z.object({
  nodes: list(z.int()),
  text: z.string(),
  occurrences: z.int(),
  trees: z.int(),
  perMillion,
  penalty: z.number(),
  shape: list(ShapeNode),
});

export const Retrieved = z.object({
  fingerprint: fingerprint.optional(),
  text: z.string(),
  drawing: Drawing,
  treelets: list(Treelet),
  truncated,
});
export type Retrieved = z.infer<typeof Retrieved>;

export const Occurrences = z.object({
  occurrences: z.int(),
  trees: z.int(),
  truncated,
  hits: list(Hit),
  request: z.string().optional().describe("In an index of dependency trees"),
});
export type Occurrences = z.infer<typeof Occurrences>;

export const SEARCH = {
  corpus: {
    method: "GET",
    summary: "Give the size of the index, or of a subcorpus",
    input: z.strictObject({ within }),
    output: Corpus,
  },
  metadata: {
    method: "GET",
    summary: "List the metadata keys or, given one, its values, largest subcorpus first",
    input: z.strictObject({ key: typed("key", 1000).optional(), ...paging(50, 1000) }),
    output: Metadata,
  },
  check: { method: "GET", summary: "Check a request", input: z.strictObject({ request }), output: Checked },
  search: {
    method: "GET",
    summary: "Count a request's matches, and give a page of them",
    input: z.strictObject({ request, within, ...order, ...paging(10, 100) }),
    output: Found,
  },
  groups: {
    method: "GET",
    summary: "Group a request's matches by up to four keys",
    input: z.strictObject({ request, key: keys, within, ...paging(50, 1000) }),
    output: Grouped,
  },
  export: {
    method: "GET",
    summary: "Download every hit or, with keys, a TSV of the groups",
    input: z.strictObject({
      request,
      key: keys.default([]),
      within,
      ...order,
      format: z.enum(["tsv", "conllu", "json"]).default("tsv"),
    }),
    output: [TSV, "text/plain", "application/jsonl"],
  },
  treelets: {
    method: "GET",
    summary: "List the maximal treelets of a sentence, or of a tree in the index",
    input: z
      .strictObject({
        sentence: typed("sentence", 20_000).optional(),
        tree: whole.optional(),
        fingerprint: fingerprint.optional(),
        within,
        label: column.optional(),
        tag: z.enum(["upos", "xpos"]).optional(),
        gaps: z.stringbool().optional(),
        maxSize: whole.min(1).optional(),
      })
      .refine(
        ({ sentence, tree }) => (sentence === undefined) !== (tree === undefined),
        "give either a sentence or a tree",
      ),
    output: Retrieved,
  },
  occurrences: {
    method: "POST",
    summary: "Find a treelet by its shape",
    input: z.strictObject({ shape: z.array(ShapeNode).max(1000), within, ...paging(10, 100) }),
    output: Occurrences,
  },
} satisfies Operations;
