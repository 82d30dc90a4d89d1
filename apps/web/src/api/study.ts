import { z } from "zod";
import { list, type Operations, paging, typed, whole } from "./common.ts";
import { column, condition, keys, perMillion, request, TSV, warnings, within } from "./search.ts";

const flag = z.stringbool().optional();
const relations = z.string().transform((names) => names.split(/\s*,\s*/));
const minCount = whole.optional().describe("Leaves out what has fewer matches");
const reverse = flag.describe("Starts from the lowest score");

const studied = { words: z.int(), warnings, ms: z.number() };
const total = z.int().describe("The number of rows on all pages");
const row = {
  values: list(z.string()),
  matches: z.int(),
  perMillion,
  logLikelihood: z.number().describe("G², which is never negative"),
  request: z.string().optional().describe("It finds the row's examples"),
};
const unlessUnseen = z.number().nullable().describe("Null if nothing was observed");

export const Association = z.object({
  ...studied,
  matches: z.int(),
  observed: z.int(),
  total,
  groups: list(
    z.object({
      ...row,
      observed: z.int().describe("The matches for which the clauses hold"),
      observedPerMillion: z.number(),
      expected: z.number(),
      direction: z.enum(["attracted", "repelled", "neither"]),
      pmi: unlessUnseen,
      logDice: unlessUnseen,
      fisher: z.number(),
      log10Fisher: z.number(),
    }),
  ),
});
export type Association = z.infer<typeof Association>;

export const Comparison = z.object({
  ...studied,
  referenceWords: z.int(),
  total,
  rows: list(
    z.object({
      ...row,
      referenceMatches: z.int(),
      referencePerMillion: z.number(),
      direction: z.enum(["more", "less", "neither"]),
      bic: z.number(),
      logRatio: z.number(),
    }),
  ),
});
export type Comparison = z.infer<typeof Comparison>;

const Partner = z.object({
  lemma: z.string(),
  matches: z.int(),
  perMillion,
  logDice: z.number(),
  example: z.object({
    tree: z.int(),
    file: z.string().optional(),
    line: z.int().optional(),
    left: z.string(),
    keyword: z.string(),
    right: z.string(),
  }),
  request: z.string(),
});

export const Sketch = z.object({
  ...studied,
  lemma: z.string(),
  matches: z.int(),
  perMillion,
  relations: list(
    z.object({
      name: z.string(),
      relation: z.string(),
      partnerIs: z.enum(["dependent", "head"]),
      matches: z.int(),
      perMillion,
      request: z.string(),
      partners: list(Partner),
    }),
  ),
});
export type Sketch = z.infer<typeof Sketch>;

const association = {
  request,
  key: keys,
  associate: typed("list of clauses", 1900),
  within,
  rankBy: z.enum(["logLikelihood", "pmi", "logDice", "fisher"]).optional(),
  reverse,
  minCount,
};

const comparison = {
  within: condition.describe("The subcorpus to study"),
  against: condition.optional().describe("The reference. By default, the rest of the index."),
  request: request.optional().describe("Compares its groups. Without it, treelets are compared."),
  key: keys.default([]),
  label: column.optional(),
  minSize: whole.min(1).optional(),
  maxSize: whole.min(1).optional(),
  complete: flag,
  unordered: flag,
  subtypes: flag,
  skip: relations.optional().describe("Relations to leave out, with commas between"),
  rankBy: z.enum(["logLikelihood", "logRatio"]).optional(),
  reverse,
  minCount,
};

const sketch = z.strictObject({
  lemma: typed("lemma", 1000),
  upos: z.string().optional(),
  within,
  limit: whole.min(1).max(100).optional().describe("The most partners in each relation"),
  minCount,
});

export const STUDY = {
  association: {
    method: "GET",
    summary: "Score how strongly each group of a request's matches goes with some clauses",
    input: z.strictObject({ ...association, ...paging(50, 1000) }),
    output: Association,
  },
  "association/export": {
    method: "GET",
    summary: "Download the scores of all groups",
    input: z.strictObject(association),
    output: [TSV],
  },
  comparison: {
    method: "GET",
    summary: "List the treelets, or the groups of a request, that set a subcorpus apart",
    input: z.strictObject({ ...comparison, ...paging(50, 1000) }),
    output: Comparison,
  },
  "comparison/export": {
    method: "GET",
    summary: "Download all rows of a comparison",
    input: z.strictObject(comparison),
    output: [TSV],
  },
  sketch: {
    method: "GET",
    summary: "List a lemma's most typical partners in each relation",
    input: sketch,
    output: Sketch,
  },
  "sketch/export": { method: "GET", summary: "Download a sketch", input: sketch, output: [TSV] },
} satisfies Operations;
