import { z } from "zod";
import { Fault, list, type Operations, typed } from "./common.ts";

/** The most characters in a question. Questions are parsed on the server's main thread, so they must be short. */
export const MAX_QUESTION_LENGTH = 1000;

const question = typed("question", MAX_QUESTION_LENGTH);
const form = typed("form", 20_000);
const dialogue = z.string().describe("The ID that an earlier answer gave");
export const source = z.string().optional().describe("The name of a file that was added, in place of the server's own");

export const AskDetails = z.object({
  name: z.string().describe("The path of the source or the model, or a URL with no password"),
  isShipped: z.boolean().describe("Whether the shipped parser answers, which takes SQL and has a description file"),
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

export const Choice = Reading.extend({ description: z.string().describe("What tells it from the others") });
export type Choice = z.infer<typeof Choice>;

export const Chart = z.object({
  kind: z.enum(["bar", "line"]),
  figure: z.int().describe("The column that is drawn"),
  labels: list(z.int()).describe("The columns that name a bar; or a line's time, and what tells several lines apart"),
  rows: list(z.int()).describe("The rows that are drawn, in order"),
  times: list(z.number()).optional().describe("For a line: when each of those is, in milliseconds since 1970"),
});
export type Chart = z.infer<typeof Chart>;

export const Outcome = z.object({
  sql: z.string().nullish(),
  parameters: z.record(z.string(), value).optional(),
  columns: list(z.string()).optional(),
  kinds: list(z.enum(["amount", "date", "label"]))
    .optional()
    .describe("For a query tree, what each column is. Only an amount may be rounded."),
  answer: list(list(z.union([value, z.boolean(), z.null()]))).nullable(),
  rowCount: z.int().optional().describe("How many rows there are, where they are too many to give"),
  chart: Chart.optional(),
  notes: list(z.string()).optional().describe("What a reader must know to trust the rows"),
  reason: z.string().optional().describe("Why there is no form, or no answer to it"),
  reading: z.string().nullish(),
});
export type Outcome = z.infer<typeof Outcome>;

export const DrawnTurn = z
  .object({
    ...Outcome.shape,
    ...Reading.shape,
    text: z.string(),
    resolved: z.string().describe("The sentence with its pronouns replaced"),
    form: z.string().nullable().describe("Null on abstaining"),
    tree: FormTree.nullable(),
    statement: z.string().optional().describe("The SQL with its parameters written in"),
    unknownWords: list(z.string()),
    readAs: list(z.object({ word: z.string(), as: z.string() })).describe("How new and misspelt words were read"),
    links: list(z.object({ symbol: z.string(), words: list(z.string()) })).describe("The words that gave each symbol"),
    precedents: list(z.object({ utterance: z.string(), form: z.string(), shared: list(z.string()) })),
    alternatives: list(Reading).describe("The best readings, the chosen one included"),
    choices: list(Choice)
      .optional()
      .describe("The readings that compete with the answer or, where there is none, with each other"),
    isDoubtful: z.literal(true).optional().describe("Set where the answer is a guess"),
    nearest: z.string().optional().describe("On abstaining, the likest question that has an answer"),
    nearMatches: list(z.string()).optional().describe("Names in the database that are close to an unknown one"),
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

export const Lesson = z.object({
  ...Example.shape,
  reading: z.string().nullable().describe("Its form in English"),
  problem: z.string().optional().describe("Why it is not in force, if it is not"),
  file: z.string().optional(),
  line: z.int().optional(),
  canUndo: z.boolean().describe("False for one in a file that only a person writes"),
});
export type Lesson = z.infer<typeof Lesson>;

export const Corrected = z.object({
  turn: DrawnTurn,
  isApplied: z.boolean().describe("False where that turn has no answer. The dialogue then keeps the one that it had."),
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
    input: z.strictObject({ text: question, dialogue: dialogue.optional(), source }),
    output: Asked,
  },
  resume: {
    method: "POST",
    summary: "Start a dialogue that goes on from the last turns of another, as after a restart",
    input: z.strictObject({ turns: z.array(z.object({ text: question, form: form.nullable() })).max(50), source }),
    output: z.object({ dialogue: z.string() }),
  },
  amend: {
    method: "POST",
    summary: "Give the last turn another form",
    input: z.strictObject({ dialogue, form, source }),
    output: Corrected,
  },
  reword: {
    method: "POST",
    summary: "Say the last turn in other words",
    input: z.strictObject({ dialogue, text: question, source }),
    output: Corrected,
  },
  answer: {
    method: "POST",
    summary: "Run a turn's form again",
    input: z.strictObject({ form, source }),
    output: Outcome,
  },
  csv: {
    method: "POST",
    summary: "Download the whole answer to a turn's form, however many rows it has",
    input: z.strictObject({ form, source }),
    output: ["text/csv"],
  },
  teach: {
    method: "POST",
    summary: "Save an example, unless it cannot be run, and go on to learn it",
    input: Example.extend({
      source,
      wait: z.boolean().optional().describe("Answer only once it is learned, and fail unless its question then works"),
    }),
    output: Saved,
    status: 202,
  },
  lessons: {
    method: "GET",
    summary: "List the lessons, oldest first",
    input: z.strictObject({ source }),
    output: z.object({ lessons: list(Lesson) }),
  },
  "lessons/undo": {
    method: "POST",
    summary: "Delete a lesson, given as it is listed",
    input: Example.extend({ source }),
    output: z.object({}),
  },
} satisfies Operations;
