// Finds the tables, columns and foreign keys that a query tree names.
//   (via flights.origin cities.name)  ->  from flights, by origin to airports, and on to cities
import { InputError } from "@espalier/io";
import { type Column, didYouMean, findNamed, type Schema, type Table } from "@espalier/schema";
import { hopsBetween, JoinTree, type Place, placeOf } from "./joins.ts";
import { KeyGraph, type Step } from "./keys.ts";
import type { Reference, Role } from "./query.ts";

const MOST_LISTED = 20;

function unknown(problem: string, name: string, known: readonly { name: string }[]): InputError {
  const names = known.map((item) => item.name);
  const list = `${names.slice(0, MOST_LISTED).join(", ")}${names.length > MOST_LISTED ? ", ..." : "."}`;
  return new InputError(problem, { remedy: didYouMean(name, names) ?? `Use one of ${list}` });
}

export function tableNamed({ tables }: Schema, name: string): Table {
  const table = findNamed(tables, name);
  if (!table) throw unknown(`there is no table "${name}".`, name, tables);
  return table;
}

export function columnNamed(table: Table, name: string): Column {
  const column = findNamed(table.columns, name);
  if (column) return column;
  if (table.hidden.some((hidden) => hidden.toLowerCase() === name.toLowerCase())) {
    throw new InputError(`"${table.name}.${name}" is hidden.`, {
      remedy: "If it holds no secret, show it in the description file.",
    });
  }
  throw unknown(`"${table.name}" has no column "${name}".`, name, [...table.columns, ...table.measures]);
}

function stepOf(role: Role, schema: Schema): Step {
  const keys = KeyGraph.of(schema);
  const table = tableNamed(schema, role.table);
  const column = columnNamed(table, role.column);
  let step: Step | undefined;
  if (role.equals) {
    const other = tableNamed(schema, role.equals.table);
    step = keys.joining(table, column, other, columnNamed(other, role.equals.column));
  } else {
    const holding = keys.stepsFrom(table).filter((key) => key.isForward && key.pairs.some(([own]) => own === column));
    // A column that is a key by itself may also be part of a composite one.
    step = holding.sort((a, b) => a.pairs.length - b.pairs.length)[0];
  }
  if (step) return role.isBack ? step.reverse : step;
  throw new InputError(`"${table.name}.${column.name}" is not a foreign key.`, {
    remedy: "Add the key to the description file.",
  });
}

/** The steps that the planner takes from one table to another. Throws an `InputError` unless one path is best. */
function wayBetween(schema: Schema, from: Table, to: Table): Step[] {
  const tree = JoinTree.from(KeyGraph.of(schema), from);
  return hopsBetween(tree.subject, tree.nodeOf(placeOf(to))).map(({ step }) => step);
}

export function placeNamed(schema: Schema, reference: Reference): Place {
  const table = tableNamed(schema, reference.table);
  const named = (reference.roles ?? []).map((role) => stepOf(role, schema));
  const steps = named.flatMap((step, index) => [step, ...wayBetween(schema, step.to, named[index + 1]?.from ?? table)]);
  return { anchor: named[0]?.from ?? table, steps, table };
}
