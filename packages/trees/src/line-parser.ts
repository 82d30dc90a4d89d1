import { splitLines } from "@espalier/io";

/** The most words, or nodes, that one tree may have. */
export const MAX_TREE_SIZE = 60_000;

/** Reads a format one line at a time, so that the same code serves strings and streams. */
export interface LineParser<Item> {
  /** Reads the next line, given without its line end, and appends any items that it completes to `items`. */
  push(line: string, items: Item[]): void;
  /** Ends the input, and appends any remaining item to `items`. */
  end(items: Item[]): void;
}

export function parseLines<Item>(parser: LineParser<Item>, text: string): Item[] {
  const items: Item[] = [];
  for (const line of splitLines(text.replace(/^\uFEFF/, ""))) parser.push(line, items);
  parser.end(items);
  return items;
}
