// Checks and runs query trees, after expanding shorthand such as `orders.*`.
import type { Tree } from "@espalier/lf";
import type { Source } from "@espalier/schema";
import { answerQuery, draftQuery, formulasOf, type QueryAnswer, type QueryLimits, readQuery } from "@espalier/sql";
import { NOTATION } from "./grounding.ts";
import type { Interpreter } from "./interpreter.ts";
import { spelledOut } from "./shorthand.ts";

export async function answerForm(
  form: Tree,
  { source, options }: Interpreter,
  limits?: QueryLimits,
): Promise<QueryAnswer> {
  return answerQuery(spelledOut(form, await source.schema()), source, { ...options, ...limits });
}

/** Rejects with an `InputError` if the form is not valid for the source's schema. It does not run the query. */
export async function checkForm(form: string, source: Source): Promise<void> {
  const schema = await source.schema();
  const query = readQuery(spelledOut(NOTATION.read(form), schema));
  if (query.kind !== "sql") draftQuery(query, schema, { formulaOf: await formulasOf(schema, form) });
}
