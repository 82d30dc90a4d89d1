import { InputError } from "@espalier/io";
import { type LineParser, MAX_TREE_SIZE, parseLines } from "./line-parser.ts";
import type { Tree } from "./tree.ts";

/** A constituent tree, with the line of its file on which it starts. */
export interface PennTree extends Tree {
  readonly line: number;
}

/**
 * Matches a bracket, label or word. A backslash escapes the next bracket, except where the backslash is itself the
 * word, as in `(SYM \)`. A no-break space is kept inside a word, as in a phone number. Elsewhere it is white space,
 * since text from web pages is indented with it.
 */
const TOKEN =
  /[()]|\\(?=\)(?:\s|$))|(?:\\[()]?|[^ \t\f()\\\u00A0\uFEFF]+|(?<=[^\s()])(?<!\([^\s()]+)\u00A0(?=[^\s()]))+/g;
const COMMENT = /^\s*(#|\*x\*)/;

/** Reads bracketed trees, on one line each or on many. An outer pair of brackets without a label is dropped. */
export class PennParser implements LineParser<PennTree> {
  #line = 0;
  #firstLine = 0;
  #size = 0;
  #expectsLabel = false;
  readonly #open: { label: string; children: Tree[] }[] = [];

  constructor(private readonly options: { readonly file?: string } = {}) {}

  push(line: string, trees: PennTree[]): void {
    this.#line++;
    if (this.#open.length === 0 && COMMENT.test(line)) return;
    for (const { 0: token, index } of line.matchAll(TOKEN)) {
      const fault = (problem: string, remedy: string) =>
        new InputError(problem, {
          file: this.options.file,
          line: this.#line,
          column: index + 1,
          excerpt: line,
          remedy,
        });
      const node = this.#open.at(-1);
      if (token === "(") {
        if (!node) [this.#firstLine, this.#size] = [this.#line, 0];
        this.#open.push({ label: "", children: [] });
      } else if (!node) {
        throw token === ")"
          ? fault('this ")" closes nothing.', 'Remove it, and write a bracket that is a word as "-RRB-".')
          : fault("this text is outside any tree.", 'Remove it, or start its line with "#".');
      } else if (token === ")") {
        if (node.children.length === 0)
          throw fault("these brackets hold no word.", "Write a tag and a word, like (NN tea).");
        this.#close(trees);
      } else if (this.#expectsLabel) node.label = token;
      else node.children.push({ label: token.replace(/\\([()])/g, "$1"), children: [] });

      if (token !== ")" && !(this.#expectsLabel && token !== "(") && ++this.#size > MAX_TREE_SIZE) {
        throw this.#treeFault(
          `this tree has more than ${MAX_TREE_SIZE} nodes.`,
          'Check that no ")" is missing from it.',
        );
      }
      this.#expectsLabel = token === "(";
    }
  }

  end(): void {
    if (this.#open.length > 0)
      throw this.#treeFault(`this tree has ${this.#open.length} unclosed "(".`, 'Add the missing ")".');
  }

  #close(trees: PennTree[]): void {
    const node = this.#open.pop() as Tree;
    const parent = this.#open.at(-1);
    if (parent) parent.children.push(node);
    else
      trees.push({
        ...(node.label === "" && node.children.length === 1 ? node.children[0] : node),
        line: this.#firstLine,
      });
  }

  #treeFault(problem: string, remedy: string): InputError {
    return new InputError(problem, { file: this.options.file, line: this.#firstLine, remedy });
  }
}

export function parsePenn(text: string, options?: { readonly file?: string }): PennTree[] {
  return parseLines(new PennParser(options), text);
}

/** Escapes a word's brackets. A final backslash gets a space after it, so that it cannot escape the next bracket. */
const escapeWord = (word: string) => word.replace(/[()]/g, "\\$&").replace(/\\$/, "\\ ");

/** Writes a tree in Penn brackets, on one line. */
export function formatPenn(root: Tree): string {
  let text = "";
  const pending: (Tree | ")")[] = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node === ")") text += ")";
    else if (node.children.length === 0) text += ` ${escapeWord(node.label)}`;
    else {
      text += ` (${node.label}`;
      pending.push(")", ...node.children.toReversed());
    }
  }
  return text.slice(1);
}
