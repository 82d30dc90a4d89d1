import type { Resolver } from "@espalier/coref";
import { type Findings, findingsOf, loadResolver, type ResolverFiles, type WriterOptions } from "@espalier/coref/node";
import { type RawDocument, type SourcedDocument, withTrees } from "@espalier/syntax/documents";

export type ResolvingSettings = ResolverFiles & Pick<WriterOptions, "output">;

export interface Resolved {
  readonly document: SourcedDocument;
  readonly findings: Findings;
}

/** Makes a function that parses and resolves a batch of documents. `threads` is for the syntax parser. */
export function resolving(resolver: Resolver, output: WriterOptions["output"], threads?: number) {
  return async (documents: readonly RawDocument[]): Promise<Resolved[]> =>
    (await withTrees(documents, { threads })).map((document) => {
      return { document, findings: findingsOf(resolver, document, output) };
    });
}

/** The entry point of each worker thread. */
export default async function resolvingJob({ output, ...files }: ResolvingSettings) {
  return resolving(await loadResolver(files), output, 1);
}
