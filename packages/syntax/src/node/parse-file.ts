import { formatPlace } from "@espalier/io";
import { displayName, readChunks } from "@espalier/io/node";
import { type Sentence, startsDocument } from "@espalier/trees";
import {
  formatOf,
  type ListingOptions,
  listDocumentFiles,
  proseOnly,
  readConlluBatches,
  readRecordBatches,
} from "@espalier/trees/node";
import { withMetadata } from "../metadata.ts";
import { languageWarner } from "./language.ts";
import type { Work } from "./parsing-job.ts";
import { blocksOf, givenSentences, results, type StreamOptions } from "./stream.ts";

export interface FileOptions extends Omit<StreamOptions, "file">, ListingOptions {}

/** Some sentences of one document, in order. */
export interface ParsedBatch {
  readonly file: string;
  /** The `id` of the JSON Lines record that the sentences came from, if it has one. */
  readonly id?: string;
  readonly sentences: Sentence[];
}

/** Where a text comes from: a file, or a line of one. The blocks of a file share one origin. */
interface Origin {
  readonly file: string;
  readonly id?: string;
  readonly line?: number;
}

/**
 * Parses text, JSON Lines or CoNLL-U from files, folders or standard input (`-`). CoNLL-U input keeps its division into
 * words and sentences. A `# newdoc id` comment marks the start of each JSON Lines record, and of each file if there are
 * several.
 */
export async function* parseFiles(paths: readonly string[], options: FileOptions = {}): AsyncGenerator<ParsedBatch> {
  const files = await listDocumentFiles(paths, options);
  const isOneFile = files.length === 1 && files[0] === paths[0];
  const waiting: (readonly Origin[])[] = [];
  async function* work() {
    for (const path of files) {
      for await (const [unit, origins] of workIn(path, options)) {
        waiting.push(origins);
        yield unit;
      }
    }
  }

  const checkLanguage = languageWarner(options.model === undefined ? options.onWarning : undefined);
  let count = 0;
  let open: Origin | undefined;
  for await (const texts of results(work(), options)) {
    for (const [at, origin] of (waiting.shift() ?? []).entries()) {
      const { file, id, line } = origin;
      const own = line === undefined ? texts[at] : texts[at].map((sentence) => onLine(sentence, line));
      const sentences = own.map((sentence) => withMetadata(sentence, ++count));
      if (sentences.length === 0) continue;
      if (origin !== open && (line !== undefined || !isOneFile)) sentences[0] = opening(sentences[0], origin);
      open = origin;
      await checkLanguage(sentences, file);
      yield { file, id, sentences };
    }
  }
}

/** The sentences of one file, as `parseFiles` gives them. */
export async function* parseFile(path: string, options: FileOptions = {}): AsyncGenerator<Sentence[]> {
  for await (const { sentences } of parseFiles([path], options)) yield sentences;
}

async function* workIn(path: string, options: FileOptions): AsyncGenerator<[Work, Origin[]]> {
  const file = displayName(path);
  const format = formatOf(path, options.format);
  if (format === "jsonl") {
    for await (const records of readRecordBatches(path)) {
      yield [{ texts: records.map(({ text }) => text) }, records.map(({ id, line }) => ({ file, id, line }))];
    }
    return;
  }
  const origins = [{ file }];
  const units =
    format === "conllu"
      ? givenSentences(readForReparsing(path, options))
      : blocksOf(proseOnly(readChunks(path), path), { ...options, file });
  for await (const unit of units) yield [unit, origins];
}

/** Reads CoNLL-U to be parsed again. Warns once if it has enhanced dependencies, which the new trees will drop. */
async function* readForReparsing(path: string, { onWarning }: FileOptions): AsyncGenerator<Sentence[]> {
  let enhanced: Sentence | undefined;
  for await (const sentences of readConlluBatches(path, { ignoreHeads: true })) {
    if (!enhanced) {
      enhanced = sentences.find(
        ({ words, emptyNodes }) => emptyNodes.length > 0 || words.some(({ deps }) => deps !== "_"),
      );
      const place = formatPlace({ file: displayName(path), line: enhanced?.line });
      if (enhanced) onWarning?.(`${place}: DEPS and empty nodes are left out, since they would not fit the new trees.`);
    }
    yield sentences;
  }
}

/** Gives a sentence its JSON Lines record's line number, and drops its `sent_id` so that it can be renumbered. */
function onLine(sentence: Sentence, line: number): Sentence {
  return { ...sentence, line, comments: sentence.comments.filter((comment) => !comment.startsWith("# sent_id")) };
}

function opening(
  sentence: Sentence,
  { file, line, id = line === undefined ? file : `${file}:${line}` }: Origin,
): Sentence {
  if (startsDocument(sentence)) return sentence;
  return { ...sentence, comments: [`# newdoc id = ${id.replace(/\s+/g, " ")}`, ...sentence.comments] };
}
