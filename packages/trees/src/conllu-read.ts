import { InputError, locating } from "@espalier/io";
import { COLUMNS, ColumnLayout } from "./conllu-plus.ts";
import type { EmptyNode, MultiwordToken, Sentence, Word } from "./document.ts";
import { type LineParser, MAX_TREE_SIZE, parseLines } from "./line-parser.ts";
import { commentPair, commentValue } from "./sentence.ts";

export interface ConlluOptions {
  /** The file name to show in error messages. */
  readonly file?: string;
  /** Accepts anything in the HEAD column and gives every word the head 0. Use it for input that will be parsed. */
  readonly ignoreHeads?: boolean;
}

const HASH = "#".charCodeAt(0);
const SPACE = " ".charCodeAt(0);
const ZERO = "0".charCodeAt(0);

/**
 * Reads CoNLL-U line by line. It checks the structure (columns, IDs, ranges, heads that form a tree), but not tags or
 * relations. Several words may have the head 0.
 */
export class ConlluParser implements LineParser<Sentence> {
  #line = 0;
  #firstLine = 0;
  #comments: string[] = [];
  #words: Word[] = [];
  #multiwordTokens: MultiwordToken[] = [];
  #emptyNodes: EmptyNode[] = [];
  readonly #wordLines: number[] = [];
  #rangeLine = 0;
  /** The file's columns, if it is CoNLL-U Plus and they differ from the standard ten. */
  #layout?: ColumnLayout;
  /** How many of the pending comments were followed by a blank line, and so belong to no sentence yet. */
  #looseComments = 0;
  /** Scratch space for finding cycles: for each word, the first word from which following heads reached it. */
  readonly #reachedFrom = new Uint16Array(MAX_TREE_SIZE + 1);

  constructor(private readonly options: ConlluOptions = {}) {}

  push(text: string, sentences: Sentence[]): void {
    this.#line++;
    const first = text === "" ? 0 : text.charCodeAt(0);
    // `trim` also removes byte-order marks, which can occur in the middle of concatenated files.
    const line = first > SPACE && first < 0x80 ? text : text.trim();
    if (line === "") {
      if (this.#hasNodes() || this.#describesSentence()) sentences.push(this.#finish());
      return;
    }
    this.#firstLine ||= this.#line;
    if (line.charCodeAt(0) !== HASH) this.#addNode(this.#layout ? this.#rearranged(line, this.#layout) : line);
    else if (!this.#hasNodes()) this.#addComment(line.trimEnd());
    else throw this.#fault("this comment is inside a sentence.", "Put a blank line above it, or move it up.", line);
  }

  end(sentences: Sentence[]): void {
    if (this.#firstLine > 0) sentences.push(this.#finish());
  }

  #addComment(comment: string): void {
    if (comment.includes("global.columns") && commentPair(comment)[0] === "global.columns") {
      const names = commentPair(comment)[1];
      this.#layout = this.#locating(comment, () => ColumnLayout.of(names, !this.options.ignoreHeads));
      // Drop the comment: lines are converted to the ten standard columns, so it would no longer describe them.
      if (this.#layout) return;
    }
    this.#comments.push(comment);
  }

  #rearranged(line: string, layout: ColumnLayout): string {
    return this.#locating(line, () => layout.rearrange(line, this.#words.length + 1));
  }

  #locating<Result>(excerpt: string, read: () => Result): Result {
    const place = { file: this.options.file, line: this.#line, excerpt };
    return locating(place, read);
  }

  #hasNodes(): boolean {
    return this.#words.length + this.#multiwordTokens.length + this.#emptyNodes.length > 0;
  }

  /**
   * Whether the comments since the last blank line include `sent_id` or `text`. If they do not, as with a file's title,
   * they are kept for the next sentence.
   */
  #describesSentence(): boolean {
    const latest = this.#comments.slice(this.#looseComments);
    this.#looseComments = this.#comments.length;
    return latest.some((comment) => /^#\s*(sent_id|text)\s*=/.test(comment));
  }

  #addNode(line: string): void {
    // The tabs are found one by one, because `split` would double the time of the whole reader.
    const form = line.indexOf("\t") + 1;
    const lemma = nextColumn(line, form);
    const upos = nextColumn(line, lemma);
    const xpos = nextColumn(line, upos);
    const feats = nextColumn(line, xpos);
    const head = nextColumn(line, feats);
    const deprel = nextColumn(line, head);
    const deps = nextColumn(line, deprel);
    const misc = nextColumn(line, deps);
    const word: Word = {
      id: wholeNumber(line, 0, form - 1),
      form: line.slice(form, lemma - 1),
      lemma: line.slice(lemma, upos - 1),
      upos: line.slice(upos, xpos - 1),
      xpos: line.slice(xpos, feats - 1),
      feats: line.slice(feats, head - 1),
      head: this.options.ignoreHeads ? 0 : wholeNumber(line, head, deprel - 1),
      deprel: line.slice(deprel, deps - 1),
      deps: line.slice(deps, misc - 1),
      misc: line.charCodeAt(line.length - 1) > SPACE ? line.slice(misc) : line.slice(misc).trimEnd(),
    };
    if (misc === 0 || word.misc === "" || (word.misc !== "_" && word.misc.includes("\t")))
      throw this.#columnFault(line);

    if (word.id < 0) this.#addRangeOrEmptyNode(word, line);
    else if (word.id !== this.#words.length + 1) {
      const remedy = "Number the words from 1, and leave a blank line between sentences.";
      throw this.#fault(`this word has the ID ${word.id}, where ${this.#words.length + 1} is due.`, remedy, line);
    } else if (word.head < 0) {
      const remedy = "Give the ID of the word's head, or 0 for the root. `espalier syntax parse` finds heads.";
      throw this.#fault(`the HEAD "${line.slice(head, deprel - 1)}" is not a word's ID.`, remedy, line);
    } else if (word.id > MAX_TREE_SIZE) {
      throw this.#fault(`this sentence has more than ${MAX_TREE_SIZE} words.`, "Split it into sentences.");
    } else {
      this.#wordLines[this.#words.length] = this.#line;
      this.#words.push(word);
    }
  }

  #addRangeOrEmptyNode({ form, lemma, upos, xpos, feats, deps, misc }: Word, line: string): void {
    const columns = line.split("\t");
    const id = /^(0|[1-9]\d*)([-.])([1-9]\d*)$/.exec(columns[0]);
    if (!id) throw this.#fault(`"${columns[0]}" is not an ID.`, "Write an ID like 3, 3-4 or 3.1.", line);
    const [left, right] = [Number(id[1]), Number(id[3])];
    const isRange = id[2] === "-";
    const filled = (isRange ? [2, 3, 4, 6, 7, 8] : [6, 7]).find((column) => columns[column] !== "_");
    if (filled !== undefined) {
      const kind = isRange ? "a multiword token" : "an empty node";
      throw this.#fault(`${kind} cannot have a ${COLUMNS[filled]}.`, 'Write "_" in that column.', line);
    }

    const after = this.#words.length;
    if (isRange) {
      if (left !== after + 1 || right < left || left <= (this.#multiwordTokens.at(-1)?.last ?? 0)) {
        const remedy = "Put a range right above its first word, low end first, and let no two overlap.";
        throw this.#fault(`the range ${id[0]} does not fit here.`, remedy, line);
      }
      this.#multiwordTokens.push({ first: left, last: right, form, feats, misc });
      this.#rangeLine = this.#line;
    } else {
      const previous = this.#emptyNodes.at(-1);
      const index = previous?.after === after ? previous.index + 1 : 1;
      if (left !== after || right !== index) {
        throw this.#fault(`this empty node has the ID ${id[0]}.`, `Give it the ID ${after}.${index}.`, line);
      }
      this.#emptyNodes.push({ after, index, form, lemma, upos, xpos, feats, deps, misc });
    }
  }

  #finish(): Sentence {
    const sentence: Sentence = {
      comments: this.#comments,
      words: this.#words,
      multiwordTokens: this.#multiwordTokens,
      emptyNodes: this.#emptyNodes,
      line: this.#firstLine,
    };
    if (sentence.words.length === 0) {
      throw this.#faultIn(sentence, this.#firstLine, "there are no words.", "Add the words, or remove these lines.");
    }
    if ((sentence.multiwordTokens.at(-1)?.last ?? 0) > sentence.words.length) {
      throw this.#faultIn(sentence, this.#rangeLine, "this range goes past the last word.", "Correct its end.");
    }
    this.#checkHeads(sentence);
    this.#firstLine = 0;
    this.#looseComments = 0;
    this.#comments = [];
    this.#words = [];
    this.#multiwordTokens = [];
    this.#emptyNodes = [];
    return sentence;
  }

  #checkHeads(sentence: Sentence): void {
    const { words } = sentence;
    const reachedFrom = this.#reachedFrom.fill(0, 0, words.length + 1);
    for (let start = 1; start <= words.length; start++) {
      let id = start;
      while (id !== 0 && reachedFrom[id] === 0) {
        reachedFrom[id] = start;
        const { head } = words[id - 1];
        if (head > words.length) {
          const remedy = `Give a HEAD from 0 to ${words.length}.`;
          throw this.#faultIn(sentence, this.#wordLines[id - 1], `there is no word ${head} to be this HEAD.`, remedy);
        }
        id = head;
      }
      if (reachedFrom[id] !== start) continue;
      const cycle = [id];
      for (let next = words[id - 1].head; next !== id; next = words[next - 1].head) cycle.push(next);
      const problem = `the heads form a cycle (words ${[...cycle.slice(0, 20), id].join(" → ")}).`;
      throw this.#faultIn(sentence, this.#wordLines[id - 1], problem, "Change a HEAD so that it leads to the root.");
    }
  }

  #columnFault(line: string): InputError {
    const columns = line.split("\t");
    if (columns.length === COLUMNS.length) {
      const empty = COLUMNS[columns.findIndex((column) => column.trim() === "")];
      return this.#fault(`the ${empty} column is empty.`, 'Write "_" for a missing value.', line);
    }
    const problem = `this line has ${columns.length} column${columns.length === 1 ? "" : "s"}, and CoNLL-U has 10.`;
    const remedy =
      'Separate the columns with single tabs, and start a comment with "#". Name other columns in "# global.columns = ...".';
    return this.#fault(problem, remedy, line);
  }

  #fault(problem: string, remedy: string, excerpt?: string): InputError {
    return new InputError(problem, { file: this.options.file, line: this.#line, remedy, excerpt });
  }

  #faultIn(sentence: Sentence, line: number, problem: string, remedy: string): InputError {
    const id = commentValue(sentence, "sent_id");
    return this.#fault(`in ${id ? `sentence ${id}` : "this sentence"}, ${problem}`, remedy).at({ line });
  }
}

/** The offset of the next column, or 0 if the column at `start` is missing, empty or the last. */
function nextColumn(line: string, start: number): number {
  const tab = line.indexOf("\t", start);
  return start > 0 && tab > start ? tab + 1 : 0;
}

/** Parses the digits of `line` from `start` to `end`. Returns -1 if they are not a whole number. */
function wholeNumber(line: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = line.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return end > start ? value : -1;
}

export function parseConllu(text: string, options?: ConlluOptions): Sentence[] {
  return parseLines(new ConlluParser(options), text);
}
