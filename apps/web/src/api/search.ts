import { z } from "zod";
import { Drawing, list, type Operations, paging, Span, typed, whole } from "./common.ts";

const request = typed("request", 20_000);
const keys = z.union([z.string().transform((key) => [key]), z.array(z.string()).max(4)]);
const column = z.enum(["form", "lemma", "upos", "xpos"]);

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
});
export type IndexDetails = z.infer<typeof IndexDetails>;

export const Hit = z
  .object({
    tree: z.int().describe("The tree's number in the index"),
    file: z.string().optional(),
    line: z.int().optional(),
    sentId: z.string().optional(),
    text: z.string(),
    nodes: z.record(z.string(), z.int()).describe("The word ID of each name"),
    edges: z.record(z.string(), z.object({ from: z.int(), to: z.int() })),
    conllu: z.string().optional(),
    brackets: z.string().optional(),
    pieces: list(z.object({ text: z.string(), matched: z.boolean() })).describe("The text, cut at each match"),
    drawing: Drawing,
  })
  .meta({ id: "Hit" });
export type Hit = z.infer<typeof Hit>;

const warnings = list(z.object({ message: z.string(), source: z.string(), span: Span }));
const truncated = z.boolean().describe("The budget ran out, so there may be more");
const counts = { matches: z.int(), sentences: z.int(), truncated, warnings, ms: z.number() };

export const Checked = z.object({ names: list(z.string()), warnings });
export type Checked = z.infer<typeof Checked>;

export const Found = z.object({ ...counts, hits: list(Hit) });
export type Found = z.infer<typeof Found>;

const Group = z.object({
  values: list(z.string()).describe("One for each key"),
  matches: z.int(),
  sentences: z.int(),
  request: z.string().optional().describe("It finds the matches of this group alone"),
});

export const Grouped = z.object({ ...counts, groups: list(Group), groupCount: z.int() });
export type Grouped = z.infer<typeof Grouped>;

const Treelet = z.object({
  nodes: list(z.int()),
  text: z.string(),
  occurrences: z.int(),
  trees: z.int(),
  penalty: z.number(),
  shape: list(ShapeNode),
});

export const Retrieved = z.object({ text: z.string(), drawing: Drawing, treelets: list(Treelet), truncated });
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
  check: { method: "GET", summary: "Check a request", input: z.strictObject({ request }), output: Checked },
  search: {
    method: "GET",
    summary: "Count a request's matches, and give a page of them",
    input: z.strictObject({ request, ...paging(10, 100) }),
    output: Found,
  },
  groups: {
    method: "GET",
    summary: "Group a request's matches by up to four keys",
    input: z.strictObject({ request, key: keys, ...paging(50, 1000) }),
    output: Grouped,
  },
  export: {
    method: "GET",
    summary: "Download every hit or, with keys, a TSV of the groups",
    input: z.strictObject({ request, key: keys.default([]), format: z.enum(["tsv", "conllu", "json"]).default("tsv") }),
    output: ["text/tab-separated-values", "text/plain", "application/jsonl"],
  },
  treelets: {
    method: "GET",
    summary: "List the maximal treelets of a sentence, or of a tree in the index",
    input: z
      .strictObject({
        sentence: typed("sentence", 20_000).optional(),
        tree: whole.optional(),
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
    input: z.strictObject({ shape: z.array(ShapeNode).max(1000), ...paging(10, 100) }),
    output: Occurrences,
  },
} satisfies Operations;
