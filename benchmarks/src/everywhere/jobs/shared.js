import { readFileSync } from "node:fs";

/** @param {string} file */
export const read = (file) => readFileSync(file, "utf8");

/** @param {string} file */
export const linesOf = (file) => read(file).trim().split("\n");

/**
 * @param {string} line Split at spaces.
 * @param {string[]} whole Further arguments, which may have spaces.
 */
export const command = (line, ...whole) => ({ args: () => [...line.split(" "), ...whole] });

/** @param {AsyncIterable<unknown>} results */
export async function drain(results) {
  for await (const _ of results);
}

export const readTrees = async (file = "trees.conllu") => (await import("@espalier/trees")).parseConllu(read(file));
