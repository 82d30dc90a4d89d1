import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import { concordance } from "@espalier/treelets";
import { formatGroups, formatHits, formatRows } from "@espalier/treelets/node";
import { Search } from "@espalier/treelets/search";
import { associationTable, comparisonTable, sketchTable } from "@espalier/treelets/study";
import type { Input } from "../api/operations.ts";
import { bankAt } from "./banks.ts";
import { association, comparison, sketch } from "./study.ts";

const ALL_ROWS = { offset: 0, limit: Infinity };

async function writeLines(file: string, lines: Iterable<string>): Promise<void> {
  await pipeline(function* () {
    for (const line of lines) yield `${line}\n`;
  }, createWriteStream(file)).catch((error) => Promise.reject(explainFileError(error, file)));
}

/**
 * Writes every hit or group to `file`. Throws if the search was cut short, since a partial export would look complete.
 */
export async function saveSearch(index: string, input: Input<"export">, file: string): Promise<void> {
  const { within, request, key: keys, format } = input;
  const search = new Search(bankAt(index, within), request);
  const lines =
    keys.length > 0
      ? [await formatGroups(keys, search.groups(keys))]
      : await formatHits(concordance(search, input), search.names, format);
  await writeLines(file, lines);
  if (search.counts.truncated)
    throw new InputError("this request takes too many steps to finish.", { remedy: "Make it narrower." });
}

export async function saveAssociation(index: string, input: Input<"association/export">, file: string): Promise<void> {
  await writeLines(file, [
    await formatRows(associationTable(association(index, { ...input, ...ALL_ROWS }), input.key)),
  ]);
}

export async function saveComparison(index: string, input: Input<"comparison/export">, file: string): Promise<void> {
  const keys = input.request === undefined ? undefined : input.key;
  await writeLines(file, [await formatRows(comparisonTable(comparison(index, { ...input, ...ALL_ROWS }), keys))]);
}

export async function saveSketch(index: string, input: Input<"sketch/export">, file: string): Promise<void> {
  await writeLines(file, [await formatRows(sketchTable(sketch(index, input)))]);
}
