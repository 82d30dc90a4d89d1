import { InputError } from "@espalier/io";
import type { Context } from "hono";
import { z } from "zod";

/** Questions are parsed on the server's own thread, so they must be short. */
export const MAX_QUESTION_LENGTH = 1000;
export const MAX_TEXT_LENGTH = 100_000;

const words = (max: number) => z.string().max(max, `is longer than ${max} characters`).regex(/\S/, "is empty");
const whole = z.coerce.number().int().min(0);
const page = (limit: number, max: number) => ({ offset: whole.default(0), limit: whole.max(max).default(limit) });
const flag = z.stringbool().optional();

const question = words(MAX_QUESTION_LENGTH);
const form = words(20_000);
const dialogue = z.string();
const request = words(20_000);
const keys = z.union([z.string().transform((key) => [key]), z.array(z.string()).max(4)]);
const column = z.enum(["form", "lemma", "upos", "xpos"]);

const shapeNode = z.object({
  column,
  label: z.string(),
  parent: z.int(),
  relation: z.string().optional(),
  side: z.enum(["left", "right"]).optional(),
  gap: z.boolean().optional(),
});

const INPUTS = {
  ask: z.strictObject({ text: question, dialogue: dialogue.optional() }),
  amend: z.strictObject({ dialogue, form }),
  reword: z.strictObject({ dialogue, text: question }),
  teach: z.strictObject({ utterance: question, form, after: form.optional() }),
  check: z.strictObject({ request }),
  search: z.strictObject({ request, ...page(10, 100) }),
  groups: z.strictObject({ request, key: keys, ...page(50, 1000) }),
  export: z.strictObject({ request, key: keys.default([]), format: z.enum(["tsv", "conllu", "json"]).default("tsv") }),
  treelets: z
    .strictObject({
      sentence: words(20_000).optional(),
      tree: whole.optional(),
      label: column.optional(),
      tag: z.enum(["upos", "xpos"]).optional(),
      gaps: flag,
      maxSize: whole.min(1).optional(),
    })
    .refine(
      ({ sentence, tree }) => (sentence === undefined) !== (tree === undefined),
      "give either a sentence or a tree",
    ),
  occurrences: z.strictObject({ shape: z.array(shapeNode).max(1000), ...page(10, 100) }),
  text: z.strictObject({ text: words(MAX_TEXT_LENGTH) }),
};

export type Input<Name extends keyof typeof INPUTS> = z.output<(typeof INPUTS)[Name]>;

/** Reads the query of a GET, or the JSON body of a POST. */
export async function inputOf<Name extends keyof typeof INPUTS>({ req }: Context, name: Name): Promise<Input<Name>> {
  const given = req.method === "POST" ? await req.json().catch(refuseBody) : parametersOf(req.queries());
  const { data, error } = INPUTS[name].safeParse(given);
  if (!error) return data as Input<Name>;
  const [{ path, message, code }] = error.issues;
  const field = path.length > 0 ? `"${path.join(".")}"${message.startsWith("is ") ? "" : ":"} ` : "";
  const remedy =
    code === "too_big" ? "Send it in smaller parts." : `The fields are: ${Object.keys(INPUTS[name].shape).join(", ")}.`;
  throw new InputError(`${field}${message}.`, { remedy });
}

function parametersOf(queries: Record<string, string[]>): Record<string, string | string[]> {
  return Object.fromEntries(Object.entries(queries).map(([name, all]) => [name, all.length > 1 ? all : all[0]]));
}

function refuseBody(error: unknown): never {
  if (!(error instanceof SyntaxError)) throw error;
  throw new InputError("the body is not JSON.", { remedy: 'Send an object, such as {"text": "..."}.' });
}
