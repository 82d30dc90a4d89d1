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
  // Resolve without DCS vectors. Otherwise new vectors would be trained and tested on the old ones' predictions.
  const resolver = await loadResolver({ dcs: false, fast: true });
  return (document) => resolver.link(document);
}
