import type { Document } from "@espalier/trees";
import type { Mention, Resolution } from "../resolution.ts";

/** A mention as users count: `sentence` runs through the whole input from 1. Only text has offsets. */
export interface ReportedMention {
  readonly sentence: number;
  readonly word: number;
  readonly text: string;
  readonly start?: number;
  readonly end?: number;
}

export interface Report {
  readonly document?: string;
  readonly pronoun: ReportedMention;
  readonly link: ReportedMention | null;
  readonly antecedent: ReportedMention | null;
  readonly confidence: number;
  readonly dummy: boolean;
}

export function reportOf(document: Document, resolution: Resolution, sentencesBefore = 0): Report {
  const place = ({ sentence, word, first, last, text }: Mention): ReportedMention => {
    const { spans } = document.sentences[sentence];
    const numbered = { sentence: sentencesBefore + sentence + 1, word, text };
    if (!spans) return numbered;
    const [{ start }, { end }] = [spans[first - 1], spans[last - 1]];
    return { ...numbered, text: document.text?.slice(start, end) ?? text, start, end };
  };
  const { pronoun, link, antecedent, confidence, dummy } = resolution;
  return {
    document: document.id,
    pronoun: place(pronoun),
    link: link && place(link),
    antecedent: antecedent && place(antecedent),
    confidence: Number(confidence.toFixed(4)),
    dummy,
  };
}

/** `2:1  They -> Mia and Tom (1:1)  0.97` */
export function describeReport({ pronoun, link, antecedent, confidence, dummy }: Report): string {
  const target = antecedent ?? link;
  const answer = target
    ? `${target.text.replace(/\s+/g, " ")} (${target.sentence}:${target.word})`
    : dummy
      ? "(dummy)"
      : "(no antecedent)";
  return `${pronoun.sentence}:${pronoun.word}\t${pronoun.text} -> ${answer}\t${confidence.toFixed(2)}`;
}
