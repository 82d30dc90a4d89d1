/** A question's text, and where the parser found names in it. */
export interface Question {
  readonly utterance: string;
  readonly mentions: readonly { readonly start: number; readonly end: number; readonly constant: string | null }[];
  readonly unknownWords: readonly string[];
}

/** The matches of a global pattern that are no part of a name: a film may be called "Last Year". */
export function matchesOutsideNames(pattern: RegExp, { utterance, mentions }: Question): RegExpExecArray[] {
  return [...utterance.matchAll(pattern)].filter(
    ({ index, 0: words }) => !mentions.some(({ start, end }) => start <= index && end >= index + words.length),
  );
}
