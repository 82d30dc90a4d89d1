// Infers a column's type from its values, its name and its declaration.
// Example: the TEXT column `price` with "£9.50", "£1,800.00" and "n/a" is a number, with one invalid value.
import { STATE_VERBS } from "@espalier/text/word-classes";
import type { ColumnType, StoredType } from "../schema.ts";
import { judgeBooleans, OPPOSITES, TRUTH_WORDS, wordOf } from "./booleans.ts";
import { COMPACT, dateReadings, SERIALS } from "./date-layouts.ts";
import { judgeDates, numericLayout } from "./dates.ts";
import {
  type Cell,
  type Clues,
  isInformative,
  type Judgement,
  PLAIN,
  quoted,
  READINGS,
  shareOf,
  trimmed,
} from "./judgement.ts";
import { spellingOf } from "./number-spelling.ts";
import { judgeNumbers } from "./numbers.ts";
import { isNumeric } from "./sql-text.ts";
import { doubtAboutOrder } from "./text-order.ts";
import { judgeTexts } from "./texts.ts";
import { areUtcDays } from "./time-zones.ts";

export const DECLARED_TYPES: Readonly<Record<StoredType, ColumnType>> = {
  integer: "number",
  real: "number",
  text: "text",
  date: "date",
  timestamp: "date",
  boolean: "boolean",
  blob: "blob",
  other: "text",
};

// Patterns for column labels. Values alone cannot tell a postcode from a price, or a Unix time from a count.
export const IDENTIFIER =
  /(?:^| )(?:id|uuid|guid|code|key|sku)$|(?<!(?:total|max|maximum|minimum|average)) number$|^id /;
const CODE =
  /(?:^| )(?:zip|zipcode|postcode|phone|telephone|mobile|fax|extension|ssn|isbn|ean|upc|iban|barcode|version|ref|reference)$/;
const NAME = /(?:^| )(?:name|title|address|description|comment|note)s?$/;
const QUANTITY =
  /\b(?:price|cost|amount|total|balance|quantity|count|rate|value|score|weight|salary|fee|year|month|day|hour)s?$|^number of /;
const DATE = /(?<!to) date\b|^date\b|\b(?:timestamp|datetime)\b/;
const TIME = /\b(?:epoch|unix)\b| (?:at|on)$/;
const MAYBE_TIME = /time\b|\b(?:created|updated|modified|deleted|expires|expiry|since|until|login|seen)\b/;
const FLAG = new RegExp(`^(?:${STATE_VERBS.join("|")}) | (?:flag|yn)$`);

/** A column of yes and no is text if more than this share of its values are something else, such as "maybe". */
const FEW_OTHERS = 0.02;
/** A column of digits is a code if more than this share of its values also have letters, as `C536379` does. */
const FEW_LETTERED = 0.05;
/** A JavaScript number holds this many digits exactly. */
const EXACT_DIGITS = 15;

export function judge(cells: readonly Cell[], clues: Clues): Judgement {
  const { engine, column } = clues;
  const informative = cells.filter(isInformative);
  const configured = clues.type ?? (clues.format ? READINGS[clues.format] : clues.unit ? "number" : undefined);
  const type = configured ?? guessType(informative, clues);
  const isName = clues.isKey || [IDENTIFIER, CODE, NAME].some((pattern) => pattern.test(clues.label));
  const mayBeFigures = !configured && !isName && (type === "text" || type === "code");
  const isUnnamed = !configured && !isName && type === "number" && !QUANTITY.test(clues.label);
  const judgement = {
    ...judgeAs(type, cells, clues),
    unsortable: mayBeFigures ? doubtAboutOrder(informative) : undefined,
    mayBeDays: isUnnamed ? doubtAboutDays(informative) : undefined,
  };
  // If the sample had no values, the scan must fetch them all.
  const isOpen = informative.length === 0 && judgement.strays && (engine === "sqlite" || column.stored === "text");
  return isOpen ? { ...judgement, strays: () => "1 = 1", isByShape: false } : judgement;
}

function judgeAs(type: ColumnType, cells: readonly Cell[], clues: Clues): Judgement {
  const { engine, column } = clues;
  const isNative = engine !== "sqlite" && type !== "text" && type === DECLARED_TYPES[column.stored];
  if (isNative && /with time zone/i.test(column.declared) && areUtcDays(cells)) {
    return { type, format: { kind: "utc" }, fits: () => true };
  }
  if (isNative || type === "blob") return { type, format: PLAIN, fits: () => true };
  switch (type) {
    case "number":
      if (engine !== "postgres" || column.declared !== "money") return judgeNumbers(cells, clues);
      return { type, format: { kind: "cast", to: "NUMERIC" }, fits: () => true };
    case "date":
      return judgeDates(cells, clues);
    case "boolean":
      return judgeBooleans(cells, clues);
    case "code":
      if (!isNumeric(column.stored)) return judgeTexts(cells, clues, type);
      // A code in a numeric column is compared as a number, unless the column also holds text, as SQLite allows.
      if (cells.some((cell) => cell.kind === "text" && isInformative(cell))) return judgeTexts(cells, clues, "text");
      return { ...judgeNumbers(cells, clues), type };
    case "text":
      return judgeTexts(cells, clues, type);
  }
}

/** The type that a declaration suggests. SQLite does not enforce `DATE` or `BOOLEAN`, but they show what was meant. */
function declaredType({ engine, column }: Pick<Clues, "engine" | "column">): ColumnType {
  const { stored, declared } = column;
  if (engine === "sqlite" && /date|timestamp/i.test(declared)) return "date";
  if (engine === "sqlite" && /^(?:bool|bit$)/i.test(declared)) return "boolean";
  if (/^(?:money|currency|number)/i.test(declared)) return "number";
  return /^uuid$/i.test(declared) ? "code" : DECLARED_TYPES[stored];
}

function guessType(cells: readonly Cell[], clues: Clues): ColumnType {
  const { engine, column, label, isKey } = clues;
  const declared = declaredType(clues);
  const isQuantity = QUANTITY.test(label);
  const isCode = !isQuantity && (IDENTIFIER.test(label) || CODE.test(label));
  const isIdentity = isCode || (isKey && !isQuantity);
  const isFree = engine === "sqlite" || column.stored === "text" || isNumeric(column.stored);
  if (!isFree) return declared;
  if (cells.length === 0) return isCode && (declared === "text" || declared === "number") ? "code" : declared;
  const most = (test: (cell: Cell) => boolean) => shareOf(cells, test) > 0.5;

  if (most(({ kind }) => kind === "blob")) return "blob";
  if (!isKey && areBooleans(cells, declared === "boolean", FLAG.test(label))) return "boolean";
  // Among Unix times, 0 and -1 stand for "never".
  const times = cells.filter(({ text }) => text !== "0" && text !== "-1");
  if (shareOf(times, dateTest(label, declared === "date", isCode)) > 0.5) return "date";
  // Only a column with a numeric stored type becomes a code here. With no declared type, it would be compared as text.
  if (most(({ kind }) => kind === "number")) return isIdentity && isNumeric(column.stored) ? "code" : "number";
  if (isCode) return "code";
  if (
    NAME.test(label) ||
    !most(({ text, kind }) => kind === "number" || /^\s*\d+\s*$/.test(text) || !!spellingOf(text))
  ) {
    return "text";
  }
  return isIdentity || (!isQuantity && areCodes(cells)) ? "code" : "number";
}

/**
 * Whether a column holds booleans. `isDeclared` and `isNamed` say whether its type and its name suggest so. A column of
 * only 0 and 1 counts only if it is declared boolean.
 */
function areBooleans(cells: readonly Cell[], isDeclared: boolean, isNamed: boolean): boolean {
  const share = shareOf(cells, (cell) => TRUTH_WORDS.has(wordOf(cell)));
  if (isDeclared || share <= 0.5) return share > 0.5;
  const words = new Set(cells.map(wordOf));
  const spelled = OPPOSITES.slice(0, -1);
  if (isNamed) return spelled.flat().some((word) => words.has(word));
  // Require a pair of opposites or a clear word: on its own, "F" may be a sex and "NO" a country.
  const isClear =
    spelled.some(([yes, no]) => words.has(yes) && (words.has(no) || yes.length > 1)) || words.has("false");
  return isClear && share >= 1 - FEW_OTHERS;
}

function dateTest(label: string, isDeclared: boolean, isCode: boolean): (cell: Cell) => boolean {
  const isDate = isDeclared || DATE.test(label);
  const isTime = isDate || TIME.test(label);
  const mayBeNumeric = !isCode && (isTime || MAYBE_TIME.test(label));
  // Some layouts with a two-digit year may not be dates: 1.2.10 is a version, and 12-03-24 may be a bank's code.
  const isDoubtful = (layout: string) => layout.includes("%y") && (isCode || /%[en]\./.test(layout));
  // The plausible Unix times: 1973 to 2103 if the column is clearly a time, and otherwise 1998 to 2039.
  const [least, most] = isTime ? [1e8, 4.2e9] : [9e8, 2.2e9];
  return (cell) => {
    const readings = cell.kind === "text" ? dateReadings(trimmed(cell.text)) : [];
    if (readings.some(({ layout }) => isTime || !isDoubtful(layout))) return true;
    const layout = mayBeNumeric && numericLayout(cell, {});
    if (!layout || layout === COMPACT) return layout === COMPACT;
    // A day number needs a date column and a large value: "sold at" may be a price, and a "date gap" of 90 is no date.
    if (isDayNumber(cell)) return isDate && Number(cell.text) >= 10_000;
    const seconds = Math.abs(Number(cell.text)) / (layout === "%Q" ? 1000 : 1);
    return seconds >= least && seconds <= most;
  };
}

const isDayNumber = (cell: Cell) => SERIALS[numericLayout(cell, {}) ?? ""]?.reading === "day number";

/**
 * Returns a doubt if all of a numeric column's values could be Excel dates, as 45443 could. Without a name like a
 * date's, the column stays numeric.
 */
function doubtAboutDays(cells: readonly Cell[]): Judgement["doubt"] {
  if (cells.length === 0 || !cells.every(isDayNumber)) return undefined;
  return {
    problem: `holds ${quoted(cells[0])}, which may be a date as a spreadsheet numbers it.`,
    settings: [{ format: "day number" }, { type: "number" }],
  };
}

/** Whether texts that look like numbers would lose something as numbers. */
function areCodes(cells: readonly Cell[]): boolean {
  const texts = cells.map(({ text }) => trimmed(text));
  const numbers = texts.filter((text) => /^\d+$/.test(text) || spellingOf(text));
  if (numbers.every((text) => /^\+?[\d ]+$/.test(text))) {
    const isLettered = ({ text }: Cell) => /^(?=.*\d)(?=.*\p{L})/u.test(text);
    const isLossy = numbers.some((text) => /^0\d/.test(text) || text.replace(/\D/g, "").length > EXACT_DIGITS);
    return isLossy || shareOf(cells, isLettered) > FEW_LETTERED;
  }
  // Detect version numbers: 1.1 together with 1.10, or any value like 1.1.2.
  if (!texts.every((text) => /^\d\d?(?:\.(?:0|[1-9]\d?))*$/.test(text))) return false;
  const all = new Set(texts);
  return texts.some((text) => /\..*\./.test(text) || (text.includes(".") && all.has(`${text}0`)));
}
