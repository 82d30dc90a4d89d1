// Chooses the columns that name a row: a person's first and last name, a thing's name or title, or else its key.

import type { Column, ForeignKey } from "../schema.ts";
import { singular } from "./words.ts";

/** What `chooseShownBy` needs to know of a table. Labels are lower-case words with spaces between them. */
export interface Showable {
  readonly label: string;
  readonly columns: readonly Pick<Column, "name" | "label" | "type">[];
  readonly key: readonly string[];
  readonly foreignKeys: readonly Pick<ForeignKey, "columns">[];
  /** The number of distinct values in a column, divided by the number of rows. */
  varietyOf(column: string): number;
}

const FIRST_NAME = /^(?:(?:fi?rst|given|fore|f) ?name|name first|first)$/;
const LAST_NAME = /^(?:(?:la?st|family|sur|l) ?name|name last|last)$/;
const OTHER_NAMES = [
  "official name",
  "long name",
  "short name",
  "label",
  "user name",
  "login",
  "nickname",
  "subject",
  "headline",
];
/** Matches column labels that mark a table of people, where `title` is a job or a form of address, not a name. */
const PERSONAL = /\b(?:(?:first|last|given|family|sur|user) ?name|birth|hire|gender|sex|email|phone)\b/;
const PEOPLE = /\b(?:employee|staff|person|user|contact|customer|member)$/;
/** Matches a column that names something other than the row itself, such as `owner_name` or `category_name`. */
const FOREIGN_NAME = /(?:[eo]r|ee|[ae]nt|ive|contact|category|type|status|city|country|file) (?:name|title)$/;
/** Labels of columns that identify a row that has no name, such as `invoice_number` or `registration`. */
const OWN_CODES = ["number", "code", "reference", "registration", "registration number", "plate", "serial number"];
/** Tables of events. A `product_name` in one of them names a product, and not the row. */
const EVENT = /\b(?:order|sale|invoice|payment|transaction|booking|shipment|trip|claim|line|item|log)$/;
/**
 * The least share of distinct values in a column that names its rows. A column that repeats more, like `airline_name`
 * in flights, names something else.
 */
const LEAST_VARIETY = 0.8;

/** Whether a table's rows are people, by its label and those of its columns. */
export const arePeople = (label: string, columns: Iterable<string>) =>
  PEOPLE.test(label) || [...columns].some((each) => PERSONAL.test(each));

/** Chooses the columns that identify a row to the user. The result is empty only if the table has no columns. */
export function chooseShownBy({ label, columns, key, foreignKeys, varietyOf }: Showable): string[] {
  // The table's own words include any abbreviation that its key uses: with the key `br_id`, `br_nm` is the name.
  const keyLabel = key.length === 1 ? columns.find(({ name }) => name === key[0])?.label : undefined;
  const own = [...label.split(" "), ...(keyLabel?.match(/^\S+(?= id$)/) ?? []).filter((word) => word[0] === label[0])];
  const references = new Set(foreignKeys.flatMap((foreignKey) => foreignKey.columns));
  // `rest` is a label without the table's own words: "name" for the `product_name` of a product.
  const texts = columns
    .filter(({ name, type }) => (type === "text" || type === "code") && !references.has(name))
    .map((column) => {
      const words = column.label.split(" ").filter((word) => !own.includes(singular(word)));
      return { ...column, rest: words.join(" ") };
    });
  const called = (...rests: string[]) =>
    rests.flatMap((rest) => texts.filter((text) => text.rest === rest)).slice(0, 1);
  const parts = [FIRST_NAME, LAST_NAME].flatMap((part) => texts.find(({ rest }) => part.test(rest)) ?? []);
  const isPerson = arePeople(
    label,
    columns.map((column) => column.label),
  );
  const hasLastName = parts.length === 1 && LAST_NAME.test(parts[0].rest);
  const prose = texts.filter(({ type }) => type === "text");
  const named = prose.filter(({ rest }) => (isPerson ? / name$/ : / (?:name|title)$/).test(rest));
  const isVaried = ({ name }: { name: string }) => varietyOf(name) >= LEAST_VARIETY;

  const choices = [
    parts.length === 2 ? parts : [],
    called("full name"),
    // Beside a surname, `name` is the first name.
    hasLastName ? [...called("name"), ...parts] : [],
    called("name", `${label[0]}name`, `${label[0]} name`, "display name"),
    called("company name").filter(isVaried),
    isPerson ? [] : called("title"),
    prose.filter(({ rest }) => rest === "").slice(0, 1),
    parts.filter(({ rest }) => rest.includes("name")),
    called(...OTHER_NAMES),
    EVENT.test(label) ? [] : named.filter((text) => !FOREIGN_NAME.test(text.rest) && isVaried(text)).slice(0, 1),
    // In a list of codes, the description is what a code stands for.
    columns.length === 2 ? called("description", "value", "text") : [],
    texts.filter(({ name, rest }) => OWN_CODES.includes(rest) && varietyOf(name) === 1).slice(0, 1),
  ].map((choice) => choice.map(({ name }) => name));
  const readable = columns.filter(({ type }) => type !== "blob").map(({ name }) => name);
  const last = [
    key.every((name) => readable.includes(name)) ? [...key] : [],
    named.slice(0, 1).map(({ name }) => name),
    [...key],
    readable.slice(0, 1),
  ];
  return [...choices, ...last].find((choice) => choice.length > 0) ?? columns.slice(0, 1).map(({ name }) => name);
}
