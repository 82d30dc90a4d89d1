import type { Resolver } from "@espalier/coref";
import { type Findings, findingsOf, loadResolver, type ResolverFiles, type WriterOptions } from "@espalier/coref/node";
import { type RawDocument, type SourcedDocument, withTrees } from "@espalier/syntax/documents";

export type ResolvingSettings = ResolverFiles & Pick<WriterOptions, "output">;

export interface Resolved {
  readonly document: SourcedDocument;
  readonly findings: Findings;
}

/** Parses and resolves a few documents. `threads` is for the parser. */
export function resolving(resolver: Resolver, output: WriterOptions["output"], threads?: number) {
  return async (documents: readonly RawDocument[]): Promise<Resolved[]> =>
    (await withTrees(documents, { threads })).map((document) => {
      return { document, findings: findingsOf(resolver, document, output) };
    });
}

/** What each worker runs. */
export default async function resolvingJob({ output, ...files }: ResolvingSettings) {
  return resolving(await loadResolver(files), output, 1);
}
