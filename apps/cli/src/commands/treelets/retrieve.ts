import type { FrequentOptions, RetrieveOptions, RuleOptions, SimilarOptions } from "@espalier/treelets";
import type { Sentence } from "@espalier/trees";
import { type Command, Option } from "commander";
import { jsonOption, wholeNumber } from "../../options.ts";
import { print, warn } from "../../output.ts";
import {
  answerQueries,
  budgetOption,
  formatOption,
  INDEX,
  type InputFlags,
  labelOption,
  modelOption,
  openTreebank,
  QUERIES,
  sidesOption,
  skipOption,
  TRUNCATED,
  warnOfEmptyLabel,
  withinOption,
} from "./inputs.ts";

type Flags<Options> = Options & InputFlags & { within?: string; json?: boolean };

const counts = (...numbers: (number | string)[]) => numbers.map((number) => String(number).padStart(11)).join(" ");

const treeletTable = (
  treelets: readonly { occurrences: number; trees: number; perMillion: number; text: string }[],
) => [
  `${counts("occurrences", "trees", "per million")}  treelet`,
  ...treelets.map(
    ({ occurrences, trees, perMillion, text }) => `${counts(occurrences, trees, perMillion.toFixed(1))}  ${text}`,
  ),
];

/** Prints a result as JSON, or else as the lines that `describe` gives. */
async function show(
  result: { truncated: boolean },
  json: boolean | undefined,
  describe: () => string[],
): Promise<void> {
  const { printable } = await import("@espalier/treelets");
  await print(json ? JSON.stringify(result) : printable(describe().join("\n")));
  if (result.truncated) warn(TRUNCATED);
}

export function addRetrievalCommands(group: Command): void {
  const queryCommand = (name: string, description: string) =>
    group
      .command(name)
      .description(description)
      .argument(...INDEX)
      .argument(...QUERIES)
      .addOption(formatOption())
      .addOption(modelOption())
      .addOption(withinOption())
      .addOption(labelOption())
      .addOption(sidesOption())
      .addOption(budgetOption())
      .addOption(jsonOption());

  queryCommand("retrieve", "list the pieces of each query tree that the index holds")
    .option("--all", "list every treelet, not just the maximal ones")
    .option("--max-size <n>", "the most nodes in a treelet", wholeNumber(1))
    .addOption(
      new Option("--tag <column>", "let a word match by its tag instead, for a penalty of 1").choices(["upos", "xpos"]),
    )
    .option("--gaps", "let a word hang from a further ancestor, for a penalty of 1")
    .option("--max-penalty <n>", "the most tags and gaps in a treelet (default: 2 with --tag, else 1)", wholeNumber(0))
    .action(async (index: string, path: string, flags: Flags<RetrieveOptions>) => {
      const [bank, { retrieve, textOf }] = await Promise.all([
        openTreebank(index, flags.within),
        import("@espalier/treelets"),
      ]);
      warnOfEmptyLabel(bank, flags);
      for await (const { query, result } of answerQueries(path, flags, (tree) => retrieve(bank, tree, flags))) {
        const treelets = result.treelets.map(({ shape: _, penalty, ...treelet }) => ({
          ...treelet,
          penalty: flags.tag || flags.gaps ? penalty : undefined,
        }));
        const shown = { ...result, treelets };
        await show(shown, flags.json, () => [textOf(query), ...treeletTable(treelets), ""]);
      }
    });

  queryCommand("similar", "list the indexed sentences most like each query, by the treelets they share")
    .option("--limit <n>", "how many to list", wholeNumber(1), 10)
    .action(async (index: string, path: string, flags: Flags<SimilarOptions>) => {
      const [bank, { findSimilar, textOf }, { formatPlace }] = await Promise.all([
        openTreebank(index, flags.within),
        import("@espalier/treelets"),
        import("@espalier/io"),
      ]);
      warnOfEmptyLabel(bank, flags);
      for await (const { query, result } of answerQueries(path, flags, (tree) => findSimilar(bank, tree, flags))) {
        const trees = result.trees.map(({ tree, score, pieces }) => ({
          tree: bank.numberInIndex(tree),
          ...bank.origin(tree),
          text: textOf(bank.tree(tree)),
          score,
          pieces: pieces.map(({ nodes, text }) => ({ nodes, text })),
        }));
        const shown = { ...result, trees };
        await show(shown, flags.json, () => [
          textOf(query),
          ...trees.flatMap((hit) => [
            `${counts(hit.score.toFixed(1))}  ${hit.text}  ${formatPlace(hit)}`,
            `${counts("")}  ${hit.pieces.map(({ text }) => text).join("  ")}`,
          ]),
          "",
        ]);
      }
    });

  queryCommand("rules", "extract translation rules for each query from a parallel treebank")
    .requiredOption("--target <index>", "the translations of the index's sentences: an index or a CoNLL-U file")
    .requiredOption("--alignments <file>", "a line of Pharaoh links for each pair, as `espalier align` writes them")
    .option("--max-size <n>", "the most source words in a rule", wholeNumber(1), 5)
    .option("--sample <n>", "read at most n occurrences of each treelet", wholeNumber(1))
    .action(async (index: string, path: string, flags: Flags<RuleOptions> & { target: string; alignments: string }) => {
      const [{ extractRules, textOf }, { alignTreebanks }] = await Promise.all([
        import("@espalier/treelets"),
        import("@espalier/treelets/node"),
      ]);
      const parallel = await alignTreebanks(
        await openTreebank(index, flags.within),
        await openTreebank(flags.target),
        flags.alignments,
      );
      for await (const { query, result } of answerQueries(path, flags, (tree) =>
        extractRules(parallel, tree as Sentence, flags),
      )) {
        await show(result, flags.json, () => [
          textOf(query),
          ...result.rules.map(
            ({ count, occurrences, source, target }) =>
              `${counts(`${count}/${occurrences}`)}  ${source}  =>  ${target}`,
          ),
          "",
        ]);
      }
    });

  group
    .command("frequent")
    .description("list the treelets that the most trees hold")
    .argument(...INDEX)
    .addOption(withinOption())
    .addOption(labelOption())
    .option("--limit <n>", "how many to list", wholeNumber(1), 50)
    .option("--min-size <n>", "the fewest nodes in a treelet", wholeNumber(1), 2)
    .option("--max-size <n>", "the most nodes in a treelet", wholeNumber(1))
    .addOption(skipOption())
    .addOption(budgetOption())
    .addOption(jsonOption())
    .action(async (index: string, flags: Flags<FrequentOptions>) => {
      const [bank, { frequentTreelets }] = await Promise.all([
        openTreebank(index, flags.within),
        import("@espalier/treelets"),
      ]);
      warnOfEmptyLabel(bank, flags);
      const { treelets, truncated } = frequentTreelets(bank, flags);
      const shown = { treelets: treelets.map(({ shape: _, ...treelet }) => treelet), truncated };
      await show(shown, flags.json, () => [...treeletTable(treelets)]);
    });
}
