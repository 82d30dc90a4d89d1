// Years, quarters, months and days, as people write them. Every function here takes folded tokens.

import { readNumber } from "./numbers.ts";
import { MONTHS } from "./word-classes.ts";

/** The number of the month that a word names, from 1, or else 0. The name may be shortened to three letters. */
const monthOf = (word: string) => (word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word)) + 1);

const yearOf = (word: string) => /^(?:fy)?((?:1[5-9]|2[01])\d\d)$/.exec(word)?.[1];

export const isDateWord = (word: string): boolean =>
  monthOf(word) > 0 || /^q[1-4]$/.test(word) || yearOf(word) !== undefined;

const padded = (number: number | string) => String(number).padStart(2, "0");

/** Reads a quarter, month or day. Returns the ISO text after the year, such as `-Q2`, and the first month covered. */
function withinYear(words: readonly string[]): { rest: string; month: number } | undefined {
  const numbers = words.flatMap((word, at) => (yearOf(word) ? [] : (readNumber(words, at) ?? [])));
  const month = words.map(monthOf).find((number) => number > 0);
  if (month)
    return { rest: numbers[0] ? `-${padded(month)}-${padded(numbers[0].digits)}` : `-${padded(month)}`, month };
  const quarter = /\bq([1-4])\b/.exec(words.join(" "))?.[1] ?? numbers.find(({ ordinal }) => ordinal)?.digits;
  return quarter ? { rest: `-Q${quarter}`, month: 3 * Number(quarter) - 2 } : undefined;
}

/**
 * The period that `words[start..end)` name, as `2024`, `2024-Q2`, `2024-05`, `2024-05-31` or `2024-05-31 08:00`. One with no
 * year takes the nearest year in the sentence, then `usualYear`, and else is the latest that has begun by `today`.
 * Undefined for `03/04/2024`, which can be read in two ways.
 */
export function readPeriod(
  words: readonly string[],
  start: number,
  end: number,
  today: string,
  usualYear?: string,
): string | undefined {
  const own = words.slice(start, end);
  const joined = own.join("");
  const iso = /^(\d{4})[-/](\d\d?)(?:[-/](\d\d?)t?(\d\d:\d\d(?::\d\d)?)?)?$/.exec(joined);
  if (iso) return `${[iso[1], ...iso.slice(2, 4).filter(Boolean).map(padded)].join("-")}${iso[4] ? ` ${iso[4]}` : ""}`;
  const [, first, second, last] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/.exec(joined) ?? [];
  if (last) {
    const [month, day] = [Number(first), Number(second)].sort((a, b) => a - b);
    return day > 12 || day === month ? `${last}-${padded(month)}-${padded(day)}` : undefined;
  }
  const written = own.map(yearOf).find(Boolean);
  const part = withinYear(own);
  if (!part) return own.length === 1 ? written : undefined;
  const [thisYear, thisMonth] = today.split("-").map(Number);
  const near = [...words.slice(end), ...words.slice(0, start).reverse()].map(yearOf).find(Boolean);
  return `${written ?? near ?? usualYear ?? thisYear - Number(part.month > thisMonth)}${part.rest}`;
}
