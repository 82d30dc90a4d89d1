/** Builds the English model that ships with @espalier/syntax. */
import { join } from "node:path";
import { readText, writeAtomically } from "@espalier/io/node";
import { readTreebank } from "@espalier/syntax/node";
import { type SyntaxTrainingOptions, trainSyntax } from "@espalier/syntax/train";
import { Random } from "@espalier/tensor";
import { type Sentence, splitDocuments } from "@espalier/trees";
import { Generator } from "./generator.ts";
import { Lexicon } from "./lexicon.ts";
import { readSegmented } from "./segmented.ts";
import { WordNet } from "./wordnet.ts";

interface Recipe extends SyntaxTrainingOptions {
  /** The folder of public data sets. */
  readonly data: string;
  readonly written: string;
  readonly out: string;
}

/** The genres of GUM whose texts allow commercial use. */
const OPEN_GUM = /^GUM_(academic|bio|court|interview|news|voyage)_/;
const DOCUMENTS = { forTrees: 24_000, coded: 300, chats: 80 };
/** The relations on which Atis agrees with EWT. Its other relations, and its tags, follow other conventions. */
const SHARED_RELATIONS = /^(root|nsubj|obj|iobj|cop|aux|expl)$/;

export async function trainSyntaxModel({ data, written, out, ...options }: Recipe): Promise<void> {
  const read = (path: string) => readTreebank([join(data, path)]);
  const web = await read("treebanks/ud-english-ewt/en_ewt-ud-train.conllu.gz");
  const gum = splitDocuments(await read("coreference/gum/train.conllu.gz"))
    .filter(({ id = "" }) => OPEN_GUM.test(id))
    .flatMap(({ sentences }) => sentences);
  const flights = (await read("treebanks/ud-english-atis/train.conllu.gz")).map(mainRelations);
  const treebank = [...web, ...gum];

  const random = new Random(1);
  const wordNet = new WordNet();
  const generator = new Generator(treebank, new Lexicon(treebank, wordNet, random), random);
  const cpuSeconds = () => Math.round(process.cpuUsage().user / 1e6);
  const model = await trainSyntax(treebank, {
    ...options,
    extras: [...generator.documents(DOCUMENTS.forTrees), ...flights],
    segmented: [
      ...readSegmented(await readText(written)),
      ...generator.documents(DOCUMENTS.coded, [["Coded"]]),
      ...generator.documents(DOCUMENTS.chats, [["Chat", "¶Chat", "¶Chat"]]),
    ],
    lemmatised: wordNet.inflections,
    onProgress: ({ done, total }) => done % 200 === 0 && console.error(`step ${done} of ${total}, ${cpuSeconds()} s`),
  });
  await writeAtomically(out, model);
  console.log(`Wrote ${out}: ${(model.length / 1e6).toFixed(1)} MB, in ${cpuSeconds()} CPU seconds.`);
}

function mainRelations(sentence: Sentence): Sentence {
  const words = sentence.words.map((word) => (SHARED_RELATIONS.test(word.deprel) ? word : { ...word, deprel: "_" }));
  return { ...sentence, comments: ["# newdoc"], words };
}
