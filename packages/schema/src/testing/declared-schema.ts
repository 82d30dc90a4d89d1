// Builds a schema from an engine's declarations alone, without reading any rows.
import { labelsOf } from "../naming/labels.ts";
import { chooseShownBy } from "../naming/shown-by.ts";
import type { Engine, Schema } from "../schema.ts";
import type { StoredTable } from "../source.ts";
import { DECLARED_TYPES } from "../types/judge.ts";

/** Builds a schema in which every column has its declared type, no value is converted, and nothing is hidden. */
export function declaredSchema(engine: Engine, stored: readonly StoredTable[]): Schema {
  const labels = labelsOf(stored);
  const tables = stored.map(({ isView: _, primaryKey, ...rest }, at) => {
    const columns = rest.columns.map(({ name, stored, isRequired }, index) => ({
      name,
      label: labels[at].columns[index],
      synonyms: [],
      type: DECLARED_TYPES[stored],
      stored,
      format: { kind: "plain" } as const,
      isRequired,
    }));
    const table = {
      ...rest,
      label: labels[at].table,
      synonyms: [],
      columns,
      hidden: [],
      measures: [],
      key: primaryKey,
    };
    return { ...table, shownBy: chooseShownBy({ ...table, varietyOf: () => 1 }) };
  });
  return { engine, tables };
}
