import type { Document, Span } from "@espalier/trees";
import type { Anaphor } from "../discourse/discourse.ts";
import type { Phrase } from "../discourse/phrases.ts";
import type { Mention, Resolution } from "../resolution.ts";
import type { Supervised, Verdict } from "../training/supervision.ts";

/** A passage with one pronoun, and some phrases that it does or does not refer to: a row of a GAP file. */
export interface NameQuestion {
  readonly text: string;
  readonly pronoun: Span;
  readonly names: readonly (Span & { readonly isRight: boolean })[];
}

/** F1 percentages over all pairs of a pronoun and a name. `bias` is the feminine F1 divided by the masculine. */
export interface NameScores {
  readonly questions: number;
  readonly f1: number;
  readonly masculine: number;
  readonly feminine: number;
  readonly bias: number;
}

const overlap = (a: Span | undefined, b: Span) => a !== undefined && a.start < b.end && b.start < a.end;

const headSpan = ({ sentences }: Document, { sentence, word }: Mention) => sentences[sentence].spans?.[word - 1];

export function resolutionAt(document: Document, resolutions: readonly Resolution[], pronoun: Span) {
  return resolutions.find((resolution) => overlap(headSpan(document, resolution.pronoun), pronoun));
}

/** The index of the question's name that one of the mentions matches, by position or else by words; -1 if none. */
export function matchName({ text, names }: NameQuestion, document: Document, mentions: readonly Mention[]): number {
  const wordsOf = (phrase: string): string[] => phrase.match(/\p{Lu}[\p{L}-]+/gu) ?? [];
  const within = (a: readonly string[], b: readonly string[]) => a.length > 0 && a.every((word) => b.includes(word));
  const byPlace = mentions.map((mention) => names.findIndex((name) => overlap(headSpan(document, mention), name)));
  const byWords = mentions.map(({ kind, text: phrase }) =>
    names.findIndex(({ start, end }) => {
      const [a, b] = [wordsOf(phrase), wordsOf(text.slice(start, end))];
      return kind === "name" && (within(a, b) || within(b, a));
    }),
  );
  return [...byPlace, ...byWords].find((index) => index >= 0) ?? -1;
}

/** Scores as GAP does. The resolver is never shown the names. */
export class NameScorer {
  readonly #counts = { masculine: { hits: 0, errors: 0 }, feminine: { hits: 0, errors: 0 } };
  #questions = 0;

  add(question: NameQuestion, document: Document, resolutions: readonly Resolution[]): void {
    const { antecedent, name } = resolutionAt(document, resolutions, question.pronoun) ?? {};
    const chosen = matchName(
      question,
      document,
      [antecedent, name].flatMap((mention) => mention ?? []),
    );
    const isFeminine = /^(she|her)/i.test(question.text.slice(question.pronoun.start, question.pronoun.end));
    const counts = this.#counts[isFeminine ? "feminine" : "masculine"];
    question.names.forEach(({ isRight }, index) => {
      if (isRight !== (index === chosen)) counts.errors++;
      else if (isRight) counts.hits++;
    });
    this.#questions++;
  }

  scores(): NameScores {
    const f1 = ({ hits, errors }: { hits: number; errors: number }) => (200 * hits) / (2 * hits + errors || 1);
    const { masculine, feminine } = this.#counts;
    return {
      questions: this.#questions,
      f1: f1({ hits: masculine.hits + feminine.hits, errors: masculine.errors + feminine.errors }),
      masculine: f1(masculine),
      feminine: f1(feminine),
      bias: f1(feminine) / (f1(masculine) || 1),
    };
  }
}

/** Makes training data from one GAP row and its parsed passage. Only the row's own pronoun is supervised. */
export function supervisedByNames({ pronoun, names }: NameQuestion, document: Document, weight = 1): Supervised {
  const spanOf = ({ parse, head }: Phrase) => parse.sentence.spans?.[head.id - 1];
  const hasAnswer = names.some(({ isRight }) => isRight);

  function judge({ referent, candidates }: Anaphor): Verdict[] | undefined {
    if (!overlap(spanOf(referent.phrase), pronoun)) return undefined;
    const marked = candidates.map(({ phrase }) => names.find((name) => overlap(spanOf(phrase), name))?.isRight);
    const ofEntity = new Map(
      candidates.flatMap(({ entity }, at) => (marked[at] === undefined ? [] : [[entity, marked[at]]])),
    );
    const verdicts = candidates.map(({ phrase, entity }, at) =>
      phrase.family ? undefined : (marked[at] ?? ofEntity.get(entity) ?? !hasAnswer),
    );
    return [false, hasAnswer ? false : undefined, ...verdicts];
  }
  return { document, weight, judge };
}
