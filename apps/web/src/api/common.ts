import { z } from "zod";

/** One API route, served at `/api/NAME`. A GET has its input in the query string, and a POST in a JSON body. */
export interface Operation {
  readonly method: "GET" | "POST";
  readonly summary: string;
  readonly input?: z.ZodObject;
  /** The media type of the request body, if that is a file. Such a POST has its input in the query string. */
  readonly upload?: string;
  /** The schema of the JSON response, or the possible media types if the response is a file. */
  readonly output: z.ZodType | readonly string[];
  /** The HTTP status of a successful response, if not 200. */
  readonly status?: 201 | 202;
}

export type Operations = Readonly<Record<string, Operation>>;

/** The schema for non-blank text that a person types. `noun`, such as "question", names it in error messages. */
export const typed = (noun: string, max: number) =>
  z
    .string()
    .max(max, `the ${noun} is longer than ${max.toLocaleString("en")} characters`)
    .regex(/\S/, `the ${noun} is empty`);

/** The schema for a non-negative integer. It also accepts digits as text, as a query string has them. */
export const whole = z.coerce.number().int().min(0);
export const paging = (limit: number, max: number) => ({
  offset: whole.default(0),
  limit: whole.max(max).default(limit),
});

export const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();

export const Span = z.object({ start: z.int(), end: z.int() }).meta({ id: "Span", description: "In UTF-16 units" });

export const Fault = z
  .object({
    problem: z.string(),
    remedy: z.string(),
    field: z.string().optional().describe("The field of the input that is at fault"),
    code: z.enum(["encoding", "max-rows"]).optional().describe("Set for a file that is not UTF-8, and too many rows"),
    line: z.int().optional(),
    column: z.int().optional(),
    source: z.string().optional().describe("The request or grouping key that `span` is a stretch of"),
    span: Span.optional(),
  })
  .meta({ id: "Fault", description: "The `error` of every response that is not a success" });
export type Fault = z.infer<typeof Fault>;

const Word = z
  .object({
    id: z.int(),
    form: z.string(),
    lemma: z.string(),
    upos: z.string(),
    xpos: z.string(),
    feats: z.string(),
    head: z.int(),
    deprel: z.string(),
    deps: z.string(),
    misc: z.string(),
  })
  .meta({ id: "Word", description: "A line of CoNLL-U" });

export const Drawing = list(
  z.object({ head: z.int(), label: z.string(), isWord: z.boolean(), word: Word.optional() }),
).meta({ id: "Drawing", description: "A tree's nodes in order of ID. Those of a dependency tree have a `word`." });
