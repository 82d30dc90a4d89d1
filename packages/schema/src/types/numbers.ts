// Judges how a column's numbers are written, and reads them in SQL.
//   "£1,800.00"  ->  CAST(replace(replace(price, '£', ''), ',', '') AS REAL)
import type { Engine, NumberFormat } from "../schema.ts";
import { areRivals, type Cell, type Clues, distinct, type Judgement, PLAIN, quoted, weightOf } from "./judgement.ts";
import {
  type DecimalMark,
  GROUP_MARKS,
  isSameUnit,
  MINUS_SIGNS,
  MOST_DIGITS,
  type NumberSpelling,
  narrowed,
  shapeOf,
  spellingOf,
  WIDE,
} from "./number-spelling.ts";
import { anyOf, caseOf, isNumeric, literal, matches, type Operand, textOf } from "./sql-text.ts";

type Spelled = Cell & NumberSpelling;

/** Matches any text that SQLite reads as a number, which is more than the checks for the other engines accept. */
const SQL_NUMBER = /^\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\s*$/i;
/** A SQLite scan skips values in this many of the column's commonest digit patterns, such as `9,999.99`. */
const SKIPPED_SHAPES = 12;

export function judgeNumbers(cells: readonly Cell[], clues: Clues): Judgement {
  const { engine, column } = clues;
  if (engine !== "sqlite" && isNumeric(column.stored)) return { type: "number", format: PLAIN, fits: () => true };
  const spelled = cells.flatMap((cell): Spelled | [] => {
    const spelling = cell.kind === "text" ? spellingOf(cell.text, clues.unit) : undefined;
    return spelling?.units.every((unit) => isSameUnit(unit, clues.unit ?? unit)) ? { ...cell, ...spelling } : [];
  });
  const { mark, doubt } = clues.format
    ? ({ mark: clues.format === "decimal comma" ? "," : ".", doubt: undefined } as const)
    : chooseMark(spelled);
  const good = spelled.filter(({ marks }) => marks.includes(mark));
  const shapes = new Set(good.toSorted((a, b) => b.count - a.count).map(({ text }) => shapeOf(text)));
  const fits = ({ kind, text }: Cell) => kind === "number" || (kind === "text" && shapes.has(shapeOf(text)));

  const replacements = replacementsFor(good, mark);
  const replaced = (text: string) => replacements.reduce((rest, [from, to]) => rest.replaceAll(from, to), text);
  const hasTrailingMinus = good.some(({ text }) => replaced(text).endsWith("-"));
  const cleaned = (text: string) => (hasTrailingMinus ? replaced(text).replace(/^(.*?)-+$/s, "-$1") : replaced(text));
  const misfits = cells.filter((cell) => !fits(cell));
  const mayBeNative = engine === "sqlite" && (column.stored !== "text" || cells.some(({ kind }) => kind === "number"));
  const format: NumberFormat = {
    kind: "number",
    native: !mayBeNative ? "none" : good.length > 0 ? "some" : "all",
    replacements,
    isWhole: good.length > 0 && good.every(({ text }) => /^[-+]?\d+$/.test(cleaned(text))),
    ...(hasTrailingMinus && { hasTrailingMinus }),
    isChecked: misfits.length > 0,
    rejects: distinct(misfits.flatMap(({ text }) => (SQL_NUMBER.test(cleaned(text)) ? shapeOf(text) : []))),
  };
  return {
    type: "number",
    format: format.native === "all" && !format.isChecked ? PLAIN : format,
    fits,
    doubt: doubt ?? (clues.unit ? undefined : mixedUnits(good)),
    isByShape: true,
    strays({ sql }) {
      // Select every value: PostgreSQL and DuckDB group values by digit pattern as fast as they could filter them.
      if (engine !== "sqlite") return "TRUE";
      // Never skip a value with a leading zero, since it may show that the column is a code.
      const skipped = [...shapes].slice(0, SKIPPED_SHAPES).map((shape) => globOf(shape).replace("[0", "[1"));
      // `>= ''` selects only text, which sorts after all numbers, and it can use an index.
      const isText = mayBeNative ? `${sql} >= ''` : "1";
      return [isText, ...skipped.map((glob) => `${sql} NOT GLOB ${literal(glob, engine)}`)].join(" AND ");
    },
  };
}

/**
 * Chooses the decimal mark. `1,250` is taken as thousands unless other values show a decimal comma. `1.250` is in doubt
 * unless other values show a decimal point.
 */
function chooseMark(all: readonly Spelled[]): { mark: DecimalMark; doubt?: Judgement["doubt"] } {
  const like = (pattern: RegExp, cells = all) => cells.filter(({ digits }) => pattern.test(digits));
  const only = (mark: DecimalMark) =>
    all.filter(({ marks, digits }) => marks.join("") === mark || digits.startsWith(`0${mark}`));
  const [points, commas] = [only("."), only(",")];
  const [[commaThree], pointThrees] = [like(/^[1-9]\d{0,2},\d{3}$/), like(/^[1-9]\d{0,2}\.\d{3}$/)];
  const mark = weightOf(commas) > weightOf(points) ? "," : ".";

  let rivals: (Spelled | undefined)[] = [undefined];
  if (areRivals(points, commas)) rivals = [points[0], commas[0]];
  else if (mark === ",") rivals = like(/\.|,\d{3}/, commas).length > 0 ? rivals : [commaThree, commas[0]];
  else if (points.length > 0) rivals = [like(/^0,\d{3}$/)[0], points[0]];
  else if (commaThree) rivals = [commaThree, pointThrees[0]];
  else rivals = [pointThrees.find(({ units }) => !units.includes("%"))];
  if (!rivals.every((cell) => cell !== undefined)) return { mark };
  const problem = `holds ${rivals.map(quoted).join(" and ")}, so its decimal mark may be a point or a comma.`;
  return { mark, doubt: { problem, settings: [{ format: "decimal point" }, { format: "decimal comma" }] } };
}

function mixedUnits(cells: readonly Spelled[]): Judgement["doubt"] {
  const units = distinct(cells.flatMap((cell) => cell.units));
  if (units.some((unit) => units.some((other) => !isSameUnit(unit, other)))) {
    const problem = `mixes ${units.join(" and ")}, whose amounts cannot be added or compared.`;
    return { problem, settings: [...units.slice(0, 2).map((unit) => ({ unit })), { type: "text" }] };
  }
  const fraction = cells.find((cell) => cell.units.length === 0 && /^0?[.,]\d*[1-9]/.test(cell.digits));
  if (units[0] !== "%" || !fraction) return undefined;
  const problem = `holds ${quoted(fraction)} among percentages, which may be one too, or a fraction.`;
  return { problem, settings: [{ unit: "%" }, { type: "text" }] };
}

function replacementsFor(cells: readonly Spelled[], mark: DecimalMark): NumberFormat["replacements"] {
  // Remove longer units first, so `US$` before `$`. Units go before the marks, since `Rs.` contains a point.
  const units = distinct(cells.flatMap((cell) => cell.units)).sort((a, b) => b.length - a.length);
  const seen = new Set(cells.flatMap(({ text }) => [...narrowed(text)]));
  const wide = cells.some(({ text }) => narrowed(text) !== text) ? [...WIDE] : [];
  const changed = (from: string, to: string) => [...from].filter((c) => seen.has(c)).map((c) => [c, to] as const);
  return [
    ...wide.map((character) => [character, narrowed(character)] as const),
    ...units.map((unit) => [unit, ""] as const),
    ...changed(`${GROUP_MARKS})${mark === "." ? "," : "."}`, ""),
    ...changed(`${MINUS_SIGNS}(`, "-"),
    ...changed(mark === "," ? "," : "", "."),
  ];
}

/** A pattern for a shape such as `9,999.99`, which is valid both as a GLOB and as a regular expression. */
const globOf = (shape: string) => shape.replace(/[.*?+$()[|]/g, "[$&]").replaceAll("9", "[0-9]");

const CAST_TO: Record<Engine, { whole: string; real: string }> = {
  sqlite: { whole: "INTEGER", real: "REAL" },
  postgres: { whole: "BIGINT", real: "NUMERIC" },
  duckdb: { whole: "BIGINT", real: "DOUBLE" },
};

export function numberSql(value: Operand, format: Omit<NumberFormat, "kind">): string {
  const { engine } = value;
  const text = textOf(value);
  const replaced = format.replacements.reduce(
    (rest, [from, to]) => `replace(${rest}, ${literal(from, engine)}, '${to}')`,
    text,
  );
  const cleaned = format.hasTrailingMinus
    ? `CASE WHEN ${replaced} LIKE '%-' THEN '-' || rtrim(${replaced}, '-') ELSE ${replaced} END`
    : replaced;
  const type = CAST_TO[engine][format.isWhole ? "whole" : "real"];
  const number = `${engine === "duckdb" ? "TRY_CAST" : "CAST"}(${cleaned} AS ${type})`;
  const pattern = format.isWhole ? `[-+]?[0-9]{1,${MOST_DIGITS}}` : "[-+]?[0-9]*[.]?[0-9]+([eE][-+]?[0-9][0-9]?)?";
  // In SQLite, a text equals its own numeric cast only if the whole text is a number.
  const isNumber = engine === "sqlite" ? `CAST(${cleaned} AS NUMERIC) = ${cleaned}` : matches(cleaned, pattern, engine);
  const rejects = format.rejects
    .map(globOf)
    .map((glob) => (engine === "sqlite" ? `${text} GLOB ${literal(glob, engine)}` : matches(text, glob, engine)));
  const test = rejects.length > 0 ? `${isNumber} AND NOT ${anyOf(rejects)}` : isNumber;
  const isNative = [`typeof(${text}) IN ('integer', 'real')`, text] as const;
  if (format.native !== "none") return caseOf(format.native === "all" ? [isNative] : [isNative, [test, number]]);
  return format.isChecked || engine === "postgres" ? caseOf([[test, number]]) : number;
}
