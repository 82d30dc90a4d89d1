// Says in plain English what was guessed about a database.
import { COLUMN_TYPES, type Column, type Table } from "../schema.ts";
import { SERIALS } from "../types/date-layouts.ts";
import { READINGS } from "../types/judgement.ts";

const [TWO_WAYS, AS_TEXT] = ["which can be read in two ways", "stored as text"];
/** Every phrase that `typeInWords` can return. It serves to tell generated YAML comments from the user's own. */
export const TYPE_WORDS = [...COLUMN_TYPES, ...Object.keys(READINGS), TWO_WAYS, AS_TEXT];

/**
 * A column's type in English, such as "date, day first". It quotes no stored value, since it is written to the
 * description file.
 */
export function typeInWords({ type, format, ambiguity }: Column): string {
  if (ambiguity) return `${type}, ${TWO_WAYS}`;
  if (format.kind === "number" && format.native !== "all") {
    const hasComma = format.replacements.some(([from, to]) => from === "," && to === ".");
    return hasComma ? "number, decimal comma" : `number, ${AS_TEXT}`;
  }
  if (format.kind !== "date") return type;
  const orders = format.layouts.flatMap((layout) => {
    if (layout in SERIALS) return SERIALS[layout].reading;
    return /^%[de]\W+%[mn]/.test(layout) ? "day first" : /^%[mn]/.test(layout) ? "month first" : [];
  });
  return [type, ...new Set(orders)].join(", ");
}

export function guessesOf(table: Table): string[] {
  const { name, key, shownBy } = table;
  const list = (columns: readonly string[]) => columns.join(" and ");
  const columns = table.columns.flatMap((column) => {
    if (column.ambiguity) return `${column.ambiguity.problem} ${column.ambiguity.remedy}`;
    const isConverted = ["number", "date", "boolean"].includes(column.format.kind) && column.type !== "code";
    return isConverted ? `${name}.${column.name} is read as a ${typeInWords(column)}.` : [];
  });
  return [
    `A row of ${name} is shown by its ${list(shownBy)}.`,
    ...(table.isKeyGuessed ? [`The key of ${name} is ${list(key)}.`] : []),
    ...table.foreignKeys
      .filter(({ isGuessed }) => isGuessed)
      .map((each) => `${name}.${list(each.columns)} refers to ${each.parent}.${list(each.parentColumns)}.`),
    ...columns,
    ...table.columns.flatMap(({ name: column, unitColumn: unit }) =>
      unit ? `${name}.${column} is in the unit that ${unit.table}.${unit.column} gives.` : [],
    ),
    ...table.hidden.map((column) => `${name}.${column} is hidden.`),
    ...table.measures.filter(({ place }) => !place).map((each) => `In ${name}, ${each.label} is ${each.formula}.`),
  ];
}
