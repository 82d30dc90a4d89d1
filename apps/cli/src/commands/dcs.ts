import type { ScoredWord } from "@espalier/dcs";
import type { DocumentFormat } from "@espalier/pipeline/documents";
import { type Command, Option } from "commander";
import { parseEnglish } from "../english.ts";
import { documentFormatOption, jsonOption, seedOption, threadsOption, wholeNumber } from "../options.ts";
import { printResult, warn, write } from "../output.ts";

const modelOption = () => new Option("--model <file>", "vectors from `dcs train` (default: the English ones)");

const linksOption = (fallback: string) =>
  new Option("--links <source>", "of coreference: Entity= brackets, the resolver's confident links, or none")
    .choices(["gold", "resolver", "none"])
    .default(fallback);

const withSearchFlags = (command: Command) =>
  command
    .addOption(modelOption())
    .option("--limit <n>", "how many words", wholeNumber(1), 10)
    .option("--min-count <n>", "leave out words that started fewer training paths", wholeNumber(0), 100)
    .addOption(jsonOption());

interface CorpusFlags {
  readonly format?: DocumentFormat;
  readonly links: "gold" | "resolver" | "none";
  readonly threads?: number;
}

/** A long document, such as a treebank without `# newdoc`, is cut after this many words, to bound memory use. */
const PIECE_WORDS = 100_000;

async function* readCorpus(files: readonly string[], { format, links, threads }: CorpusFlags) {
  const { formatOf, readDocuments, readSentences } = await import("@espalier/pipeline/documents");
  const link = await (await import("@espalier/coref/node")).linker(links);
  for (const file of files) {
    // Stream sentences unless coreference links need whole documents. Always stream a text file, which may be huge.
    if (links === "none" || formatOf(file, format) === "text") {
      for await (const sentences of readSentences(file, { format, threads, onWarning: warn }))
        yield link({ sentences }, file);
    } else
      for await (const document of readDocuments(file, { format, cutAfterWords: PIECE_WORDS, onWarning: warn }))
        yield link(document, file);
  }
}

/** Loads the vectors, and makes a `PhraseReader` for them. */
async function open(model: string | undefined) {
  const [{ PhraseReader }, { loadVectors }] = await Promise.all([
    import("@espalier/dcs"),
    import("@espalier/dcs/node"),
  ]);
  const vectors = await loadVectors(model);
  return [vectors, new PhraseReader(vectors, parseEnglish, warn)] as const;
}

async function printWords(words: readonly ScoredWord[], json: boolean | undefined): Promise<void> {
  for (const each of words) await printResult(each, json, ({ word, score }) => `${score.toFixed(3)}\t${word}`);
}

export function addDcsCommands(program: Command): void {
  const dcs = program.command("dcs").description("vectors that know which words fit which slots");

  dcs
    .command("train")
    .description("learn vectors and matrices from a corpus")
    .argument("<corpus...>", "text, CoNLL-U, or JSON Lines of documents")
    .requiredOption("--out <model>", "where the vectors go")
    .addOption(new Option("--recipe <name>", "the settings to start from").choices(["default", "paper"]))
    .option("--dim <n>", "the length of a vector (default: 64; paper: 200)", wholeNumber(2))
    .option("--epochs <n>", "passes over the corpus (default: 3; paper: 6)", wholeNumber(1))
    .option("--noise <n>", "noise samples for each path (default: 4)", wholeNumber(1))
    .option("--min-count <n>", "words that start fewer paths an epoch become unknown (default: 20)", wholeNumber(0))
    .option("--no-matrices", "make every field the identity")
    .option("--vectors <file>", "word vectors to start from, as GloVe or word2vec text")
    .option("--checkpoint <file>", "save progress here, and go on from it if it exists")
    .addOption(linksOption("gold"))
    .addOption(documentFormatOption())
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(async (files: string[], flags) => {
      const { out, recipe, dim, epochs, noise, minCount, matrices, vectors, checkpoint, seed, threads, json } = flags;
      const { saveVectors, trainVectors } = await import("@espalier/dcs/node");
      const { checkOutput } = await import("@espalier/io/node");
      const { withProgress } = await import("../progress.ts");
      await checkOutput(out, [...files, ...[vectors, checkpoint].filter(Boolean)]);
      const settings = { dimension: dim, epochs, noise, minWordCount: minCount, matrices, seed };
      const options = { ...settings, recipe, startVectors: vectors, checkpoint, threads };
      const {
        vectors: trained,
        paths,
        seconds,
      } = await withProgress("training", (onProgress) =>
        trainVectors(readCorpus(files, flags), { ...options, onProgress }),
      );
      await saveVectors(trained, out);
      const words = trained.vocabulary.words.length;
      const summary = `Trained ${words} words on ${paths} paths in ${seconds.toFixed(1)} s, and wrote ${out}.`;
      await printResult({ paths, seconds, words }, json, () => summary);
    });

  dcs
    .command("eval")
    .description("score vectors on held-out documents, and against people's ratings")
    .argument("[corpus...]", "documents that the vectors were not trained on")
    .addOption(modelOption())
    .option("--plausibility <file...>", "rows of head, dependent, rating; the name gives the relation (SP-10K)", [])
    .option("--similarity <file...>", "rows of rating, phrase, phrase (Mitchell and Lapata)", [])
    .addOption(linksOption("resolver"))
    .addOption(documentFormatOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (files: string[], flags, command: Command) => {
      const { model, plausibility, similarity, seed, json } = flags;
      if (files.length + plausibility.length + similarity.length === 0)
        command.error("error: give a corpus or ratings");
      const { describeResult, evaluateVectors, loadVectors } = await import("@espalier/dcs/node");
      const documents = files.length > 0 ? readCorpus(files, flags) : undefined;
      const results = await evaluateVectors(await loadVectors(model), { documents, plausibility, similarity, seed });
      for (const result of results) await printResult(result, json, describeResult);
    });

  withSearchFlags(dcs.command("neighbours"))
    .description("list the words nearest in meaning to a word or a phrase")
    .argument("<phrase>", 'such as "house", "watch/VERB" or "a small boat"')
    .action(async (text: string, { model, json, ...options }) => {
      const [{ neighbours }, [vectors, reader]] = await Promise.all([import("@espalier/dcs"), open(model)]);
      await printWords(neighbours(vectors, await reader.phrase(text), options), json);
    });

  withSearchFlags(dcs.command("fill"))
    .description("list the nouns that best fit a blank")
    .argument("<sentence>", 'with one blank, such as "She drank _."')
    .action(async (text: string, { model, json, ...options }) => {
      const [{ fillers }, [vectors, reader]] = await Promise.all([import("@espalier/dcs"), open(model)]);
      await printWords(fillers(vectors, await reader.slot(text), options), json);
    });

  dcs
    .command("score")
    .description("say how well each filler fits a blank")
    .argument("<sentence>", 'with one blank, such as "The police arrested _."')
    .argument("<filler...>", 'a word, a phrase, or a sentence with the filler in brackets: "[John] killed Bob."')
    .addOption(modelOption())
    .addOption(jsonOption())
    .action(async (text: string, fillers: string[], { model, json }) => {
      const [{ fit }, [vectors, reader]] = await Promise.all([import("@espalier/dcs"), open(model)]);
      const slot = await reader.slot(text);
      for (const filler of fillers) {
        const score = fit(vectors, slot, await reader.filler(filler));
        await printResult({ filler, score }, json, () => `${score.toFixed(3)}\t${filler}`);
      }
    });

  dcs
    .command("export")
    .description("print word vectors in the word2vec text format")
    .addOption(modelOption())
    .addOption(new Option("--table <name>", "which vector of each word").choices(["query", "answer"]).default("query"))
    .action(async ({ model, table }) => {
      const [{ word2vecText }, [vectors]] = await Promise.all([import("@espalier/dcs"), open(model)]);
      await write(word2vecText(vectors, table));
    });
}
