import { type Command, Option } from "commander";
import { parseEnglish } from "../english.ts";
import { documentFormatOption, jsonOption, probability, seedOption, threadsOption, wholeNumber } from "../options.ts";
import { print, printResult, warn, write } from "../output.ts";

const withModelFlags = (command: Command) =>
  command
    .option("--model <file>", "a ranker from `coref train` (default: the English one)")
    .option("--dcs <model>", "vectors from `dcs train` (default: the English ones)")
    .option("--no-dcs", "use no vectors")
    .option("--fast", "for bulk work: no encoder, and names are grouped by their words alone");

const minConfidenceOption = () =>
  new Option("--min-confidence <p>", "replace only pronouns this sure (default: 0.85)").argParser(probability);

const parseText = async (text: string) => ({ text, sentences: await parseEnglish(text) });

export function addCorefCommands(program: Command): void {
  const coref = program.command("coref").description("find what pronouns, names and noun phrases refer to");

  withModelFlags(coref.command("resolve"))
    .description("give each pronoun's antecedent, each entity's mentions, or the text with its pronouns replaced")
    .argument("[file...]", "files or folders of text, CoNLL-U, or JSON Lines of documents", ["-"])
    .addOption(documentFormatOption())
    .addOption(
      new Option(
        "--output <kind>",
        "a line a pronoun, a line an entity, CorefUD brackets, or the text with names for pronouns",
      )
        .choices(["links", "chains", "conllu", "replaced"])
        .default("links"),
    )
    .addOption(minConfidenceOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (files: string[], flags) => {
      const { resolveFiles } = await import("@espalier/pipeline/resolve");
      for await (const output of resolveFiles(files, { ...flags, onWarning: warn })) await write(output);
    });

  coref
    .command("train")
    .description("learn a ranker from annotated pronouns")
    .argument("<file...>", "CorefUD files, or .tsv files with GAP's columns")
    .requiredOption("--out <model>", "where the ranker goes")
    .option("--partial <file...>", "CorefUD files that mark only some kinds of entity, such as people", [])
    .option("--dcs <model>", "vectors from `dcs train` (default: the English ones)")
    .option("--no-dcs", "use no vectors")
    .option("--epochs <n>", "passes over the pronouns (default: 6)", wholeNumber(1))
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (files: string[], { out, partial, dcs, epochs, seed, threads, json }) => {
      const { trainRanker } = await import("@espalier/coref");
      const { loadResolver, onThreads, readSupervision, saveRanker } = await import("@espalier/coref/node");
      const { checkOutput } = await import("@espalier/io/node");
      const { withProgress } = await import("../progress.ts");
      await checkOutput(out, [...files, ...partial, ...(dcs ? [dcs] : [])]);
      const { ranker: shipped, vectors } = await loadResolver({ dcs, fast: true });
      const corpus = [
        ...(await readSupervision(files, parseText)),
        ...(await readSupervision(partial, parseText, { partial: true })),
      ];
      const options = { lexicon: shipped.lexicon, vectors, epochs, seed, descend: onThreads(threads) };
      const ranker = await withProgress("training", (onProgress) => trainRanker(corpus, { ...options, onProgress }));
      await saveRanker(ranker, out);
      const result = { documents: corpus.length, features: ranker.rows.list.length };
      await printResult(result, json, ({ documents }) => `Learned from ${documents} documents, and wrote ${out}.`);
    });

  withModelFlags(coref.command("eval"))
    .description("score the resolver on annotated pronouns")
    .argument("<file>", "a CorefUD file, or a .tsv file with GAP's columns")
    .addOption(minConfidenceOption())
    .addOption(jsonOption())
    .action(async (file: string, { model, dcs, fast, minConfidence, json }) => {
      const { describeScores, evaluateFile, loadResolver } = await import("@espalier/coref/node");
      const scores = await evaluateFile(await loadResolver({ model, dcs, fast }), file, parseText, minConfidence);
      await print(json ? JSON.stringify(scores) : describeScores(scores));
    });
}
