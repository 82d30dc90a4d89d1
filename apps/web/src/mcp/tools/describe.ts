import { InputError } from "@espalier/io";
import type { OpenPipeline } from "@espalier/pipeline/node";
import { findNamed, type Table } from "@espalier/schema";
import { z } from "zod";
import type { IndexDetails } from "../../api.ts";
import { omission, type Page } from "../bounds.ts";
import { defineTool } from "../tool.ts";

const unlessEmpty = <Item>(items: readonly Item[]) => (items.length > 0 ? items : undefined);

/** The details that an agent needs to write SQL on a table. Hidden columns are left out, even their names. */
function briefOf({ name, namespace, storedName, label, synonyms, columns, measures, key, foreignKeys }: Table) {
  return {
    ...{ name, namespace, storedName, label, synonyms: unlessEmpty(synonyms) },
    key: unlessEmpty(key),
    foreignKeys: unlessEmpty(foreignKeys),
    measures: unlessEmpty(measures.map(({ name, formula }) => ({ name, formula }))),
    columns: columns.map(({ name, type, synonyms }) => ({ name, type, synonyms: unlessEmpty(synonyms) })),
  };
}

function tablePage(tables: readonly Table[], name: string): Page {
  const table = findNamed(tables, name);
  if (!table) throw new InputError(`there is no table "${name}".`, { remedy: "Leave out `table` to list them." });
  const { columns, ...brief } = briefOf(table);
  return {
    items: columns.length,
    withItems: (count) => ({
      tables: [{ ...brief, columns: columns.slice(0, count) }],
      ...omission(count, columns.length, "columns", "The others can still be asked about."),
    }),
  };
}

export const describeTool = (
  opening: Promise<OpenPipeline> | undefined,
  describeIndex: () => Promise<IndexDetails | undefined>,
) =>
  defineTool({
    description:
      "Say what this server has: the database's tables, with their columns, keys and measures, some questions that " +
      "work, and the size of the treebank. Call it first.",
    input: z.strictObject({
      table: z.string().max(1000).optional().describe("Describe this table alone"),
      offset: z.int().min(0).default(0).describe("How many tables to pass over"),
    }),
    async run({ table, offset }) {
      const [pipeline, index] = [await opening, await describeIndex()];
      const tables = (await pipeline?.tables()) ?? [];
      if (table !== undefined) return tablePage(tables, table);
      const details = {
        source: pipeline?.name,
        questions: await pipeline?.suggestions(),
        notes: pipeline?.notes(),
        index,
      };
      const rest = tables.slice(offset);
      const remedy = (count: number) =>
        `Next is "${rest[count]?.name}": give that as \`table\`, or go on with \`offset\` ${offset + Math.max(count, 1)}.`;
      return {
        items: rest.length,
        withItems: (count) => ({
          ...details,
          tables: rest.slice(0, count).map(briefOf),
          ...omission(count, rest.length, "tables", remedy(count)),
        }),
      };
    },
  });
