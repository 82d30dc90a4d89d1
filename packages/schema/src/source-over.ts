// Wraps a `Connection` as a `Source`, which infers the schema and caches it until the database changes.
import type { Description, DescriptionText } from "./description/description.ts";
import { outlinesOf } from "./inference/outline.ts";
import { sampleAll } from "./inference/samples.ts";
import { holdersOfSecrets, type Suspect, suspectsIn } from "./inference/secret-contents.ts";
import { Survey, withKeys } from "./inference/survey.ts";
import { readDefinitions } from "./inference/view-columns.ts";
import type { ColumnName, Schema, Table } from "./schema.ts";
import type { Connection, Source } from "./source.ts";

export interface SourceOptions {
  /** The description file's text, and the file name to show in error messages. */
  readonly description?: DescriptionText;
  /**
   * If true, values are read as they are stored and secret columns are not hidden automatically. Keys are still
   * guessed.
   */
  readonly asStored?: boolean;
}

/**
 * A database of up to this many tables is sampled again after every change. A larger one reuses its samples for
 * `REST_FACTOR` times as long as sampling took.
 */
const FEW_TABLES = 20;
const REST_FACTOR = 10;

interface Sampling {
  readonly declarations: string;
  readonly suspects: readonly Suspect[];
  readonly holders: readonly ColumnName[];
  readonly survey: Survey;
  readonly keptUntil: number;
}

export function sourceOver(connection: Connection, { description, asStored }: SourceOptions = {}): Source {
  let current: { version: string; survey: Promise<Survey> } | undefined;
  let sampling: Sampling | undefined;
  let schema: Schema | undefined;

  async function newSurvey(): Promise<Survey> {
    const stored = await connection.tables();
    const definitions = await readDefinitions(connection, stored);
    const declarations = JSON.stringify([stored, [...definitions]]);
    const options = { asStored, file: description?.file };
    const start = performance.now();
    const kept = sampling;
    if (kept?.declarations === declarations && start < kept.keptUntil) {
      // Old samples will do for types, but a new secret must be hidden at once.
      const isSame = JSON.stringify(await holdersOfSecrets(connection, kept.suspects)) === JSON.stringify(kept.holders);
      if (isSame) return new Survey(connection, kept.survey.sampled, false, options);
    }
    const described: Description = description
      ? (await import("./description/read.ts")).readDescription(description, stored)
      : new Map();
    const outline = (holders?: readonly ColumnName[]) =>
      outlinesOf(stored, described, definitions, !asStored, connection.engine, holders);
    const byName = outline();
    const samples = await sampleAll(connection, byName);
    const suspects = asStored ? [] : suspectsIn(byName, samples);
    const holders = await holdersOfSecrets(connection, suspects);
    const sampled = await withKeys(connection, holders.length > 0 ? outline(holders) : byName, samples);
    const survey = new Survey(connection, sampled, true, options);
    const isCostly = sampled.length > FEW_TABLES || sampled.some(({ sample }) => !sample);
    const end = performance.now();
    sampling = { declarations, suspects, holders, survey, keptUntil: isCostly ? end + REST_FACTOR * (end - start) : 0 };
    return survey;
  }

  return {
    engine: connection.engine,
    name: connection.name,
    rows: (...query) => connection.rows(...query),
    version: () => connection.version(),
    notes: () => connection.notes?.() ?? [],
    close: () => connection.close(),
    async schema(used = []) {
      const version = await connection.version();
      if (current?.version !== version) current = { version, survey: newSurvey() };
      const mine = current;
      const survey = await mine.survey.catch((error) => {
        if (current === mine) current = undefined;
        throw error;
      });
      for (const column of used) await survey.examine(column);
      const tables = survey.tables();
      if (!schema || !areSame(schema.tables, tables)) schema = { engine: connection.engine, tables };
      return schema;
    },
  };
}

/** Caches, for each new table, the old one that it equals. */
const equals = new WeakMap<Table, Table>();

function areSame(old: readonly Table[], tables: readonly Table[]): boolean {
  return (
    old.length === tables.length &&
    tables.every((table, at) => {
      if (table === old[at] || equals.get(table) === old[at]) return true;
      return JSON.stringify(table) === JSON.stringify(old[at]) && equals.set(table, old[at]);
    })
  );
}
