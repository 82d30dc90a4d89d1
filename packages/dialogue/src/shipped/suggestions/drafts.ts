// Drafts suggested questions from a table's names. A draft is offered only if it parses as intended and has an answer.
import type { Column, Named, Table } from "@espalier/schema";
import { type Answer, pluralOf } from "@espalier/sql";
import { nameOf } from "../shorthand.ts";

export interface Draft {
  readonly question: string;
  /** The labels that the parsed query tree must contain for the question to count as understood. */
  readonly symbols: readonly string[];
  /** Whether the answer is worth showing. By default, any answer with a value is. */
  readonly isTelling?: (answer: Answer) => boolean;
}

/** The drafts of each kind, in the order in which the kinds are offered. */
export type Drafts = Record<
  "count" | "trend" | "ranking" | "grouping" | "superlative" | "aggregate" | "listing",
  Draft[]
>;

const MOST_GROUPS = 30;

/** Whether a label is one to three ordinary words, and so can go in a sentence, unlike "Q3 amt 2". */
const isPlain = ({ label }: Named) => /^\p{L}{3,}(?: \p{L}{2,}){0,2}$/u.test(label);
const hasChart = ({ chart }: Answer) => chart !== undefined;
const hasFewGroups = (answer: Answer) =>
  hasChart(answer) && answer.rows.length <= MOST_GROUPS && answer.rows.some((row) => Number(row.at(-1)) > 1);
/**
 * Whether the last column is a quantity, and not a flag or a year. "The highest published" would be a silly suggestion.
 */
const endsWithAmount = ({ rows: [row] }: Answer) => {
  const figure = Number(row.at(-1));
  return !Number.isInteger(figure) || (figure > 1 && (figure < 1800 || figure > 2100));
};

export function draftsAbout(table: Table, tables: readonly Table[]): Drafts {
  const one = isPlain(table) ? table.label : "row";
  const many = pluralOf(one);
  const counted = ["count", nameOf(table.name)];
  const symbolOf = ({ name }: Named) => nameOf(table.name, name);
  const keys = [...table.key, ...table.foreignKeys.flatMap(({ columns }) => columns)];
  const plain = table.columns.filter((column) => isPlain(column) && !keys.includes(column.name));
  const ofType = (type: Column["type"]) => plain.filter((column) => column.type === type);
  const amounts = ofType("number").toSorted((a, b) => Number(b.stored === "real") - Number(a.stored === "real"));
  const parents = tables.filter(
    (other) => other !== table && isPlain(other) && table.foreignKeys.some(({ parent }) => parent === other.name),
  );
  const hasDate = table.columns.some(({ type }) => type === "date");
  return {
    count: [{ question: `How many ${many} are there?`, symbols: counted }],
    trend: (hasDate ? ["month", "year"] : []).map((unit) => ({
      question: `What is the number of ${many} per ${unit}?`,
      symbols: [...counted, unit],
      isTelling: (answer) => answer.chart?.kind === "line" && answer.rows.some((row) => Number(row.at(-1)) > 2),
    })),
    ranking: parents.map((parent) => ({
      question: `Which 5 ${pluralOf(parent.label)} have the most ${many}?`,
      symbols: [...counted, nameOf(parent.name), "desc"],
      isTelling: hasFewGroups,
    })),
    grouping: ofType("text")
      .filter(({ name }) => !table.shownBy.includes(name))
      .map((column) => ({
        question: `How many ${many} are there for each ${column.label}?`,
        symbols: [...counted, symbolOf(column), "by"],
        isTelling: hasFewGroups,
      })),
    superlative: amounts.map((column) => ({
      question: `Which ${one} has the ${pluralOf(column.label) === column.label ? "most" : "highest"} ${column.label}?`,
      symbols: ["most", symbolOf(column)],
      isTelling: endsWithAmount,
    })),
    aggregate: [
      ...table.measures.filter(isPlain).map((measure) => ({
        question: `What is the total ${measure.label}?`,
        symbols: [symbolOf(measure)],
      })),
      ...amounts
        .filter(({ label, stored }) => stored !== "integer" && pluralOf(label) !== label)
        .map((column) => ({
          question: `What is the average ${column.label} of the ${many}?`,
          symbols: ["avg", symbolOf(column)],
        })),
    ],
    listing: [
      { question: `List the ${many}.`, symbols: [nameOf(table.name)] },
      ...plain.map((column) => ({
        question: `Show each ${one} with its ${column.label}.`,
        symbols: [symbolOf(column)],
      })),
    ],
  };
}
