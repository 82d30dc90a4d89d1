// Turns a schema's tables, columns and measures into the parser's predicates.
import type { NumberRange, Predicate } from "@espalier/protoparser/pretrained";
import type { Named, Schema } from "@espalier/schema";
import { nameOf } from "./shorthand.ts";

export interface SchemaPredicate extends Predicate {
  readonly tableName: string;
  readonly columnName?: string;
}

const AGGREGATE = /\b(?:sum|count|avg|min|max|median)\s*\(/i;

const namesOf = ({ label, synonyms }: Named) => [label, ...synonyms];

/** The predicates of a schema, in order: each table is followed by its columns and measures. */
export function predicatesOf({ tables }: Schema, ranges?: ReadonlyMap<string, NumberRange>): SchemaPredicate[] {
  const places = new Map<string, number>();
  tables.reduce((at, { name, columns, measures }) => {
    places.set(name, at);
    return at + 1 + columns.length + measures.length;
  }, 0);
  return tables.flatMap((own): SchemaPredicate[] => {
    const common = { table: places.get(own.name) as number, tableName: own.name };
    const member = (named: Named) => ({
      ...common,
      symbol: nameOf(own.name, named.name),
      columnName: named.name,
      names: namesOf(named),
    });
    const columns = own.columns.map((column) => {
      const parent = own.foreignKeys.find((key) => key.columns.includes(column.name))?.parent;
      const range = ranges?.get(nameOf(own.name, column.name));
      const isFlag = range?.isWhole && range.least === 0 && range.most === 1;
      return {
        ...member(column),
        type: isFlag ? "boolean" : column.type,
        range: isFlag ? undefined : range,
        isKey: own.key.includes(column.name),
        isName: own.shownBy.includes(column.name),
        refers: parent === undefined ? undefined : places.get(parent),
      };
    });
    const measures = own.measures.map((measure) => ({
      ...member(measure),
      type: AGGREGATE.test(measure.formula) ? ("total" as const) : ("measure" as const),
    }));
    return [{ ...common, symbol: nameOf(own.name), type: "row", names: namesOf(own) }, ...columns, ...measures];
  });
}
