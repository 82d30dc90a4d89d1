import { commentValue, type Sentence, spanText } from "@espalier/trees";

/** Adds the `text` and `sent_id` comments that UD requires, if they are missing. `number` is the new `sent_id`. */
export function withMetadata(sentence: Sentence, number: number): Sentence {
  const comments = [...sentence.comments];
  if (commentValue(sentence, "text") === undefined) {
    comments.push(`# text = ${spanText(sentence, 1, sentence.words.length)}`);
  }
  if (commentValue(sentence, "sent_id") === undefined) comments.splice(-1, 0, `# sent_id = ${number}`);
  return { ...sentence, comments };
}
