import { InputError } from "@espalier/io";
import type { Span } from "@espalier/trees";
import { SyntaxError as GrammarError, parse } from "#grammar";
import type { BlockSyntax, Clause, KeySyntax } from "./syntax.ts";

const MAX_REQUEST_LENGTH = 1_000_000;
/** The most characters in a grouping key. Keys can nest, so this also bounds the depth of the parser's stack. */
const MAX_KEY_LENGTH = 2_000;

/** A fault in a request or a grouping key. An editor can mark `span` in `source`. */
export class RequestError extends InputError {
  constructor(
    problem: string,
    remedy: string,
    readonly source: string,
    readonly span: Span,
  ) {
    const linesBefore = source.slice(0, span.start).split("\n");
    const line = linesBefore.length;
    super(problem, {
      line,
      column: linesBefore[line - 1].length + 1,
      excerpt: source.split(/\r?\n/)[line - 1],
      remedy,
    });
    this.span = { start: span.start, end: span.end };
  }
}

export function parseRequest(text: string): BlockSyntax[] {
  const remedy = 'A request looks like: pattern { V [lemma="give"]; V -[obj]-> O } without { V -[iobj]-> I }';
  return explaining(text, MAX_REQUEST_LENGTH, remedy, () => parse(text, { startRule: "Request" }));
}

export function parseCondition(text: string): Clause[] {
  const remedy = 'A condition looks like: genre = news|academic; file <> "dev.conllu"';
  return explaining(text, MAX_REQUEST_LENGTH, remedy, () => parse(text, { startRule: "Condition" }));
}

export function parseKey(text: string): KeySyntax {
  const remedy = "A key looks like: X.lemma, e.label, meta.genre, e.length[gap=5], X#Y or whether { X << Y }";
  return explaining(text, MAX_KEY_LENGTH, remedy, () => parse(text, { startRule: "GroupKey" }));
}

function explaining<Result>(text: string, maxLength: number, remedy: string, run: () => Result): Result {
  if (text.length > maxLength) {
    throw new RequestError(`this is longer than ${maxLength} characters.`, "Shorten it.", text, {
      start: maxLength,
      end: text.length,
    });
  }
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GrammarError)) throw error;
    const { start, end } = error.location;
    const problem = error.message.replace(/^E/, "e");
    throw new RequestError(problem, remedy, text, { start: start.offset, end: end.offset });
  }
}
