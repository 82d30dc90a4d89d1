import { splitLines } from "@espalier/io";

/** The most words, or nodes, that one tree may have. */
export const MAX_TREE_SIZE = 60_000;

/** Reads a format one line at a time, so that the same code serves strings and streams. */
export interface LineParser<Item> {
  /** Takes the next line, without its line end, and adds to `items` those that it completes. */
  push(line: string, items: Item[]): void;
  /** Says that the input is over. */
  end(items: Item[]): void;
}

export function parseLines<Item>(parser: LineParser<Item>, text: string): Item[] {
  const items: Item[] = [];
  for (const line of splitLines(text.replace(/^\uFEFF/, ""))) parser.push(line, items);
  parser.end(items);
  return items;
}
