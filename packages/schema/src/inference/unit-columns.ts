// Guesses which column gives the currency, or other unit, of each row's amount.
//   orders (total, currency), order_items (order_id, price)  ->  total and price are in orders.currency

import type { UnitColumn } from "../schema.ts";
import { isCurrencyCode } from "../types/number-spelling.ts";
import { isNumeric } from "../types/sql-text.ts";
import type { Outline } from "./outline.ts";

/** The first group is what it is the unit of: "source", in "source currency code". */
const CURRENCY = /^(?:(.+) )?(?:currency|ccy)(?: (?:code|id|iso|name|type))*$/;
const UNIT = /^(?:(.+?) )?(?:uom|unit|unit of measure(?:ment)?)$/;
const MONEY =
  /\b(?:price|cost|amount|total|subtotal|balance|salary|wage|pay|paid|payment|fee|charge|tax|vat|freight|shipping|revenue|sale|profit|income|expense|spend|budget|value|debit|credit|gross|net|refund|rent|premium)s?(?:$| (?:per|each|due|before|after|in|ex)\b)/;
const MEASUREMENT = /^(?:quantity|value|reading|result)$/;
const RATIO = /\b(?:rate|ratio|percent|percentage|fx)\b/;
/** An amount that has been converted to one currency, as `base_amount` has. */
const CONVERTED = /\b(?:base|converted|home|reporting)\b/;

export const isCurrencyColumn = ({ labels }: Outline, column: string) => CURRENCY.test(labels.get(column) ?? "");

/** `parents` are the tables that the table's foreign keys refer to. */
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

  // An order item is in its order's currency, rather than its product's. A country's currency says nothing of a sale.
  const owners = parents.filter((parent) => parent.label !== "country" && !CURRENCY.test(parent.label));
  const isOwner = (parent: Outline) => Number(table.label.startsWith(parent.label));
  return owners
    .filter((parent) => parent !== table && owners.indexOf(parent) === owners.lastIndexOf(parent))
    .sort((a, b) => isOwner(b) - isOwner(a))
    .flatMap((parent) => candidatesIn(parent).currencies.filter(({ of }) => !of || of === parent.label))[0]?.unit;
}

/** Kept for each table, since every one of its up to 1,900 columns asks. */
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
    // "Price per unit" is an amount itself.
    const isAmount = isNumeric(stored) && !/ (?:id|code)$/.test(label);
    const unit = { table: table.name, column: name, isCurrency: pattern === CURRENCY };
    return isMatch && !isAmount ? { unit, of, place } : [];
  });
}
