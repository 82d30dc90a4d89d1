import { readFileSync } from "node:fs";
import { type Document, parseConllu, splitDocuments } from "@espalier/trees";

const documents = splitDocuments(
  parseConllu(readFileSync(new URL("../../fixtures/examples.conllu", import.meta.url), "utf8")),
);

/** A short passage, as the parser of `@espalier/syntax` analysed it. */
export const example = (id: string) => documents.find((document) => document.id === id) as Document;

export const allExamples = documents;
