// Numbers, ordinals, times and quoted text, and how the examples spell each in their forms.

import type { Notation } from "@espalier/lf";
import { readNumber, readTime, type TimeReading } from "@espalier/text";
import { getOrCreate } from "../tally.ts";
import type { Tokens } from "./phrases.ts";
import type { Candidate } from "./word.ts";

export interface Literal {
  /** The index after its last token. */
  readonly end: number;
  readonly kind: "number" | "ordinal" | "time" | "quotation";
  readonly value?: string;
  readonly time?: TimeReading;
}

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** The ways to write a literal. Where the examples fit several, the first wins. */
const FORMATS = {
  value: ({ value }) => value,
  lower: ({ kind, value }) => (kind === "quotation" ? value?.toLowerCase() : undefined),
  decimal: ({ value }) => (/^-?\d+$/.test(value ?? "") ? `${value}.0` : undefined),
  hmm: ({ time }) => time && String(time.hour * 100 + time.minute),
  hhmm: ({ time }) => time && twoDigits(time.hour) + twoDigits(time.minute),
  "hh:mm": ({ time }) => time && `${twoDigits(time.hour)}:${twoDigits(time.minute)}`,
  "h:mm": ({ time }) => time && `${time.hour}:${twoDigits(time.minute)}`,
  "hh:mm:ss": ({ time }) => time && `${twoDigits(time.hour)}:${twoDigits(time.minute)}:00`,
  hour: ({ time }) => time && String(time.hour),
  minute: ({ time }) => (time?.certain ? String(time.minute) : undefined),
  minutes: ({ time }) => time && String(time.hour * 60 + time.minute),
} satisfies Record<string, (literal: Literal) => string | undefined>;
type Format = keyof typeof FORMATS;

/**
 * A rule that writes one kind of literal as a constant: `before`, the value in `format`, `after`. "5pm" is `1700:ti`.
 */
export interface LiteralRule {
  readonly kind: Literal["kind"];
  readonly format: Format;
  readonly type: string;
  readonly before: string;
  readonly after: string;
}

/** The longest literal that starts at `at`. */
export function readLiteral({ utterance, tokens, folded }: Tokens, at: number): Literal | undefined {
  const { start } = tokens[at];
  const opening = /(?:^|[\s(])(["“'‘])$/.exec(utterance.slice(Math.max(0, start - 2), start))?.[1];
  const length = opening ? utterance.slice(start).search(/["“]/.test(opening) ? /["”]/ : /['’](?!\p{L})/u) : -1;
  if (length > 0) {
    const end = tokens.findLastIndex((token) => token.start < start + length) + 1;
    return { end, kind: "quotation", value: utterance.slice(start, start + length) };
  }
  return readQuantity(folded, at);
}

export function readQuantity(folded: readonly string[], at: number): Literal | undefined {
  const time = readTime(folded, at);
  if (time?.certain) return { end: time.end, kind: "time", time };
  const number = readNumber(folded, at);
  return number && { end: number.end, kind: number.ordinal ? "ordinal" : "number", value: number.digits, time };
}

export function spellLiteral(literal: Literal, rules: readonly LiteralRule[]): Candidate[] {
  return rules.flatMap(({ kind, format, type, before, after }) => {
    const written = kind === literal.kind ? FORMATS[format](literal) : undefined;
    if (written === undefined) return [];
    const escaped = written.replace(/["'\\]/g, (mark) => (mark === before || mark === "\\" ? `\\${mark}` : mark));
    return { constant: before + escaped + after, type };
  });
}

/** The `hour` and `minute` formats need this many examples, since they often match a constant by chance. */
const LEAST_FOR_PART = 3;

/** The fewest rules that explain the examples' constants: one for each kind of literal and type of constant. */
export function learnLiteralRules(
  examples: readonly { readonly tokens: Tokens; readonly constants: readonly string[] }[],
  notation: Notation,
): LiteralRule[] {
  const fits = new Map<string, { rule: LiteralRule; explained: Set<string> }>();
  for (const [index, { tokens, constants }] of examples.entries()) {
    for (const literal of literalsIn(tokens)) {
      for (const format of Object.keys(FORMATS) as Format[]) {
        for (const constant of constants) {
          const rule = ruleFor(literal, format, constant, notation);
          if (!rule) continue;
          getOrCreate(fits, JSON.stringify(rule), () => ({ rule, explained: new Set<string>() })).explained.add(
            `${index} ${constant}`,
          );
        }
      }
    }
  }

  const order = Object.keys(FORMATS);
  const ranked = [...fits.values()].sort(
    (a, b) => b.explained.size - a.explained.size || order.indexOf(a.rule.format) - order.indexOf(b.rule.format),
  );
  const rules: LiteralRule[] = [];
  const covered = new Set<string>();
  for (const { rule, explained } of ranked) {
    const gain = [...explained].filter((use) => !covered.has(use)).length;
    const isTaken = rules.some(({ kind, type }) => kind === rule.kind && type === rule.type);
    if (isTaken || gain < (["hour", "minute"].includes(rule.format) ? LEAST_FOR_PART : 1)) continue;
    rules.push(rule);
    for (const use of explained) covered.add(use);
  }
  return rules;
}

function literalsIn(tokens: Tokens): Literal[] {
  const literals: Literal[] = [];
  for (let at = 0; at < tokens.folded.length; ) {
    const literal = readLiteral(tokens, at);
    if (literal) literals.push(literal);
    at = literal?.end ?? at + 1;
  }
  return literals;
}

function ruleFor(literal: Literal, format: Format, constant: string, notation: Notation): LiteralRule | undefined {
  const written = FORMATS[format](literal);
  if (written === undefined || !constant.includes(written)) return undefined;
  const { name, type } = notation.symbol(constant);
  const at = constant.indexOf(written);
  const { kind } = literal;
  // Quoted text may contain anything, so a rule for it must write a quoted string.
  if (name !== written || (kind === "quotation" && at === 0)) return undefined;
  const untyped = kind === "quotation" ? "text" : ["value", "decimal"].includes(format) ? "number" : format;
  return {
    kind,
    format,
    type: type ?? untyped,
    before: constant.slice(0, at),
    after: constant.slice(at + written.length),
  };
}
