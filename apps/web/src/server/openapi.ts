import { z } from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiOverride } from "zod-openapi";
import { Fault, type Operation } from "../api/common.ts";
import { OPERATIONS } from "../api/operations.ts";
import { takesJson } from "./inputs.ts";

const json = (schema: z.ZodType) => ({ "application/json": { schema } });
const files = (types: readonly string[]) => Object.fromEntries(types.map((type) => [type, {}]));

const FAILURE = {
  id: "Failure",
  description:
    "400 is bad input; 403, another site's origin or host; 404, something that the server does not have; " +
    "413, too large a body; 503, the time limit.",
  content: json(z.object({ error: Fault })),
};

function described(name: string, operation: Operation): ZodOpenApiOperationObject {
  const { summary, input, upload, output, status = 200 } = operation;
  const body = upload ? files([upload]) : input && takesJson(operation) && json(input);
  const content = output instanceof z.ZodType ? json(output) : files(output);
  return {
    operationId: name.replace(/\W(\w)/g, (_, letter) => letter.toUpperCase()),
    summary,
    ...(input && !takesJson(operation) && { requestParams: { query: input } }),
    ...(body && { requestBody: { required: true, content: body } }),
    responses: { [status]: { description: "Success", content }, default: FAILURE },
  };
}

/** Allows extra fields in response schemas, so that generated clients accept fields that a later release adds. */
const allowNewFields: ZodOpenApiOverride = ({ io, jsonSchema }) => {
  if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
};

/** The API in OpenAPI 3.1. */
export function openApiDescription(): { openapi: string } {
  const paths = Object.entries<Operation>(OPERATIONS).map(([name, operation]) => [
    `/api/${name}`,
    { [operation.method.toLowerCase()]: described(name, operation) },
  ]);
  const info = { title: "Espalier", version: "1" };
  return createDocument(
    { openapi: "3.1.0", info, security: [], paths: Object.fromEntries(paths) },
    { override: allowNewFields },
  );
}
