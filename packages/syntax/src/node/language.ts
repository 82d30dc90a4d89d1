import { formatPlace } from "@espalier/io";
import { firstForeign } from "@espalier/text/first-foreign";
import { type Sentence, sentenceText } from "@espalier/trees";

/** Makes a function that checks batches of sentences, and warns of the first non-English sentence in each file. */
export function languageWarner(onWarning?: (message: string) => void) {
  let reported: string | undefined;
  return async (sentences: readonly Sentence[], file: string): Promise<void> => {
    if (!onWarning || file === reported) return;
    const index = await firstForeign(sentences.map(sentenceText));
    if (index < 0) return;
    reported = file;
    const place = formatPlace({ file, line: sentences[index].line });
    onWarning(`${place}: this sentence does not look like English, so its tree means little. Others may follow.`);
  };
}
