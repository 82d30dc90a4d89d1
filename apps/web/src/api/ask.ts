import { z } from "zod";
import { Fault, list, type Operations, typed } from "./common.ts";

/** Questions are parsed on the server's own thread, so they must be short. */
export const MAX_QUESTION_LENGTH = 1000;

const question = typed("question", MAX_QUESTION_LENGTH);
const form = typed("form", 20_000);
const dialogue = z.string().describe("The ID that an earlier answer gave");

export const AskDetails = z.object({
  suggestions: list(z.string()).describe("Some questions to try"),
  notes: list(z.string()).describe("What was left out of table files"),
  teaching: z.int().describe("How many saved examples are still being learned"),
  teachingError: Fault.optional().describe("Why the last one was not"),
});
export type AskDetails = z.infer<typeof AskDetails>;

export const FormTree = z
  .object({
    label: z.string(),
    role: z.enum([
      "predicate",
      "binder",
      "and",
      "or",
      "not",
      "group",
      "declaration",
      "variable",
      "constant",
      "keyword",
    ]),
    get children(): z.ZodReadonly<z.ZodArray<typeof FormTree>> {
      return list(FormTree);
    },
  })
  .meta({ id: "FormTree" });
export type FormTree = z.infer<typeof FormTree>;

const Reading = z.object({
  form: z.string(),
  confidence: z.number(),
  reading: z.string().nullable().describe("The form in English"),
});

const value = z.union([z.string(), z.number()]);

export const DrawnTurn = z
  .object({
    ...Reading.shape,
    text: z.string(),
    resolved: z.string().describe("The sentence with its pronouns replaced"),
    form: z.string().nullable().describe("Null on abstaining"),
    tree: FormTree.nullable(),
    reason: z.string().optional().describe("Why there is no form, or no answer to it"),
    unknownWords: list(z.string()),
    readAs: list(z.object({ word: z.string(), as: z.string() })).describe("How new and misspelt words were read"),
    links: list(z.object({ symbol: z.string(), words: list(z.string()) })).describe("The words that gave each symbol"),
    precedents: list(z.object({ utterance: z.string(), form: z.string(), shared: list(z.string()) })),
    alternatives: list(Reading).describe("The best readings, the chosen one included"),
    choices: list(Reading.extend({ description: z.string() }))
      .optional()
      .describe("What an ambiguous name may mean"),
    nearMatches: list(z.string()).optional().describe("Names in the database that are close to an unknown one"),
    sql: z.string().nullish(),
    parameters: z.record(z.string(), value).optional(),
    columns: list(z.string()).optional(),
    answer: list(list(z.union([value, z.boolean(), z.null()]))).nullable(),
    notes: list(z.string()).optional().describe("What a reader must know to trust the rows"),
  })
  .meta({ id: "Turn", description: "What became of one sentence" });
export type DrawnTurn = z.infer<typeof DrawnTurn>;

export const Asked = z.object({ dialogue: z.string(), turns: list(DrawnTurn) });
export type Asked = z.infer<typeof Asked>;

export const Example = z.strictObject({
  utterance: question,
  form,
  after: form.optional().describe("For a follow-up to the shipped parser, the form of the turn before"),
});
export type Example = z.infer<typeof Example>;

export const Corrected = z.object({
  turn: DrawnTurn,
  example: Example.optional().describe("What would teach the same, unless the words need an earlier turn"),
});
export type Corrected = z.infer<typeof Corrected>;

export const Saved = z.object({
  file: z.string().optional().describe("Left out where the lesson lasts only as long as the server"),
});
export type Saved = z.infer<typeof Saved>;

export const ASK = {
  ask: {
    method: "POST",
    summary: "Answer each sentence of a text, in a new dialogue or an earlier one",
    input: z.strictObject({ text: question, dialogue: dialogue.optional() }),
    output: Asked,
  },
  amend: {
    method: "POST",
    summary: "Give the last turn another form",
    input: z.strictObject({ dialogue, form }),
    output: Corrected,
  },
  reword: {
    method: "POST",
    summary: "Say the last turn in other words",
    input: z.strictObject({ dialogue, text: question }),
    output: Corrected,
  },
  teach: {
    method: "POST",
    summary: "Save an example, and go on to learn it",
    input: Example,
    output: Saved,
    status: 202,
  },
} satisfies Operations;
