// The words that tie a message to the one before it, and add nothing to what is asked.
import { fold } from "./stem.ts";
import { type Token, tokenise } from "./tokens.ts";
import { wordList } from "./word-classes.ts";

const PHRASES =
  `and; or; but; instead; too; only; oops; no ,; what about; how about; i mean; i meant; no i mean; no i meant;
  same for; same with; same thing for; same question for`
    .split(";")
    .map(wordList);

/** Finds the tokens that only link to the previous message: "No, I meant" and "instead" in "No, I meant Io instead". */
export function findContinuations(text: string): Token[] {
  const tokens = tokenise(text);
  const words = tokens.map((token) => fold(token.text));
  return tokens.flatMap((_, at) => {
    const phrase = PHRASES.find((parts) => parts.every((part, offset) => part === words[at + offset]));
    return tokens.slice(at, at + (phrase?.length ?? 0));
  });
}
