import type { Catalog } from "@espalier/schema";
import { Block } from "./block.ts";
import { kindsOf } from "./kinds.ts";
import type { Expression, Selection } from "./question.ts";

/** Wraps the SQL of a column so that an entity's key is shown as its name. Any other value is unchanged. */
export function showName(sql: string, column: Expression, within: Selection, catalog: Catalog, outer: Block): string {
  const { kinds, isThing } = kindsOf(column, within, catalog);
  const specific = [...new Set(kinds.flatMap((kind) => catalog.namesOf(kind) ?? []))];
  const general = column.kind === "total" ? undefined : catalog.find("name", 2);
  const lookUps = (specific.length > 0 ? specific : general ? [general] : []).map((names, at) => {
    const block = new Block(outer);
    const [thing, name] = block.joinBy(names, [0]);
    block.require(`${thing} = ${sql}`);
    // Only text keys are looked up here. A number may be a quantity, or the key of another kind of thing.
    if (at > 0 || (specific.length === 0 && !isThing)) block.require(`typeof(${sql}) = 'text'`);
    return `(${block.select(name)})`;
  });
  return lookUps.length > 0 ? `coalesce(${lookUps.join(", ")}, ${sql})` : sql;
}
