import { type Place, splitLines } from "@espalier/io";
import { displayName, readText } from "@espalier/io/node";

/** The requests of a file, one a line. Blank lines and `%` comments are passed over. */
export async function readRequests(path: string): Promise<{ text: string; place: Place }[]> {
  const requests = splitLines(await readText(path)).map((text, at) => ({
    text,
    place: { file: displayName(path), line: at + 1 },
  }));
  return requests.filter(({ text }) => !/^\s*(%|$)/.test(text));
}
