// Reads what the user has added. A line that the schema has outdated is passed over with a warning, and left as it is.
import { formatPlace, InputError } from "@espalier/io";
import { readTable } from "@espalier/io/node";
import { type Example, notationFrom, parseExample } from "@espalier/lf";
import type { Glossary, View } from "@espalier/schema";
import { Expander } from "@espalier/schema/requests";
import { compile, type Database, questionOf } from "@espalier/sql";

type Warn = (message: string) => void;

const CREATES = /^\s*create\s+(?:temp\s+|temporary\s+)?view\s+(?:if\s+not\s+exists\s+)?["`[]?([^\s"`\](]+)/gim;

/** The user's views come first, so that a fault in one has the same line in both files. */
export function mergeViews(own: string, generated: readonly View[]): string {
  const replaced = new Set([...own.matchAll(CREATES)].map(([, name]) => name.toLowerCase()));
  const kept = generated.filter(({ name }) => !replaced.has(name.toLowerCase()));
  const heading = "-- Made by espalier init.";
  return `${[replaced.size > 0 ? `${own.trimEnd()}\n;\n\n${heading}` : heading, ...kept.map(({ sql }) => sql)].join("\n")}\n`;
}

export async function addSynonyms(path: string, glossary: Glossary, database: Database, warn: Warn): Promise<void> {
  const expander = new Expander(database);
  for (const row of await readTable(path, { required: ["phrase", "means"] })) {
    const { phrase, means } = row.cells;
    if (glossary.addSynonym(phrase, means)) continue;
    if (await expander.holds(means)) glossary.addValue(phrase, means);
    else warn(`${formatPlace(row)}: "${means}" is no table, column or value, so "${phrase}" was left out.`);
  }
}

export async function readOwnExamples(path: string, database: Database, warn: Warn): Promise<Example[]> {
  const [notation, expander] = [notationFrom({ name: "lambda" }), new Expander(database)];
  const examples: Example[] = [];
  for (const { file, line, cells } of await readTable(path, { required: ["utterance", "form"] })) {
    const example = { ...cells, file, line };
    const form = await expander.withValuesAsNames(parseExample(example, notation).form);
    try {
      compile(questionOf(await expander.expand(form), notation, database.catalog), database.catalog);
      examples.push({ ...example, form: notation.print(form) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${formatPlace(example)}: this example was left out: ${error.problem}`);
    }
  }
  return examples;
}
