/** A question's text, and where the parser found names in it. */
export interface Question {
  readonly utterance: string;
  readonly mentions: readonly { readonly start: number; readonly end: number; readonly constant: string | null }[];
  readonly unknownWords: readonly string[];
}

/** The matches of a global pattern that neither lie in a name nor share several words with one: a film may be called "Last Year". */
export function matchesOutsideNames(pattern: RegExp, { utterance, mentions }: Question): RegExpExecArray[] {
  return [...utterance.matchAll(pattern)].filter(({ index, 0: words }) =>
    mentions.every(({ start, end }) => {
      const [from, to] = [Math.max(start, index), Math.min(end, index + words.length)];
      const shared = from < to ? utterance.slice(from, to) : "";
      return shared !== words && !shared.includes(" ");
    }),
  );
}
