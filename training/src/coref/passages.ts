// Passages with their mentions marked in the text. `training/README.md` has the format.
//   {1p Mia} lost {2x {1 her} keys}. {0 It} took an hour to find {2 them}.
import type { EntityType } from "@espalier/coref";
import { readText } from "@espalier/io/node";
import type { Document, EntityMention, Span } from "@espalier/trees";

export interface Passage {
  readonly document: Document;
  readonly mentions: readonly EntityMention[];
}

const TYPES: Readonly<Record<string, EntityType>> = { p: "person", o: "organisation", l: "place", x: "other" };
const MARK = /\{(\d+|\?)([polx]?) |\}/g;

function passageOf(marked: string, parse: (text: string) => Document["sentences"]): Passage {
  const spans: (Span & { entity: string })[] = [];
  const open: { entity: string; start: number }[] = [];
  const types = new Map<string, EntityType>();
  let dropped = 0;
  const text = marked.replace(MARK, (mark, entity: string | undefined, type: string, at: number) => {
    const place = at - dropped;
    dropped += mark.length;
    if (entity === undefined) spans.push({ ...(open.pop() as (typeof open)[number]), end: place });
    else open.push({ entity: entity === "?" ? `unlisted ${at}` : entity, start: place });
    if (entity && type) types.set(entity, TYPES[type]);
    return "";
  });
  const sentences = parse(text);
  const mentions = spans
    .filter(({ entity }) => entity !== "0")
    .map(({ entity, start, end }) => ({
      entity,
      type: types.get(entity) ?? "",
      words: sentences.flatMap(({ spans = [] }, sentence) =>
        spans.flatMap((span, at) => (span.start < end && span.end > start ? { sentence, word: at + 1 } : [])),
      ),
    }));
  return { document: { text, sentences }, mentions };
}

export async function readPassages(path: string, parse: (text: string) => Document["sentences"]): Promise<Passage[]> {
  const passages = (await readText(path)).split(/^===$/m).map((passage) => passage.trim());
  return passages.filter(Boolean).map((passage) => passageOf(passage, parse));
}
