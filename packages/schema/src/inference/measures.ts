// Proposes the measures that a table's columns suggest: with a quantity and a price, its revenue.
import { singular } from "../naming/words.ts";
import { quoteIdentifier } from "../quoting.ts";
import type { Column, Measure } from "../schema.ts";
import { cellsOf, type Sample } from "./samples.ts";

const QUANTITY = /^(?:(?:order|item|sales?) )?(?:quantity|units)(?: (?:ordered|sold))?$|^ordered quantity$/;
const PRICES = [/^(?:unit|item|sales?|selling) price$|^price (?:each|per unit)$/, /^price$/];
const COST = /^(?:unit cost|cost (?:price|each|per unit))$/;
/** Matches the label of a column that already holds the revenue, perhaps after discounts and tax. */
const TOTAL =
  /\b(?:revenue|subtotal|turnover)\b|^(?:(?:line|item|order|net|gross|total|sales?|extended) )?(?:total|amount|sales|value)$|^(?:total|extended) price$/;
/** Tables in which quantity times price is the value of stock or of purchases, and not revenue. */
const UNSOLD =
  /^(?:item|part|book)$|(?:product|stock|inventory|warehouse)$|\b(?:purchase order|supplier|vendor|cart)\b/;

/** A column's name in a formula. It needs no check for SQL keywords, since the patterns above match none. */
const nameOf = ({ name }: Column) => (/^[a-z]\w*$/i.test(name) ? name : quoteIdentifier(name));

export function proposeMeasures(tableLabel: string, columns: readonly Column[], sample?: Sample): Measure[] {
  const numbers = columns.filter(({ type }) => type === "number");
  const find = (pattern: RegExp) => numbers.find(({ label }) => pattern.test(label));
  // Finds the quantity column that a price applies to: `cases` for `price per case`.
  const countedBy = ({ label }: Column) => numbers.find((other) => label === `price per ${singular(other.label)}`);
  const listPrice = PRICES.map(find).find(Boolean) ?? numbers.find(countedBy);
  const [quantity, cost] = [find(QUANTITY) ?? (listPrice && countedBy(listPrice)), find(COST)];
  if (!quantity || !listPrice || find(TOTAL) || UNSOLD.test(tableLabel)) return [];
  const discounts = numbers.filter(({ label }) => /\bdisc(?:ount)?\b/.test(label));
  const rates = discounts.flatMap((discount) => rateOf(discount, sample) ?? []);
  if (rates.length < discounts.length || rates.length > 1) return [];

  const price = [nameOf(listPrice), ...rates.map((rate) => `(1 - ${rate})`)].join(" * ");
  const formulas = { revenue: price, ...(cost && { profit: `(${price} - ${nameOf(cost)})` }) };
  return Object.entries(formulas)
    .filter(([name]) => !columns.some((column) => column.label === name || column.name.toLowerCase() === name))
    .map(([name, each]) => ({ name, label: name, synonyms: [], formula: `${nameOf(quantity)} * ${each}` }));
}

/**
 * The formula for a discount as a fraction of the price. Undefined if the column's scale is unclear, or if it can be
 * NULL, which would make its row's revenue NULL.
 */
function rateOf(discount: Column, sample?: Sample): string | undefined {
  if (!discount.isRequired || discount.format.kind !== "plain") return undefined;
  const most = Math.max(...cellsOf(sample, discount.name).map(({ text }) => Number(text)));
  if (most > 0 && most < 1 && !/amount/.test(discount.label)) return nameOf(discount);
  return most > 1 && /%|percent|pct/i.test(discount.name) ? `${nameOf(discount)} / 100` : undefined;
}
