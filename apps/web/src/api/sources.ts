import { z } from "zod";
import { source } from "./ask.ts";
import { list, type Operations } from "./common.ts";

const Named = z.object({ name: z.string(), label: z.string().describe("In English"), synonyms: list(z.string()) });

export const TableDetails = Named.extend({
  columns: list(Named.extend({ type: z.enum(["number", "text", "code", "date", "boolean", "blob"]) })),
  measures: list(Named.extend({ formula: z.string() })),
});
export type TableDetails = z.infer<typeof TableDetails>;

export const SourceDetails = z.object({
  tables: list(TableDetails).describe("Without what is hidden. A parser of lambda calculus has none."),
  notes: list(z.string()).describe("What was left out of table files"),
});
export type SourceDetails = z.infer<typeof SourceDetails>;

export const Description = z.object({
  file: z.string().optional().describe("Left out where an edit lasts only as long as the server"),
  text: z.string().describe("The file as it stands or, where there is none, what `init` would write"),
  version: z.string(),
});
export type Description = z.infer<typeof Description>;

export const Uploads = z.object({
  names: list(z.string()),
  folder: z.string().describe("Where the server keeps them"),
  extensions: list(z.string()),
  maxBytes: z.int(),
});
export type Uploads = z.infer<typeof Uploads>;

const ofSource = z.strictObject({ source });
const ofFile = z.strictObject({ name: z.string().describe("The file's name, with no folder") });

export const SOURCES = {
  source: { method: "GET", summary: "List the tables, columns and measures", input: ofSource, output: SourceDetails },
  suggestions: {
    method: "GET",
    summary: "Give some questions to start with, each of which has been run",
    input: ofSource,
    output: z.object({ suggestions: list(z.string()) }),
  },
  description: { method: "GET", summary: "Read the description file", input: ofSource, output: Description },
  "description/save": {
    method: "POST",
    summary: "Replace the description file, unless it has changed since that version",
    input: z.strictObject({ source, text: z.string(), version: z.string() }),
    output: Description,
  },
  uploads: { method: "GET", summary: "List the files that were added", output: Uploads },
  "uploads/add": {
    method: "POST",
    summary: "Add a table file or a SQLite file to ask about, in place of any of that name",
    input: ofFile,
    upload: "application/octet-stream",
    output: Uploads,
  },
  "uploads/remove": {
    method: "POST",
    summary: "Delete a file that was added, with its lessons and description",
    input: ofFile,
    output: Uploads,
  },
} satisfies Operations;
