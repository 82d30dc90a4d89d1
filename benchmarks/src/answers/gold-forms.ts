import { isDeepStrictEqual } from "node:util";
import type { Example } from "@espalier/lf";
import { answer, type Database } from "@espalier/sql";
import { type Facts, interpreterOf } from "../../../packages/sql/src/testing/interpreter.ts";

/** An answer as a set of cells, with sums compared to twelve digits, since their order of addition differs. */
export function cellsOf(rows: readonly unknown[]): Set<unknown> {
  const cells = rows.flat().filter((cell) => cell !== null);
  return new Set(cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(12)) : cell)));
}

/** Runs each form as SQL and through the tests' interpreter. */
export async function runGoldForms(examples: readonly Example[], database: Database, facts: Facts) {
  const interpret = interpreterOf(facts);
  const tally = { forms: examples.length, ran: 0, nonEmpty: 0, agreed: 0, sqlMs: 0, interpreterMs: 0 };
  for (const { utterance, form } of examples) {
    const start = performance.now();
    const result = await answer(form, database, { names: false }).catch((error: Error) => {
      console.error(`did not run: ${utterance}: ${error.message.split("\n")[0]}`);
    });
    if (!result) continue;
    const middle = performance.now();
    const [found, expected] = [cellsOf(result.rows), cellsOf(interpret(form))];
    tally.sqlMs += middle - start;
    tally.interpreterMs += performance.now() - middle;
    tally.ran++;
    tally.nonEmpty += Math.sign(found.size);
    if (isDeepStrictEqual(found, expected)) tally.agreed++;
    else console.error(`disagreed: ${utterance}: ${form}`);
  }
  return tally;
}
