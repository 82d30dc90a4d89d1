import { resolve } from "node:path";
import type { Treebank } from "@espalier/treelets";
import type { StudyFormat } from "@espalier/treelets/node";
import type { Warning } from "@espalier/treelets/search";
import type { AssociationOptions, ComparisonOptions, SketchOptions, TreeletOptions } from "@espalier/treelets/study";
import { type Command, Option } from "commander";
import { jsonOption, wholeNumber } from "../../options.ts";
import { print, printable, warn } from "../../output.ts";
import {
  budgetOption,
  groupByOption,
  INDEX,
  type KeyFlags,
  keysOf,
  labelOption,
  openTreebank,
  plural,
  skipOption,
  subcorpusOf,
  timed,
  warnOfEmptyLabel,
  whetherOption,
  withinOption,
} from "./inputs.ts";

interface StudyFlags {
  within?: string;
  output: StudyFormat;
  json?: boolean;
}

export interface AssociationFlags extends AssociationOptions {
  associate?: string;
}

interface CompareFlags extends StudyFlags, KeyFlags, TreeletOptions, ComparisonOptions {
  against?: string;
  request?: string;
  all?: boolean;
}

const TREELET_FLAGS = ["label", "minSize", "maxSize", "complete", "unordered", "subtypes", "skip"];

const outputOption = () =>
  new Option("--output <view>", "tsv has every field, for a spreadsheet").choices(["table", "tsv"]).default("table");

const minCountOption = () =>
  new Option("--min-count <n>", "leave out what has fewer than n matches").argParser(wholeNumber(1));

function addRankingFlags(command: Command, scores: string[]): Command {
  return command
    .addOption(
      new Option("--rank-by <score>", "the score that orders the list (default: logLikelihood)").choices(scores),
    )
    .option("--reverse", "start from the other end, with what is rarer than expected")
    .addOption(minCountOption());
}

function warnOf(warnings: readonly Warning[]): void {
  for (const { message } of warnings) warn(message);
}

/** Adds the flags with which `search` scores the association between its groups and some clauses. */
export function addAssociationFlags(search: Command): void {
  const description = "score how strongly each group goes with some clauses, such as V -[iobj]-> I";
  search.addOption(new Option("--associate <clauses>", description).conflicts("count"));
  addRankingFlags(search, ["logLikelihood", "fisher", "pmi", "logDice"]).hook("preAction", () => {
    const { associate, rankBy, reverse, minCount } = search.opts<AssociationFlags>();
    if (associate === undefined && (rankBy || reverse || minCount))
      search.error("error: --rank-by, --reverse and --min-count need --associate");
  });
}

export async function printAssociation(
  bank: Treebank,
  request: string,
  clauses: string,
  flags: AssociationOptions & KeyFlags & { output: string; json?: boolean },
): Promise<void> {
  const [{ associate }, { formatAssociation }] = await Promise.all([
    import("@espalier/treelets/study"),
    import("@espalier/treelets/node"),
  ]);
  const keys = keysOf(flags);
  const result = associate(bank, request, keys, clauses, flags);
  warnOf(result.warnings);
  if (flags.json || flags.output === "json") for (const group of result.groups) await print(JSON.stringify(group));
  else await print(await formatAssociation(result, keys, flags.output === "tsv" ? "tsv" : "table"));
  const { observed, matches, total } = result;
  console.error(
    `The clauses hold for ${observed} of ${plural(matches, "match", "matches")}; ${plural(total, "group")}.`,
  );
}

export function addStudyCommands(group: Command): void {
  const compare = group
    .command("compare")
    .description("list the treelets, or a request's groups, that set a corpus apart from another")
    .argument(...INDEX)
    .argument("[reference]", "the index or file to compare it with (default: the rest of the first)")
    .addOption(withinOption())
    .option("--against <condition>", "the subcorpus to compare it with")
    .addOption(labelOption("upos"))
    .option("--min-size <n>", "the fewest words in a treelet (default: 2)", wholeNumber(1))
    .option("--max-size <n>", "the most words in a treelet (default: 3, or 100 if complete)", wholeNumber(1))
    .option("--complete", "take only a word with all that hangs from it")
    .option("--unordered", "ignore word order")
    .option("--no-subtypes", "take obl:tmod for obl")
    .addOption(skipOption())
    .addOption(new Option("--request <request>", "compare its matches instead of treelets").conflicts(TREELET_FLAGS))
    .addOption(groupByOption())
    .addOption(whetherOption());
  addRankingFlags(compare, ["logLikelihood", "logRatio"])
    .option("--limit <n>", "how many to list", wholeNumber(1), 50)
    .addOption(new Option("--all", "list them all").conflicts("limit"))
    .addOption(budgetOption())
    .addOption(outputOption())
    .addOption(jsonOption().conflicts("output"))
    .action(runComparison);

  group
    .command("sketch")
    .description("list a lemma's most typical partners in each relation")
    .argument(...INDEX)
    .argument("<lemma>")
    .addOption(withinOption())
    .option("--upos <tag>", "take the lemma only with this part of speech")
    .option("--limit <n>", "how many partners to list in each relation", wholeNumber(1), 5)
    .addOption(minCountOption())
    .addOption(skipOption("punct"))
    .addOption(outputOption())
    .addOption(jsonOption().conflicts("output"))
    .action(runSketch);
}

async function openCorpora(index: string, other: string | undefined, { within, against }: CompareFlags) {
  const bank = await openTreebank(index);
  // If both sides name the same index, open it once, so that sentences that are on both sides can be detected.
  const otherBank = other === undefined || resolve(other) === resolve(index) ? bank : await openTreebank(other);
  const target = within === undefined ? undefined : await subcorpusOf(bank, within, "--within");
  const reference = against === undefined ? undefined : await subcorpusOf(otherBank, against, "--against");
  if (other !== undefined) return [target ?? bank, reference ?? otherBank];
  return [target ?? reference?.rest(), reference ?? target?.rest()];
}

async function runComparison(index: string, other: string | undefined, flags: CompareFlags, command: Command) {
  const { request } = flags;
  const keys = keysOf(flags);
  if (request === undefined && keys.length > 0) command.error("error: --group-by and --whether need --request");
  const [[target, reference], { compareGroups, compareTreelets }, { formatComparison }] = await Promise.all([
    openCorpora(index, other, flags),
    import("@espalier/treelets/study"),
    import("@espalier/treelets/node"),
  ]);
  if (!target || !reference) command.error("error: give a second index, or a subcorpus with --within or --against");
  if (request === undefined)
    for (const bank of [target, reference]) warnOfEmptyLabel(bank, { label: flags.label ?? "upos" });
  const options = { ...flags, limit: flags.all ? Infinity : flags.limit };
  const result = timed(() =>
    request === undefined
      ? compareTreelets(target, reference, options)
      : compareGroups(target, reference, request, keys, options),
  );
  warnOf(result.warnings);
  if (flags.json) return print(JSON.stringify({ ...result, warnings: undefined }));
  await print(await formatComparison(result, request === undefined ? ["treelet"] : keys, flags.output));
  const { rows, total, words, referenceWords } = result;
  console.error(`${rows.length} of ${plural(total, "row")}; ${words} words against ${referenceWords}.`);
}

async function runSketch(index: string, lemma: string, flags: StudyFlags & SketchOptions) {
  const [bank, { sketchWord }, { formatSketch }] = await Promise.all([
    openTreebank(index, flags.within),
    import("@espalier/treelets/study"),
    import("@espalier/treelets/node"),
  ]);
  const sketch = timed(() => sketchWord(bank, lemma, flags));
  warnOf(sketch.warnings);
  if (flags.json) return print(JSON.stringify({ ...sketch, warnings: undefined }));
  await print(await formatSketch(sketch, flags.output));
  console.error(`${printable(lemma)}: ${plural(sketch.matches, "word")}, ${sketch.perMillion.toFixed(1)} per million.`);
}
