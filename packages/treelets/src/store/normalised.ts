import type { AnyColumn } from "./kinds.ts";
import { Segment } from "./segment.ts";
import { canonical, Vocabulary } from "./vocabulary.ts";

const LABEL_COLUMNS: readonly AnyColumn[] = ["form", "lemma", "upos", "xpos"];

/** A view of another segment in which spellings that differ only in Unicode normal form count as one value. */
class NormalisedSegment extends Segment {
  readonly #merged = new Map<AnyColumn, { readonly ids: Uint16Array; readonly vocabulary: Vocabulary }>();

  constructor(private readonly written: Segment) {
    const { toParent, starts, targets, hyperedges } = written;
    const shared = new Map(Object.entries({ "steps/parent": toParent, starts, targets, hyperedges }));
    super(written.kind, written.size, { load: (name) => shared.get(name) });
    for (const column of LABEL_COLUMNS) {
      const spellings = written.vocabulary(column).values.map(canonical);
      const vocabulary = new Vocabulary(["", ...new Set(spellings.slice(1))]);
      const newIds = spellings.map((spelling, id) => id && vocabulary.idOf(spelling));
      this.#merged.set(column, { ids: written.column(column).map((id) => newIds[id]), vocabulary });
    }
  }

  override column(column: AnyColumn): Uint16Array {
    return this.#merged.get(column)?.ids ?? this.written.column(column);
  }

  override vocabulary(column: AnyColumn): Vocabulary {
    return this.#merged.get(column)?.vocabulary ?? this.written.vocabulary(column);
  }
}

const cache = new WeakMap<Segment, Segment>();

/** The segment with these columns in Unicode NFC. Nearly always they already are, and it is returned as it is. */
export function normalised(segment: Segment, columns: readonly AnyColumn[]): Segment {
  if (columns.every((column) => segment.vocabulary(column).isCanonical)) return segment;
  if (!cache.has(segment)) cache.set(segment, new NormalisedSegment(segment));
  return cache.get(segment) as Segment;
}
