// Runs each written question of some databases, and reports those that fail or find nothing.
import { NOTATION, spelledOut } from "@espalier/dialogue";
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Table } from "@espalier/schema";
import { answerQuery } from "@espalier/sql";
import { sourceOf, TODAY } from "./sets.ts";
import { writtenSet } from "./written.ts";

export interface CheckOptions {
  readonly data: string;
  readonly cache: string;
  /** Print how the tables are understood, in place of checking questions. */
  readonly schema?: boolean;
}

function describe({ name, columns, shownBy, measures, foreignKeys }: Table): string {
  const notText = columns.filter(({ type }) => type !== "text").map((column) => `${column.name}:${column.type}`);
  const guessed = foreignKeys.filter(({ isGuessed }) => isGuessed).map((key) => `${key.columns}->${key.parent}`);
  const formulas = measures.map((measure) => `measure ${measure.name} = ${measure.formula}`);
  return `${name} (shown by ${shownBy.join(" ")}): ${[...notText, ...guessed, ...formulas].join(", ")}`;
}

export async function checkQuestions(names: readonly string[], { data, cache, schema: isSchemaOnly }: CheckOptions) {
  for (const name of names) {
    const set = writtenSet(data, name);
    const source = sourceOf(set, cache);
    const schema = await source.schema();
    if (isSchemaOnly) console.log(schema.tables.map(describe).join("\n"));
    const questions = isSchemaOnly
      ? []
      : set.dialogues.flatMap((turns) => turns.map((turn, at) => ({ ...turn, isFollowUp: at > 0 })));
    const empty: (number | undefined)[] = [];
    let last: Tree | undefined;
    for (const { line, form, isFollowUp } of questions) {
      const before = isFollowUp ? last : undefined;
      last = undefined;
      try {
        if (form === undefined) continue;
        last = spelledOut(NOTATION.read(form), schema, before);
        const { rows } = await answerQuery(last, source, { today: TODAY });
        if (rows.flat().every((cell) => cell === null || cell === 0)) empty.push(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        console.log(`${name}.tsv:${line}: ${error.problem} ${error.details.remedy}`);
        process.exitCode = 1;
      }
    }
    if (!isSchemaOnly)
      console.log(`${name}: ${questions.length} questions. Lines that find nothing: ${empty.join(" ")}`);
    await source.close();
  }
}
