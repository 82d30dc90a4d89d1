import { Command } from "commander";
import { benchmarkEwt } from "./treelets/ewt.ts";
import { benchmarkFresh } from "./treelets/fresh.ts";
import { benchmarkLoading } from "./treelets/loading.ts";
import { benchmarkLookups } from "./treelets/lookups.ts";
import { indexNovels, queryNovels } from "./treelets/novels.ts";

const program = new Command("treelets").description("Time indexing, pattern search and treelet retrieval.");
const part = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .requiredOption("--data <dir>", "the data folder")
    .option("--out <dir>", "where indexes go", "out/treelets");
const COPIES = [
  "--copies <n,...>",
  "the sizes, as multiples of the novels",
  (list: string) => list.split(",").map(Number),
  [1] as number[],
] as const;

part("ewt", "check the requests' counts, and time them beside spaCy")
  .option("--python <path>", "a Python that has spaCy")
  .action(benchmarkEwt);
part("fresh", "time random three-node requests in fresh processes, beside spaCy")
  .requiredOption("--python <path>", "a Python that has spaCy")
  .option("--seed <n>", "what draws the requests", Number, 1)
  .action(benchmarkFresh);
part("loading", "time indexing beside Udapi's loading")
  .option("--python <path>", "the Python to run", "python3")
  .option("--udapi <dir>", "a folder that holds udapi, if that Python lacks it", ".")
  .action(benchmarkLoading);
part("index", "index the novels, less the last book")
  .option(...COPIES)
  .action(indexNovels);
part("query", "time queries on the indexes that `index` made")
  .option(...COPIES)
  .action(queryNovels);
part("lookups", "compare the inverted index, the path-to-root array and precomputed treelets").action(benchmarkLookups);

await program.parseAsync();
