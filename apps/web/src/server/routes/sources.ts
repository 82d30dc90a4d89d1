import { MAX_UPLOAD_BYTES, UPLOAD_EXTENSIONS } from "@espalier/pipeline/uploads";
import type { Hono } from "hono";
import { SOURCES, SourceDetails } from "../../api/sources.ts";
import { Refusal } from "../../faults.ts";
import { routesOf } from "../handlers.ts";
import type { Sources } from "../sources.ts";

export function sourceRoutes(sources: Sources): Hono {
  const editorOf = async (source?: string) => {
    const { description } = (await sources.get(source)).pipeline;
    if (description) return description;
    const remedy = "Edit its views or its examples, and start the server again.";
    throw new Refusal(404, { problem: "a parser that you trained has no description to edit here.", remedy });
  };
  const uploads = async () => ({
    names: await sources.uploads.names(),
    folder: sources.uploads.folder,
    extensions: UPLOAD_EXTENSIONS,
    maxBytes: MAX_UPLOAD_BYTES,
  });
  return routesOf(SOURCES, {
    source: async ({ source }) => {
      const { pipeline } = await sources.get(source);
      const tables = await pipeline.tables();
      // Parsing with the schema strips a table's other fields, such as the names of its hidden columns.
      return SourceDetails.parse({ tables, notes: pipeline.notes().map((note) => sources.shortened(note)) });
    },
    suggestions: async ({ source }) => ({ suggestions: await (await sources.get(source)).pipeline.suggestions() }),
    description: async ({ source }) => (await editorOf(source)).read(),
    "description/save": async ({ source, text, version }) => {
      const editor = await editorOf(source);
      await editor.save(text, version);
      return editor.read();
    },
    uploads,
    "uploads/add": ({ name }, { req }) =>
      sources.add(name, (req.raw.body ?? []) as AsyncIterable<Uint8Array>).then(uploads),
    "uploads/remove": ({ name }) => sources.remove(name).then(uploads),
  });
}
