// Recognizes rows of totals, which would double every sum: `Total | 30`, below rows of 10 and 20.
import { amountOf, kindOf } from "./figures.ts";
import { type Row, rowFault } from "./sheet.ts";

const TOTAL = /^(?:(?:grand |sub[- ]?)?totals?|sum):?$/i;
const AVERAGE = /^(?:average|mean):?$/i;
const MENTIONS_TOTAL = /^(?:grand |sub[- ]?)?totals?\b|\btotals?:?$|^(?:sum|average|mean):?$/i;

/** Only this many first rows are searched for subtotals with no English label, since that search is slow. */
const SUBTOTAL_ROWS = 2000;
/** The smallest sum that counts as a subtotal. Smaller numbers add up by chance too often. */
const LEAST_SUBTOTAL = 10;

interface Sum {
  value: number;
  /** How many of the cells were not zero. */
  terms: number;
}

/** Whether a sum is large or fractional, and so unlikely to match by chance as 1 + 2 = 3 does. */
const isUnusual = ({ value }: Sum) => Math.abs(value) >= 100 || value % 1 !== 0;

/** Whether a sum is too exact to match by chance even once: 1,005.75 of two rows or 245 of three, but not 600. */
function isExact({ value, terms }: Sum): boolean {
  const digits = value
    .toPrecision(12)
    .replace(/\D/g, "")
    .replace(/^0+|0+$/g, "").length;
  return terms > 2 ? digits >= 3 : terms === 2 && digits >= 4;
}

/** The column sums that this row's cells equal, to the decimals that each cell shows. */
function repeatedSums({ cells }: Row, sums: readonly Sum[]): Sum[] {
  return sums.filter(({ value }, column) => {
    const cell = cells[column] ?? "";
    if (!amountOf(cell)) return false;
    const decimals = /[.,](\d+)\D*$/.exec(cell)?.[1].length;
    const slack = (decimals ? 0.5 * 10 ** -decimals : 0) + Math.abs(value) * 1e-9;
    return Math.abs(amountOf(cell) - value) <= slack;
  });
}

function addTo(sums: Sum[], column: number, amount: number): void {
  sums[column] ??= { value: 0, terms: 0 };
  sums[column].value += amount;
  sums[column].terms++;
}

const labelsOf = ({ cells }: Row) => cells.filter((cell) => kindOf(cell) === "words" && /\p{L}/u.test(cell));

const countFigures = ({ cells }: Row) => cells.filter((cell) => amountOf(cell)).length;

function looksLikeTotal(row: Row, ifData: string) {
  const remedy = `Delete the row if so. If it is data, ${ifData}.`;
  return rowFault(row, "this row looks like a total or an average of other rows, which would count twice.", remedy);
}

export class Totals {
  readonly #all: Sum[] = [];
  #sinceSubtotal: Sum[] = [];
  #rows = 0;
  /**
   * Has a key for each word seen in a row's labels. If the word's only row so far looked like a subtotal, its value is
   * the column sums up to and including that row.
   */
  readonly #sumsAtWord = new Map<string, readonly Sum[] | undefined>();

  /** Adds a data row to the running sums. Throws if it looks like a subtotal. */
  add(row: Row): void {
    const { cells } = row;
    const subtotalWords = this.#rows++ < SUBTOTAL_ROWS ? this.#checkForSubtotal(row) : [];
    for (let column = 0; column < cells.length; column++) {
      const amount = amountOf(cells[column]);
      if (!amount) continue;
      addTo(this.#all, column, amount);
      addTo(this.#sinceSubtotal, column, amount);
    }
    for (const word of subtotalWords) this.#sumsAtWord.set(word, structuredClone(this.#all));
  }

  /**
   * Detects subtotals in any language. Throws if two rows share a word, the first sums the rows above it, and the
   * second sums the rows between them. The first alone is enough if its sum `isExact`. Returns the words for which this
   * row may be the first of such a pair.
   */
  #checkForSubtotal(row: Row): string[] {
    const words = [...new Set(labelsOf(row).join(" ").split(" "))];
    const addsUp = (before: readonly Sum[]) => {
      const since = this.#all.map(({ value, terms }, at) => ({
        value: value - (before[at]?.value ?? 0),
        terms: terms - (before[at]?.terms ?? 0),
      }));
      const sums = repeatedSums(row, since).filter(({ terms }) => terms > 1);
      return sums.length >= countFigures(row) / 2 && sums.some(({ value }) => Math.abs(value) >= LEAST_SUBTOTAL);
    };
    const earlier = words.map((word) => this.#sumsAtWord.get(word)).filter((sums) => sums !== undefined);
    const ofAll = repeatedSums(row, this.#all);
    const isLone = ofAll.length >= countFigures(row) / 2 && ofAll.some(isExact);
    if (isLone || earlier.some(addsUp)) throw looksLikeTotal(row, "move it to the top");
    const fresh = words.filter((word) => !this.#sumsAtWord.has(word));
    for (const word of words) this.#sumsAtWord.set(word, undefined);
    return fresh.length > 0 && addsUp([]) ? fresh : [];
  }

  /**
   * Says whether a row is a total, and throws if that is unclear. A `namesake` is data with a label like a total's,
   * such as a firm called Total.
   */
  judge(row: Row, isLast: boolean): "total" | "namesake" | "data" {
    const mentionsTotal = row.cells.some((cell) => MENTIONS_TOTAL.test(cell));
    if (!mentionsTotal && !isLast) return "data";
    const [labels, figures] = [labelsOf(row), countFigures(row)];
    const isAverage = labels.some((label) => AVERAGE.test(label));
    const [ofAll, ofGroup] = [this.#all, this.#sinceSubtotal].map((sums) =>
      repeatedSums(row, isAverage ? sums.map(({ value, terms }) => ({ value: value / terms, terms })) : sums),
    );
    const repeated = ofAll.length >= ofGroup.length ? ofAll : ofGroup;

    const sums = repeated.filter(({ terms }) => terms > 1);
    const addsUp = sums.length > 0 && sums.length >= figures / 2;
    const signs = [sums.length > 1, sums.some(({ terms }) => terms > 2), sums.some(isUnusual)];
    const isNoChance = addsUp && signs.filter(Boolean).length > 1;
    const isCalledTotal = labels.some((label) => TOTAL.test(label));
    const isOnlyCalledTotal = isCalledTotal && labels.length === 1 && figures > 0;
    const isUnlabelled = labels.length === 0 && !row.cells[0];

    if ((isOnlyCalledTotal && repeated.length > 0) || (isNoChance && (isCalledTotal || isUnlabelled))) {
      this.#sinceSubtotal = [];
      return "total";
    }
    const isMarked = isUnlabelled || (mentionsTotal && (!isAverage || labels.length === 1));
    if (isOnlyCalledTotal || (isMarked ? addsUp : isNoChance && labels.length <= 1)) {
      throw looksLikeTotal(row, isCalledTotal ? "rename it" : "move it to the top");
    }
    return isCalledTotal || (mentionsTotal && isLast && labels.length === 1) ? "namesake" : "data";
  }
}
