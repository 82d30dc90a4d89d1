import type { Document } from "@espalier/trees";
import type { Chain } from "../chains.ts";
import type { Mention, Resolution } from "../resolution.ts";

/** A mention in the output. `sentence` counts from 1 through the whole input. Only input from text has offsets. */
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
  /** The number of the pronoun's chain. `name` is the best name of that entity. */
  readonly entity: number | null;
  readonly name: string | null;
}

export interface ChainReport extends Pick<Chain, "name" | "type"> {
  readonly document?: string;
  readonly entity: number;
  readonly mentions: readonly ReportedMention[];
}

function placed(document: Document, { sentence, word, first, last, text }: Mention, before: number): ReportedMention {
  const { spans } = document.sentences[sentence];
  const numbered = { sentence: before + sentence + 1, word, text };
  if (!spans) return numbered;
  const [{ start }, { end }] = [spans[first - 1], spans[last - 1]];
  return { ...numbered, text: document.text?.slice(start, end) ?? text, start, end };
}

export function chainReportOf(
  document: Document,
  { id, name, type, mentions }: Chain,
  sentencesBefore = 0,
): ChainReport {
  const reported = mentions.map((mention) => placed(document, mention, sentencesBefore));
  return { document: document.id, entity: id, name, type, mentions: reported };
}

export function reportOf(document: Document, resolution: Resolution, sentencesBefore = 0): Report {
  const place = (mention: Mention) => placed(document, mention, sentencesBefore);
  const { pronoun, link, antecedent, confidence, dummy, entity, name } = resolution;
  return {
    document: document.id,
    pronoun: place(pronoun),
    link: link && place(link),
    antecedent: antecedent && place(antecedent),
    confidence: Number(confidence.toFixed(4)),
    dummy,
    entity,
    name: name && place(name).text,
  };
}

const describeMention = ({ text, sentence, word }: ReportedMention) =>
  `${text.replace(/\s+/g, " ")} (${sentence}:${word})`;

/** Formats a chain as one line: `Anna Berg  person  Anna Berg (1:1), She (2:1), Berg (3:4)`. */
export function describeChain({ name, type, mentions }: ChainReport): string {
  return [name, type, mentions.map(describeMention).join(", ")].join("\t");
}

/** Formats a pronoun's resolution as one line: `2:1  They -> Mia and Tom (1:1)  0.97`. */
export function describeReport({ pronoun, link, antecedent, confidence, dummy }: Report): string {
  const target = antecedent ?? link;
  const answer = target ? describeMention(target) : dummy ? "(dummy)" : "(no antecedent)";
  return `${pronoun.sentence}:${pronoun.word}\t${pronoun.text} -> ${answer}\t${confidence.toFixed(2)}`;
}
