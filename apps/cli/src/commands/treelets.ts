import type { WriteOptions } from "@espalier/treelets/sqlite";
import type { Command } from "commander";
import { jsonOption, wholeNumber } from "../options.ts";
import { printResult, warn } from "../output.ts";
import { formatOption, type InputFormat, plural, sourceFor } from "./treelets/inputs.ts";
import { addRetrievalCommands } from "./treelets/retrieve.ts";
import { addSearchCommand } from "./treelets/search.ts";

type IndexFlags = WriteOptions & { out: string; format?: InputFormat; json?: boolean };

export function addTreeletsCommands(program: Command): void {
  const group = program.command("treelets").description("index and search treebanks");

  group
    .command("index")
    .description("make an index, or add files to one")
    .argument("[files...]", "files and folders of trees or text, gzipped or not", ["-"])
    .requiredOption("--out <index>", "the index file")
    .addOption(formatOption())
    .option("--replace", "start afresh instead of adding")
    .option("--keep-copies", "index a file even if another has the very same trees")
    .option("--precompute <n>", "store the occurrences of the n commonest treelets", wholeNumber(0))
    .addOption(jsonOption())
    .action(async (paths: string[], { out, format, json, ...options }: IndexFlags) => {
      const [{ expandFolders }, { writeIndex }] = await Promise.all([
        import("@espalier/treelets/node"),
        import("@espalier/treelets/sqlite"),
      ]);
      const { files, ignored } = expandFolders(paths, format);
      if (ignored.length > 0)
        warn(`passed over ${plural(ignored.length, "file")} in other formats, such as ${ignored[0]}.`);
      const sources = await Promise.all(files.map((file) => sourceFor(file, format)));
      const write = (onProgress?: WriteOptions["onProgress"]) => writeIndex(out, sources, { ...options, onProgress });
      // Progress is counted in files, so one file has none to show.
      const { trees, nodes, empty, copies } = await (files.length > 1
        ? (await import("../progress.ts")).withProgress("indexing", write)
        : write());
      for (const file of empty) warn(`${file} has no trees.`);
      for (const { file, original } of copies)
        warn(`${file} has the same trees as ${original}, and is left out. --keep-copies counts both.`);
      await printResult({ trees, nodes }, json, () => `${out}: ${plural(trees, "tree")}, ${plural(nodes, "node")}`);
    });

  addSearchCommand(group);
  addRetrievalCommands(group);
}
