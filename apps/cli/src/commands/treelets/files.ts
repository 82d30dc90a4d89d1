import type { IndexTotals, RemoveOptions, WriteOptions, WriteResult } from "@espalier/treelets/sqlite";
import type { Command } from "commander";
import { jsonOption, threadsOption, wholeNumber } from "../../options.ts";
import { print, printResult, warn } from "../../output.ts";
import { formatOption, type InputFlags, modelOption, plural, sourceFor } from "./inputs.ts";

type IndexFlags = WriteOptions & InputFlags & { out: string; json?: boolean };

const printTotals = (index: string, { trees, nodes }: IndexTotals, json?: boolean) =>
  printResult({ trees, nodes }, json, () => `${index}: ${plural(trees, "tree")}, ${plural(nodes, "node")}`);

/** Summarises files that no longer exist: their number of trees, the first file's name and a count of the others. */
function describeFiles(files: WriteResult["missing"]): string {
  const trees = files.reduce((sum, { trees }) => sum + trees, 0);
  const others =
    files.length > 1
      ? ` and ${plural(files.length - 1, "other file")}, which no longer exist`
      : ", which no longer exists";
  return `${plural(trees, "tree")} of ${files[0].file}${others}`;
}

function report(index: string, { empty, copies, overlaps, replaced, missing }: WriteResult): void {
  for (const file of empty) warn(`${file} has no trees.`);
  for (const { file, original } of copies)
    warn(`${file} has the same trees as ${original}, and is left out. --keep-copies counts both.`);
  for (const { file, other, trees } of overlaps)
    warn(`${file} has ${plural(trees, "tree")} in common with ${other}, and both are counted.`);
  if (replaced.length > 0) console.error(`New versions replace ${describeFiles(replaced)}.`);
  if (missing.length > 0)
    warn(`the index keeps ${describeFiles(missing)}. \`espalier treelets remove ${index} --missing\` drops them.`);
}

export function addFileCommands(group: Command): void {
  group
    .command("index")
    .description("make an index, or add files to one")
    .argument("[files...]", "files and folders of trees or text, gzipped or not", ["-"])
    .requiredOption("--out <index>", "the index file")
    .addOption(formatOption())
    .addOption(modelOption())
    .addOption(threadsOption())
    .option("--replace", "start afresh instead of adding")
    .option("--keep-copies", "count trees even if other files have them too")
    .option("--precompute <n>", "store the occurrences of the n commonest treelets", wholeNumber(0))
    .addOption(jsonOption())
    .action(async (paths: string[], { out, json, ...flags }: IndexFlags) => {
      const [{ expandFolders }, { writeIndex }] = await Promise.all([
        import("@espalier/treelets/node"),
        import("@espalier/treelets/sqlite"),
      ]);
      const { files, ignored } = expandFolders(paths, flags.format);
      if (ignored.length > 0)
        warn(`passed over ${plural(ignored.length, "file")} in other formats, such as ${ignored[0]}.`);
      const sources = await Promise.all(files.map((file) => sourceFor(file, flags)));
      const write = (onProgress?: WriteOptions["onProgress"]) => writeIndex(out, sources, { ...flags, onProgress });
      // Progress is counted in files, so one file has none to show.
      const result = await (files.length > 1
        ? (await import("../../progress.ts")).withProgress("indexing", write)
        : write());
      report(out, result);
      await printTotals(out, result, json);
    });

  group
    .command("files")
    .description("list the files of an index, and whether each has changed or gone since")
    .argument("<index>")
    .addOption(jsonOption())
    .action(async (index: string, { json }: { json?: boolean }) => {
      const [{ openIndex }, { formatRows }] = await Promise.all([
        import("@espalier/treelets/sqlite"),
        import("@espalier/treelets/node"),
      ]);
      const files = openIndex(index).listFiles();
      if (json) for (const file of files) await print(JSON.stringify(file));
      else {
        const columns = ["trees", "nodes", "state", "file"] as const;
        await print(await formatRows([columns, ...files.map((file) => columns.map((column) => file[column]))]));
      }
    });

  group
    .command("remove")
    .description("take the trees of some files out of an index")
    .argument("<index>")
    .argument("[files...]", "files or folders, which need not exist any more")
    .option("--missing", "remove every file that no longer exists")
    .addOption(jsonOption())
    .action(async (index: string, names: string[], flags: RemoveOptions & { json?: boolean }, command: Command) => {
      if (names.length === 0 && !flags.missing) command.error("error: name some files, or give --missing");
      const { removeFiles } = await import("@espalier/treelets/sqlite");
      const result = await removeFiles(index, names, flags);
      console.error(`Removed ${plural(result.removed.length, "file")}.`);
      await printTotals(index, result, flags.json);
    });
}
