// Takes apart a number that is written as text: `(£1,800.00)` has the unit `£` and the digits `1,800.00`.
import { trimmed, WHITESPACE } from "./judgement.ts";

export type DecimalMark = "." | ",";

export interface NumberSpelling {
  /** The currency signs, currency codes or `%` around the digits. */
  readonly units: readonly string[];
  /** The digits, and the marks between them. */
  readonly digits: string;
  /** The decimal marks with which the text is a valid number. `1,250` is valid with both. */
  readonly marks: readonly DecimalMark[];
}

/** The most digits in a number's whole part. A 64-bit integer always holds this many. */
export const MOST_DIGITS = 18;
export const MINUS_SIGNS = "−–";
export const GROUP_MARKS = `'’${WHITESPACE}`;

const UNIT = /[A-Z]{0,2}\p{Sc}|[A-Z]{3}|%|(?:kr|Rs|Fr)\.?|zł|Kč|Ft|lei|[円元]/gu;
const SIGN = `[-+${MINUS_SIGNS}]`;
const DIGITS = "([.,]?\\d(?:[^¤()]*\\d)?)";
/** Matches a number with its sign or parentheses and its units, after each unit has been replaced with `¤`. */
const FRAME = new RegExp(`^(?:(?:${SIGN}?¤?|¤${SIGN})${DIGITS}¤?|¤?\\(¤?${DIGITS}¤?\\)¤?)$`);
/** Matches a trailing minus, as in a ledger's `12.50-`. Decimals are required, since `2-` may be a grade. */
const TRAILING_MINUS = /^(¤?[\d.,][^¤()]*(?<=[.,]\d+)¤?)-(¤?)$/;
const LOOSE_SPACE = new RegExp(`(?<!\\d)[${WHITESPACE}]|[${WHITESPACE}](?!\\d)`, "g");

/**
 * Builds the pattern for a number with these decimal and group marks. The whole part is ungrouped, in threes, or
 * grouped as in India. An exponent needs a sign or a decimal mark, since `12E3` is as likely to be a code.
 */
const grammar = (decimal: string, group: string) =>
  new RegExp(
    `^(\\d*|\\d{1,3}([${group}${GROUP_MARKS}])\\d{3}(?:\\2\\d{3})*|\\d\\d?(?:[${group}]\\d\\d)+[${group}]\\d{3})` +
      `(?:[${decimal}]\\d+(?:[eE]\\d\\d?$)?)?(?:[eE][-+]\\d\\d?)?$`,
  );
const GRAMMARS = { ".": grammar(".", ","), ",": grammar(",", ".") };

/** The full-width digits and signs that East Asian keyboards type. */
export const WIDE = "０１２３４５６７８９．，＋－";
const WIDE_CHARACTER = new RegExp(`[${WIDE}]`, "g");

export const narrowed = (text: string) => text.replace(WIDE_CHARACTER, (wide) => wide.normalize("NFKC"));

let currencyCodes: ReadonlySet<string> | undefined;

export function isCurrencyCode(unit: string): boolean {
  currencyCodes ??= new Set(Intl.supportedValuesOf("currency"));
  return currencyCodes.has(unit);
}

/**
 * Splits a written number into units and digits, or returns undefined if it is not a number. That never depends on
 * which digits it has. `configured` is a unit from the description file, such as `kg`.
 */
export function spellingOf(written: string, configured?: string): NumberSpelling | undefined {
  const text = narrowed(written);
  if (!/\d/.test(text)) return undefined;
  const isOwnUnit =
    configured && !/\d/.test(configured) && configured.match(UNIT)?.[0] !== configured && text.includes(configured);
  const units = isOwnUnit ? [configured] : (text.match(UNIT) ?? []);
  if (!isOwnUnit && units.some((unit) => /^[A-Z]{3}$/.test(unit) && !isCurrencyCode(unit))) return undefined;
  const framed = trimmed(text)
    .replaceAll(isOwnUnit ? configured : UNIT, "¤")
    .replace(LOOSE_SPACE, "");
  const [, signed, bracketed] = FRAME.exec(framed.replace(TRAILING_MINUS, "-$1$2")) ?? [];
  const digits = signed ?? bracketed;
  const marks = ([".", ","] as const).filter((mark) => {
    const whole = digits && GRAMMARS[mark].exec(digits)?.[1];
    return whole !== undefined && whole.replace(/\D/g, "").length <= MOST_DIGITS;
  });
  return marks.length > 0 ? { units, digits, marks } : undefined;
}

/** A text's "shape": the text with every digit replaced by 9, so that `1,250` gives `9,999`. */
export const shapeOf = (text: string) => text.replace(/\d/g, "9");

/** Whether two units may be one, as `$` and `USD` may. */
export function isSameUnit(first: string, second: string): boolean {
  const [a, b] = [first, second].map((unit) => (unit === "US$" ? "USD" : unit.replace(/\.$/, "")));
  return a === b || signOf(a) === b || signOf(b) === a;
}

const signs = new Map<string, string | undefined>();

function signOf(currency: string): string | undefined {
  if (!signs.has(currency) && /^[A-Z]{3}$/.test(currency)) {
    const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
    signs.set(currency, format.formatToParts(1).find(({ type }) => type === "currency")?.value);
  }
  return signs.get(currency);
}
