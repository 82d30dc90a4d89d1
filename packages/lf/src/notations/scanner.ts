import { InputError } from "@espalier/io";
import { straightenQuotes } from "./symbols.ts";

export const MAX_FORM_LENGTH = 20_000;
export const MAX_FORM_DEPTH = 200;

/** A cursor over the tokens of one form. It also throws the syntax errors that all notations share. */
export class Scanner {
  private readonly tokens: RegExpMatchArray[];
  private position = 0;
  private depth = 0;

  /** `pattern` matches one token. It must have the `g` flag, and cover every character but white space. */
  constructor(
    private readonly text: string,
    pattern: RegExp,
    { hasStrings = false } = {},
  ) {
    if (text.length > MAX_FORM_LENGTH) {
      const remedy = "Check that each line holds one example.";
      throw new InputError(`this logical form is longer than ${MAX_FORM_LENGTH} characters.`, { remedy });
    }
    this.tokens = [...(hasStrings ? straightenQuotes(text, pattern) : text).matchAll(pattern)];
    if (this.tokens.length === 0) this.fail("this logical form is empty.", "Write a form for the utterance.");
  }

  peek(): string | undefined {
    return this.tokens[this.position]?.[0];
  }

  take(): string {
    return this.tokens[this.position++][0];
  }

  accept(token: string): boolean {
    const found = this.peek() === token;
    if (found) this.position++;
    return found;
  }

  /** Takes a word, number or quoted string; `punctuation` matches the tokens that are none of these. */
  atom(punctuation: RegExp): string {
    const token = this.peek();
    if (token === '"' || token === "'") this.fail(`this ${token} is never closed.`, `Add ${token} after the string.`);
    if (token === undefined || punctuation.test(token)) this.unexpected("a name");
    return this.take();
  }

  /** Runs `read` one nesting level deeper, and throws if that exceeds `MAX_FORM_DEPTH`. */
  nested<T>(read: () => T): T {
    if (++this.depth > MAX_FORM_DEPTH) {
      this.fail(`this logical form is nested more than ${MAX_FORM_DEPTH} deep.`, "Write it with less nesting.");
    }
    const result = read();
    this.depth--;
    return result;
  }

  close(open: string, close: string): void {
    if (this.accept(close)) return;
    if (this.peek() !== undefined) this.unexpected(`"${close}"`);
    const count = (token: string) => this.tokens.filter(([text]) => text === token).length;
    const missing = count(open) - count(close);
    this.fail(
      `this logical form has ${missing} unclosed "${open}".`,
      `Add "${close.repeat(missing)}" at the end of the form.`,
    );
  }

  end(): void {
    const token = this.peek();
    if (token === undefined) return;
    this.fail(`"${token}" comes after the end of this logical form.`, "Remove it, or check the brackets before it.");
  }

  unexpected(wanted: string): never {
    const token = this.peek();
    const found = token === undefined ? "ends" : `has "${token}"`;
    return this.fail(`this logical form ${found} where ${wanted} should be.`, "Check its brackets, commas and quotes.");
  }

  private fail(problem: string, remedy: string): never {
    const column = (this.tokens[this.position]?.index ?? this.text.length) + 1;
    throw new InputError(problem, { column, excerpt: this.text, remedy });
  }
}
