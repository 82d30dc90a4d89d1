import { type Place, splitLines } from "@espalier/io";
import { displayName, extensionOf, readText } from "@espalier/io/node";

const WHOLE_BLOCKS = /^\s*(pattern|global|with|without)\s*\{.*\}\s*(%.*)?$/;
const GREW_EXTENSIONS = ["req", "pat", "grew"];

/** The requests of a file: one a line, or one that takes the whole file. Blank lines and `%` comments are passed over. */
export async function readRequests(path: string): Promise<{ text: string; place: Place }[]> {
  const [file, lines] = [displayName(path), splitLines(await readText(path))];
  const requests = lines
    .map((text, at) => ({ text, place: { file, line: at + 1 } }))
    .filter(({ text }) => !/^\s*(%|$)/.test(text));
  const isGrewFile = GREW_EXTENSIONS.includes(extensionOf(path));
  const texts = requests.map(({ text }) => text);
  return isOneRequest(texts, isGrewFile) ? [{ text: lines.join("\n"), place: { file } }] : requests;
}

/** Whether the lines form one request, rather than one request each. A line like `without { … }` could be either. */
function isOneRequest(lines: readonly string[], isGrewFile: boolean): boolean {
  if (lines.length < 2) return false;
  if (!lines.every((line) => WHOLE_BLOCKS.test(line))) return true;
  const patterns = lines.filter((line) => /\bpattern\s*\{/.test(line)).length;
  const hasFilterLine = lines.some((line) => /^\s*with/.test(line) && !/\bpattern\s*\{/.test(line));
  return isGrewFile ? patterns === 1 || hasFilterLine : patterns === 1 && hasFilterLine;
}
