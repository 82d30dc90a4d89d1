import { commentValue, type Sentence, spanText } from "@espalier/trees";

/** The sentence with the two comments that UD requires. Where it has no `sent_id`, it gets `number`. */
export function withMetadata(sentence: Sentence, number: number): Sentence {
  const comments = [...sentence.comments];
  if (commentValue(sentence, "text") === undefined) {
    comments.push(`# text = ${spanText(sentence, 1, sentence.words.length)}`);
  }
  if (commentValue(sentence, "sent_id") === undefined) comments.splice(-1, 0, `# sent_id = ${number}`);
  return { ...sentence, comments };
}
