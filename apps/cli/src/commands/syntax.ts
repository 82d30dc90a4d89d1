import { setFlagsFromString } from "node:v8";
import { type Command, Option } from "commander";
import { documentFormatOption, jsonOption, seedOption, threadsOption, wholeNumber } from "../options.ts";
import { print, printResult, warn } from "../output.ts";

const modelOption = () => new Option("--model <file>", "a model from `syntax train` (default: the English one)");

export function addSyntaxCommands(program: Command): void {
  const syntax = program.command("syntax").description("Universal Dependencies trees from plain text");

  syntax
    .command("parse")
    .description("print the trees of a text as CoNLL-U; given CoNLL-U, keep its words and sentences")
    .argument("[file...]", "files or folders of text, JSON Lines or CoNLL-U", ["-"])
    .addOption(modelOption())
    .addOption(documentFormatOption())
    .addOption(
      new Option("--line-breaks <meaning>", "what a single line break is: a space, or the end of a sentence")
        .choices(["space", "sentence"])
        .default("space"),
    )
    .option("--no-offsets", "leave TokenRange, SpacesAfter and SpacesBefore out of MISC")
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (files: string[], { json, ...options }) => {
      // Most of the work is in WebAssembly, so V8's deep inlining of the rest takes more CPU time than it saves.
      setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
      const { parseFiles } = await import("@espalier/syntax/node");
      const { formatConllu, sentenceText } = await import("@espalier/trees");
      for await (const { file, id, sentences } of parseFiles(files, { ...options, onWarning: warn })) {
        const printed = sentences.map((sentence) =>
          json
            ? JSON.stringify({ file, id, text: sentenceText(sentence), ...sentence })
            : formatConllu(sentence).slice(0, -1),
        );
        await print(printed.join("\n"));
      }
    });

  syntax
    .command("train")
    .description("learn tokens, sentences, lemmas, tags and trees from a treebank")
    .argument("<treebank...>", "CoNLL-U files")
    .requiredOption("--out <model>", "where the model goes")
    .option("--vectors <file>", "pretrained word vectors, as GloVe or word2vec text")
    .option("--epochs <n>", "passes over the treebank (default: 30)", wholeNumber(1))
    .option("--layers <n>", "LSTM layers (default: 3)", wholeNumber(1))
    .option("--width <n>", "of each LSTM (default: 80)", wholeNumber(1))
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (files: string[], { out, json, ...options }) => {
      const { checkOutput, writeAtomically } = await import("@espalier/io/node");
      const { readTreebank } = await import("@espalier/syntax/node");
      const { trainSyntax } = await import("@espalier/syntax/train");
      const { withProgress } = await import("../progress.ts");
      await checkOutput(out, options.vectors ? [...files, options.vectors] : files);
      const treebank = await readTreebank(files);
      const model = await withProgress("training", (onProgress) => trainSyntax(treebank, { ...options, onProgress }));
      await writeAtomically(out, model);
      const result = { sentences: treebank.length, bytes: model.length };
      await printResult(result, json, ({ sentences }) => `Learned from ${sentences} sentences, and wrote ${out}.`);
    });

  syntax
    .command("eval")
    .description("score a model on a treebank, with the CoNLL 2018 measures")
    .argument("<treebank>", "gold CoNLL-U")
    .addOption(modelOption())
    .option("--gold-tokens", "start from the gold words and sentences, not from the raw text")
    .addOption(
      new Option("--system <file>", "score these trees, from any parser, instead").conflicts(["model", "goldTokens"]),
    )
    .addOption(jsonOption())
    .action(async (file: string, { model, goldTokens, system, json }) => {
      const { evaluate, MEASURES, scoreTrees } = await import("@espalier/syntax");
      const { loadSyntaxParser, readTreebank } = await import("@espalier/syntax/node");
      const gold = await readTreebank([file]);
      const scores = system
        ? scoreTrees(gold, await readTreebank([system]))
        : evaluate(await loadSyntaxParser(model), gold, goldTokens ? "words" : "text");
      await printResult(scores, json, () =>
        MEASURES.map((name) => name.padEnd(10) + scores[name].toFixed(2).padStart(6)).join("\n"),
      );
    });
}
