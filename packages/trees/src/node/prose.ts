import { InputError } from "@espalier/io";
import { displayName } from "@espalier/io/node";

/** Throws if text looks like CoNLL-U. Otherwise trees piped in or saved as `.txt` would be parsed as English. */
export function refuseTrees(text: string, path: string): void {
  if (!/^(?:1\t(?:[^\t\n]+\t){8}|# global\.columns =)/m.test(text)) return;
  throw new InputError("this looks like CoNLL-U, not text.", {
    file: displayName(path),
    remedy: 'Add "--format conllu".',
  });
}

export async function* proseOnly(
  chunks: Iterable<string> | AsyncIterable<string>,
  path: string,
): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    refuseTrees(chunk, path);
    yield chunk;
  }
}
