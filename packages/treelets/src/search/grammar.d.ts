// The parser that Peggy generates from request.peggy.
import type { BlockSyntax, Clause, KeySyntax } from "./syntax.ts";

export function parse(text: string, options: { startRule: "Request" }): BlockSyntax[];
export function parse(text: string, options: { startRule: "Condition" }): Clause[];
export function parse(text: string, options: { startRule: "GroupKey" }): KeySyntax;

declare class GrammarError extends Error {
  readonly expected: unknown[] | null;
  readonly location: { readonly start: { readonly offset: number }; readonly end: { readonly offset: number } };
}

export { GrammarError as SyntaxError };
