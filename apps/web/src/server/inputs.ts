import { InputError } from "@espalier/io";
import type { HonoRequest } from "hono";
import type { z } from "zod";
import type { Fault, Operation } from "../api/common.ts";
import { Refusal } from "../faults.ts";

export const takesJson = ({ method, upload }: Operation) => method === "POST" && upload === undefined;

/**
 * Reads and validates a request's input. A body is parsed as JSON whatever its Content-Type, since `fetch` labels a
 * string as text by default.
 */
export async function inputOf(request: HonoRequest, operation: Operation): Promise<unknown> {
  if (!operation.input) return undefined;
  const given = takesJson(operation) ? await request.json().catch(refuseBody) : parametersOf(request.queries());
  const { data, error } = operation.input.safeParse(given);
  if (error) throw new Refusal(400, faultIn(operation.input, error.issues[0]));
  return data;
}

/**
 * Converts a validation issue to a `Fault`. Text that is empty or too long gets a message for the person who typed it.
 * Any other issue is a programmer's mistake, so its message names the field.
 */
function faultIn(input: z.ZodObject, issue: z.core.$ZodIssue): Fault {
  const { message, code, path } = issue;
  const field = path.join(".") || undefined;
  if ("origin" in issue && issue.origin === "string")
    return { problem: `${message}.`, remedy: code === "too_big" ? "Shorten it." : "Type something first.", field };
  const remedy = `The fields are: ${Object.keys(input.shape).join(", ")}. /api/openapi.json describes them.`;
  return { problem: `${field ? `"${field}": ` : ""}${message}.`, remedy, field };
}

function parametersOf(queries: Record<string, string[]>): Record<string, string | string[]> {
  return Object.fromEntries(Object.entries(queries).map(([name, all]) => [name, all.length > 1 ? all : all[0]]));
}

function refuseBody(error: unknown): never {
  if (!(error instanceof SyntaxError)) throw error;
  throw new InputError("the body is not JSON.", { remedy: 'Send an object, such as {"text": "..."}.' });
}
