import { displayName } from "@espalier/io/node";
import { type Document, entityLinks, readEntities } from "@espalier/trees";
import { loadResolver } from "./files.ts";

/** Gives a function that sets the `links` of a document from a file, for training or testing DCS vectors. */
export async function linker(
  source: "gold" | "resolver" | "none",
): Promise<(document: Document, path: string) => Document> {
  if (source === "none") return (document) => document;
  if (source === "gold") {
    return (document, path) => ({
      ...document,
      links: entityLinks(document, readEntities(document, displayName(path))),
    });
  }
  // Without vectors, or new ones would learn from, and be tested on, what the old ones already believe.
  const resolver = await loadResolver({ dcs: false, fast: true });
  return (document) => resolver.link(document);
}
