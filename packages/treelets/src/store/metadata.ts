import { commentPair } from "@espalier/trees";
import { Excerpt } from "./excerpt.ts";
import { Graph } from "./graph.ts";
import type { Segment } from "./segment.ts";
import { canonical } from "./vocabulary.ts";

/** The built-in metadata key that gives a tree's file name. A `# file = …` comment overrides it. */
const FILE_KEY = "file";

/** CoNLL-U's prefix for a document's metadata. */
const DOCUMENT_PREFIX = "meta::";

const OPENING = /^#\s*new(doc|par)(?![a-z])/m;
const SENTENCE_KEYS = /^(sent_id|text|text_\w+|translit|parallel_id)$/;

/** What a comment applies to. A `heading` precedes the ID or text of a sentence with no `# newdoc` or `# newpar`. */
type Level = "document" | "paragraph" | "heading" | "sentence";

/** One metadata key's value for each tree of a segment. */
type Values = readonly (string | undefined)[];

/** Looks up the `# key = value` comments that apply to each tree: its own, its paragraph's and its document's. */
export class Metadata {
  readonly #values = new Map<string, ReadonlyMap<Segment, Values>>();

  constructor(
    private readonly segments: readonly Segment[],
    readonly fileName: (file: number) => string | undefined,
  ) {}

  /** Returns a function that gives a tree's value for `key`. The segment may be an `Excerpt` or a `Graph`. */
  reader(segment: Segment, key: string): (tree: number) => string | undefined {
    if (segment instanceof Graph) return this.reader(segment.basic, key);
    if (segment instanceof Excerpt) {
      const valueIn = this.reader(segment.whole, key);
      return (tree) => valueIn(segment.trees[tree]);
    }
    const values = this.#valuesOf(key)?.get(segment) ?? [];
    return (tree) => values[tree];
  }

  has(key: string): boolean {
    return this.#valuesOf(key) !== undefined;
  }

  /** The different values of a key. */
  values(key: string): Set<string> {
    return new Set([...(this.#valuesOf(key)?.values() ?? [])].flat().filter((value) => value !== undefined));
  }

  /** Every key that has a value, in the order in which they first occur. */
  keys(): Set<string> {
    const keys = new Set<string>();
    for (const segment of this.segments) {
      for (let tree = 0; tree < segment.size.trees; tree++) {
        for (const line of segment.text("comments", tree).split("\n"))
          if (line.includes("=")) keys.add(commentPair(line)[0]);
      }
    }
    return this.has(FILE_KEY) ? keys.add(FILE_KEY) : keys;
  }

  /** A key's values in each segment, or undefined if no tree has the key. `genre` also finds `meta::genre`. */
  #valuesOf(key: string): ReadonlyMap<Segment, Values> | undefined {
    const values = this.#values.get(key) ?? this.#read(key) ?? this.#read(DOCUMENT_PREFIX + key);
    if (values) this.#values.set(key, values);
    return values;
  }

  #read(key: string): ReadonlyMap<Segment, Values> | undefined {
    const comments = this.segments.map((segment) =>
      Array.from(segment.files, (_, tree) => readComments(segment.text("comments", tree), key)),
    );
    const values = inherit(this.segments, comments);
    if (key === FILE_KEY) {
      const names = new Map(
        [...new Set(this.segments.flatMap(({ files }) => [...files]))].map((file) => [file, this.fileName(file)]),
      );
      for (const [at, { files }] of this.segments.entries())
        for (let tree = 0; tree < files.length; tree++) values[at][tree] ??= names.get(files[tree]);
    }
    const isFound = values.some((some) => some.some((value) => value !== undefined));
    return isFound ? new Map(this.segments.map((segment, at) => [segment, values[at]])) : undefined;
  }
}

/** What one sentence's comments say about a key. */
interface Comments {
  readonly opens?: "document" | "paragraph";
  readonly value?: string;
  readonly level?: Level;
}

const NO_COMMENTS: Comments = {};

/**
 * Finds a key in one sentence's comments. A comment that comes after `# newdoc` or `# newpar`, and before the
 * sentence's own ID or text, applies to that whole document or paragraph.
 */
function readComments(text: string, key: string): Comments {
  const opens = !OPENING.test(text) ? undefined : /^#\s*newdoc(?![a-z])/m.test(text) ? "document" : "paragraph";
  if (!text.includes(key)) return opens ? { opens } : NO_COMMENTS;
  let level: Level = opens ?? "heading";
  for (const line of text.split("\n")) {
    const [name, value] = commentPair(canonical(line));
    const opened = OPENING.exec(line)?.[1];
    if (opened) level = opened === "doc" ? "document" : "paragraph";
    else if (SENTENCE_KEYS.test(name)) level = "sentence";
    if (name !== key) continue;
    if (!line.includes("=")) return { opens, value };
    const isHeading = opens === "document" || level === "heading";
    return { opens, value, level: key.startsWith(DOCUMENT_PREFIX) && isHeading ? "document" : level };
  }
  return { opens };
}

/** Gives each tree its own value, or else its paragraph's or document's. Values never carry over to the next file. */
function inherit(segments: readonly Segment[], comments: readonly Comments[][]): (string | undefined)[][] {
  // Some files put a sentence's own key, such as `# speaker`, above `# sent_id`. After `# newdoc` it would look like the
  // document's. So if a file ever has it there without such a marker, each value applies to its own sentence only.
  const sentenceWise = new Set(
    segments.flatMap(({ files }, at) => [...files.filter((_, tree) => comments[at][tree].level === "heading")]),
  );
  let lastFile: number | undefined;
  let ofDocument: string | undefined;
  let ofParagraph: string | undefined;
  return segments.map(({ files }, at) =>
    comments[at].map(({ opens, value, level }, tree) => {
      const file = files[tree];
      if (opens === "document" || file !== lastFile) ofDocument = undefined;
      if (opens || file !== lastFile) ofParagraph = undefined;
      lastFile = file;
      if (level === "document" && !sentenceWise.has(file)) ofDocument = value;
      if (level === "paragraph" && !sentenceWise.has(file)) ofParagraph = value;
      return value ?? ofParagraph ?? ofDocument;
    }),
  );
}
