// Proposes the measures that a table's columns suggest: with a quantity and a price, its revenue.
import { quoteIdentifier } from "../relations/catalog.ts";
import type { Column, Measure } from "../schema.ts";

const QUANTITY = /^(?:(?:order|item|sales?) )?(?:quantity|units)(?: (?:ordered|sold))?$|^ordered quantity$/;
const PRICES = [/^(?:unit|item|sales?|selling) price$|^price (?:each|per unit)$/, /^price$/];
const COST = /^(?:unit cost|cost (?:price|each|per unit))$/;
/** What is in stock, or was bought in, has earned nothing. */
const UNSOLD =
  /^(?:item|part|book)$|(?:product|stock|inventory|warehouse)$|\b(?:purchase order|supplier|vendor|cart)\b/;

export function proposeMeasures(tableLabel: string, columns: readonly Column[]): Measure[] {
  const find = (pattern: RegExp) => {
    const name = columns.find(({ label, type }) => type === "number" && pattern.test(label))?.name;
    // No keyword of SQL matches these patterns.
    return name && (/^[a-z]\w*$/i.test(name) ? name : quoteIdentifier(name));
  };
  const [quantity, price, cost] = [find(QUANTITY), PRICES.map(find).find(Boolean), find(COST)];
  if (!quantity || !price || UNSOLD.test(tableLabel)) return [];
  const measures = [
    { name: "revenue", formula: `${quantity} * ${price}` },
    ...(cost ? [{ name: "profit", formula: `${quantity} * (${price} - ${cost})` }] : []),
  ];
  return measures
    .filter(({ name }) => !columns.some((column) => column.label === name || column.name.toLowerCase() === name))
    .map((measure) => ({ ...measure, label: measure.name, synonyms: [] }));
}
