import { Command } from "commander";
import { benchmarkNovels } from "./study/novels.ts";
import { benchmarkStark } from "./study/stark.ts";

const program = new Command("study").description("Time association, comparison and word sketches.");
const part = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .requiredOption("--data <dir>", "the data folder")
    .option("--out <dir>", "where indexes go", "out/study")
    .option("--runs <n>", "the fresh processes of which each time is the least", Number, 3);

part("stark", "check a comparison of two GUM genres against STARK's, and time both")
  .requiredOption("--stark <dir>", "a checkout of STARK")
  .option("--python <path>", "a Python that has what STARK requires", "python3")
  .action(benchmarkStark);
part("novels", "time sketches and association tables on five million words").action(benchmarkNovels);

await program.parseAsync();
