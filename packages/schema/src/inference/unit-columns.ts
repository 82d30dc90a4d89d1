// Guesses which column gives the currency, or other unit, of each row's amount.
//   orders (total, currency), order_items (order_id, price)  ->  total and price are in orders.currency

import type { UnitColumn } from "../schema.ts";
import { isCurrencyCode } from "../types/number-spelling.ts";
import { isNumeric } from "../types/sql-text.ts";
import type { Outline } from "./outline.ts";

/** Matches a currency column's label. Group 1 names the amount it applies to: "source" in "source currency code". */
const CURRENCY = /^(?:(.+) )?(?:currency|ccy)(?: (?:code|id|iso|name|type))*$/;
const UNIT = /^(?:(.+?) )?(?:uom|unit|unit of measure(?:ment)?)$/;
const MONEY =
  /\b(?:price|cost|amount|total|subtotal|balance|salary|wage|pay|paid|payment|fee|charge|tax|vat|freight|shipping|revenue|sale|profit|income|expense|spend|budget|value|debit|credit|gross|net|refund|rent|premium)s?(?:$| (?:per|each|due|before|after|in|ex)\b)/;
const MEASUREMENT = /^(?:quantity|value|reading|result)$/;
const RATIO = /\b(?:rate|ratio|percent|percentage|fx)\b/;
/** Matches the label of an amount that is already converted to one currency, such as `base_amount`. */
const CONVERTED = /\b(?:base|converted|home|reporting)\b/;

export const isCurrencyColumn = ({ labels }: Outline, column: string) => CURRENCY.test(labels.get(column) ?? "");

/** Guesses which column gives the currency or unit of `column`, in its table or in the `parents` that it refers to. */
export function guessUnitColumn(table: Outline, column: string, parents: readonly Outline[]): UnitColumn | undefined {
  const label = table.labels.get(column) as string;
  const { currencies, units } = candidatesIn(table);
  const isMoney = MONEY.test(label);
  const named = [...currencies, ...units].find(({ of }) => of === label);
  if (named) return named.unit;
  const prefixed = currencies.find(({ of }) => label.startsWith(`${of} `));
  if (prefixed && isMoney) return prefixed.unit;
  if (!isMoney && currencies.length + units.length === 0) return undefined;
  const words = label.split(" ");
  if (RATIO.test(label) || CONVERTED.test(label) || words.some((word) => isCurrencyCode(word.toUpperCase()))) return;

  const general = currencies.find(({ of }) => !of) ?? currencies.find(({ of }) => !CONVERTED.test(of));
  const place = table.columns.findIndex(({ name }) => name === column);
  // In `donation REAL, currency TEXT`, only the order of the columns shows that a donation is money.
  const isBeside = general?.place === place + 1 && table.columns[place].stored === "real";
  if (general && (isMoney || isBeside)) return general.unit;
  if (MEASUREMENT.test(label) && units.some(({ of }) => !of)) return units.find(({ of }) => !of)?.unit;
  if (!isMoney) return undefined;

  // Look for a currency in a parent table. An order item takes its order's currency rather than its product's.
  // Countries are skipped, since a country's currency need not be that of a sale.
  const owners = parents.filter((parent) => parent.label !== "country" && !CURRENCY.test(parent.label));
  const isOwner = (parent: Outline) => Number(table.label.startsWith(parent.label));
  return owners
    .filter((parent) => parent !== table && owners.indexOf(parent) === owners.lastIndexOf(parent))
    .sort((a, b) => isOwner(b) - isOwner(a))
    .flatMap((parent) => candidatesIn(parent).currencies.filter(({ of }) => !of || of === parent.label))[0]?.unit;
}

/** Caches each table's currency and unit columns, which are looked up for each of its up to 1,900 columns. */
const known = new WeakMap<Outline, Record<"currencies" | "units", ReturnType<typeof unitColumnsOf>>>();

function candidatesIn(table: Outline) {
  const found = known.get(table) ?? { currencies: unitColumnsOf(table, CURRENCY), units: unitColumnsOf(table, UNIT) };
  known.set(table, found);
  return found;
}

function unitColumnsOf(table: Outline, pattern: RegExp) {
  return table.columns.flatMap(({ name, stored }, place) => {
    const label = table.labels.get(name) as string;
    const [isMatch, of = ""] = pattern.exec(label) ?? [];
    // A numeric column such as "price per unit" is an amount, not a unit.
    const isAmount = isNumeric(stored) && !/ (?:id|code)$/.test(label);
    const unit = { table: table.name, column: name, isCurrency: pattern === CURRENCY };
    return isMatch && !isAmount ? { unit, of, place } : [];
  });
}
