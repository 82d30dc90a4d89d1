// Chooses how a column is stored: as numbers only if that loses nothing, so `007` and `1.10` beside `1.1` stay text.

export type StorageType = "INTEGER" | "REAL" | "TEXT";

/** A double holds any number of this many digits exactly. Longer integers are codes, such as card numbers. */
const EXACT_DIGITS = 15;

const MAX_NUMBER_LENGTH = 40;

const INTEGER = /^-?(?:0|[1-9]\d{0,14})$/;
/** Matches a decimal number. An exponent must have a sign, since `12E3` is as likely to be a code. */
const DECIMAL = /^-?(0|[1-9]\d*)(?:\.(\d+))?([eE][-+]\d\d?)?$/;
const MAY_BE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
const DECIMAL_COMMA = /^-?[\d.]+,(?:\d\d?|\d{4,})$/;

export class ColumnProfile {
  isEmpty = true;
  hasDecimalComma = false;
  #isText = false;
  #isReal = false;
  /** Whether some cell shows that "." is a decimal point, and not a thousands separator. */
  #hasDecimalPoint = false;
  /** Whether a fraction other than `.0` ends in a zero, as in `1.10`. */
  #isPadded = false;
  readonly #fractionLengths = new Set<number>();

  /** Takes a cell that is not empty. */
  add(cell: string, isNumber = false): void {
    this.isEmpty = false;
    if (!this.#isText && !INTEGER.test(cell)) this.#addDecimal(cell, isNumber);
    if (this.#isText) this.hasDecimalComma ||= DECIMAL_COMMA.test(cell);
  }

  #addDecimal(cell: string, isNumber: boolean): void {
    const [, whole, fraction = "", exponent] = DECIMAL.exec(cell) ?? [];
    if ((!fraction && !exponent) || cell.length > MAX_NUMBER_LENGTH) {
      this.#isText = true;
      return;
    }
    this.#isReal = true;
    this.#hasDecimalPoint ||= isNumber || !MAY_BE_THOUSANDS.test(cell);
    if (fraction && !exponent) {
      this.#isPadded ||= fraction.length > 1 && fraction.endsWith("0");
      this.#fractionLengths.add(fraction.length);
    }
    if (whole.length + fraction.length <= EXACT_DIGITS) return;
    // Keep a longer number numeric only if its digits survive conversion to a double, as those a program printed do.
    const digits = (whole + fraction).replace(/^0+|0+$/g, "");
    if (
      Math.abs(Number(cell))
        .toExponential()
        .replace(/\.|e.*/g, "") !== (digits || "0")
    )
      this.#isText = true;
  }

  type(mayGroupByPoint: boolean): StorageType {
    if (this.isEmpty || this.#isText) return "TEXT";
    if (!this.#isReal) return "INTEGER";
    const zerosMatter = this.#isPadded && this.#fractionLengths.size > 1;
    return zerosMatter || (mayGroupByPoint && !this.#hasDecimalPoint) ? "TEXT" : "REAL";
  }
}
