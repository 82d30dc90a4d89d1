// Questions to start with. They are made from the schema's names, and offered only once they have been answered.
import type { Table } from "@espalier/schema";
import { pluralOf } from "@espalier/sql";
import { Conversation } from "./conversation.ts";
import type { Interpreter } from "./interpreter.ts";

const MOST = 6;
const TABLES = 4;
/** No more are tried after this long, since each one runs on the database. */
const BUDGET_MS = 2000;

/** Each with the names that its form must have. */
function questionsAbout(
  table: Table,
  tables: readonly Table[],
): ([question: string, ...names: string[]] | undefined)[] {
  const keys = [...table.key, ...table.foreignKeys.flatMap(({ columns }) => columns)];
  const numbers = table.columns.filter(({ name, type }) => type === "number" && !keys.includes(name));
  // A whole number may be a year or a flag, which nobody averages.
  const amount = numbers.find(({ stored }) => stored === "real");
  const figure = amount ?? numbers[0];
  const parent = tables.find(({ name }) => name !== table.name && name === table.foreignKeys[0]?.parent);
  const [one, many] = [table.label, pluralOf(table.label)];
  return [
    [`How many ${many} are there?`, "count", table.name],
    figure && [`Which ${one} has the highest ${figure.label}?`, "most", figure.name],
    parent && [`Number of ${many} per ${parent.label}`, "count", table.name, parent.name],
    amount && [`What is the average ${amount.label} of ${many}?`, "avg", amount.name],
  ];
}

export async function suggestQuestions(interpreter: Interpreter): Promise<string[]> {
  const { tables } = await interpreter.source.schema();
  const widest = tables.toSorted((a, b) => b.columns.length - a.columns.length).slice(0, TABLES);
  const asked = widest.map((table) => questionsAbout(table, tables));
  // Each table starts with another kind of question.
  const candidates = (asked[0] ?? []).flatMap((_, round) => asked.map((own, at) => own[(at + round) % own.length]));
  const questions: string[] = [];
  const deadline = performance.now() + BUDGET_MS;
  for (const [question, ...names] of candidates.filter((candidate) => candidate !== undefined)) {
    const { form, answer } = await new Conversation(interpreter).ask(question);
    if (answer?.length && names.every((name) => form?.includes(name))) questions.push(question);
    if (questions.length === MOST || performance.now() > deadline) break;
  }
  return questions;
}
