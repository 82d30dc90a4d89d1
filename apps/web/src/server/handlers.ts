import { type Context, Hono } from "hono";
import type { z } from "zod";
import type { Operation, Operations } from "../api/common.ts";
import type { InputOf } from "../api/operations.ts";
import { inputOf } from "./inputs.ts";

type OutputOf<Op extends Operation> = Op["output"] extends z.ZodType ? z.output<Op["output"]> : Response;
type Handler<Op extends Operation> = (input: InputOf<Op>, context: Context) => OutputOf<Op> | Promise<OutputOf<Op>>;

/** Makes a route for each operation. The types ensure that each has a handler whose result fits its output schema. */
export function routesOf<Ops extends Operations>(
  operations: Ops,
  handlers: { readonly [Name in keyof Ops]: Handler<Ops[Name]> },
): Hono {
  const routes = new Hono();
  for (const [name, operation] of Object.entries(operations)) {
    routes.on(operation.method, `/${name}`, async (context) => {
      const output = await handlers[name]((await inputOf(context.req, operation)) as never, context);
      return Array.isArray(operation.output) ? (output as Response) : context.json(output as object, operation.status);
    });
  }
  return routes;
}
