// Times of day. Every function here takes folded tokens.
import { readNumber } from "./numbers.ts";

export interface TimeReading {
  /** The index after its last token. */
  readonly end: number;
  /** The hour, from 0 to 23. */
  readonly hour: number;
  readonly minute: number;
  /** False for a bare number, such as "530", that might be a time. */
  readonly certain: boolean;
}

type Half = "am" | "pm";

const NAMED_HOURS = new Map([
  ["noon", 12],
  ["noontime", 12],
  ["midday", 12],
  ["midnight", 0],
]);
const CLOCK = /^(\d{1,2})(?:[:.]?(\d\d))?(am|pm)?$/;
const HINTS: readonly (readonly [RegExp, Half])[] = [
  [/^(?:mornings?|[\d:.]+am)$/, "am"],
  [/^(?:afternoons?|evenings?|nights?|tonight|[\d:.]*pm)$/, "pm"],
];
/** With no other clue, this hour and later ones are a.m., and earlier ones p.m.: "at 8" is 8:00, "at 5" is 17:00. */
const FIRST_MORNING_HOUR = 7;

/**
 * Reads the time that starts at `at`. Without "am" or "pm", the nearest word such as "morning" or "tonight" decides.
 */
export function readTime(words: readonly string[], at: number): TimeReading | undefined {
  const named = NAMED_HOURS.get(words[at]);
  if (named !== undefined) return { end: at + 1, hour: named, minute: 0, certain: true };

  const number = readNumber(words, at);
  const written = number && !number.ordinal && !words[at].includes(",") ? number.digits : words[at];
  const [, hours, minutes = "0", suffix] = CLOCK.exec(written) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (hours === undefined || hour > 24 || minute > 59) return undefined;

  const afterDigits = number?.end ?? at + 1;
  let end = afterDigits;
  if (words[end] === "o'clock" || words[end] === "oclock") end++;
  const namedAfter = hour === 12 ? NAMED_HOURS.get(words[end]) : undefined;
  if (namedAfter !== undefined) return { end: end + 1, hour: namedAfter, minute, certain: true };
  const stated = suffix ?? (words[end] === "am" || words[end] === "pm" ? words[end++] : undefined);
  const certain = stated !== undefined || end > afterDigits || written.includes(":");
  if (hour > 12 || (hours.startsWith("0") && !stated)) return { end, hour: hour % 24, minute, certain };

  const half =
    stated ?? (hour === 12 ? "pm" : (nearestHint(words, at, end) ?? (hour < FIRST_MORNING_HOUR ? "pm" : "am")));
  return { end, hour: (hour % 12) + (half === "pm" ? 12 : 0), minute, certain };
}

function nearestHint(words: readonly string[], start: number, end: number): Half | undefined {
  for (let distance = 0; distance < words.length; distance++) {
    for (const word of [words[end + distance], words[start - 1 - distance]]) {
      const hint = HINTS.find(([pattern]) => pattern.test(word ?? ""));
      if (hint) return hint[1];
    }
  }
  return undefined;
}
