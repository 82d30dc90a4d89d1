// Words a second on one thread, beside peers.
import { join } from "node:path";
import type { Resolver } from "@espalier/coref";
import { englishEncoder } from "@espalier/encoder";
import type { SyntaxParser } from "@espalier/syntax";
import type { Document, Sentence } from "@espalier/trees";
import { readConlluBatches } from "@espalier/trees/node";
import { runPeer } from "../program.ts";
import { medianMs, printTable } from "../report.ts";
import { compromiseAnswers, rawText } from "./raw-text.ts";

export interface SpeedSetting {
  readonly data: string;
  readonly python?: string;
  readonly parser: SyntaxParser;
  readonly dev: readonly Document[];
  readonly resolvers: Readonly<Record<string, Resolver>>;
}

/** The peers are slow, so they read every so-manieth document. */
const PEERS_READ_EVERY = 5;

export async function printSpeed({ data, python, parser, dev, resolvers }: SpeedSetting): Promise<void> {
  const rows: (string | number)[][] = [];
  const record = (name: string, documents: readonly Document[], ms: number) => {
    const words = documents.flatMap(({ sentences }) => sentences).reduce((sum, { words }) => sum + words.length, 0);
    rows.push([name, words, Math.round((1000 * words) / ms), Math.round(process.memoryUsage.rss() / 1e6)]);
  };
  const time = async (name: string, documents: readonly Document[], work: (document: Document) => unknown) =>
    record(name, documents, await medianMs(1, () => documents.forEach(work)));

  const sample = dev.filter((_, at) => at % PEERS_READ_EVERY === 0);
  for (const [name, resolver] of Object.entries(resolvers)) {
    const fromText = (document: Document) => resolver.chains({ sentences: parser.parse(rawText(document).text) });
    sample.forEach(fromText);
    await time(`GUM dev, raw text, ${name}`, dev, fromText);
  }
  await time("GUM dev, raw text, compromise", sample, compromiseAnswers);
  if (python) {
    const { tokeniser } = await englishEncoder();
    const tokens = JSON.stringify(sample.map((document) => tokeniser.text(rawText(document).text).length));
    const { ms } = runPeer<{ ms: number }>(python, "coref_encoder.py", [], tokens).result;
    record("GUM dev, an encoder of fastcoref's size in PyTorch", sample, ms);
  }

  const novels: Sentence[] = [];
  for await (const batch of readConlluBatches(join(data, "treebanks/novels/part2.conllu.gz"))) {
    if (novels.push(...batch) > 6000) break;
  }
  for (const [name, resolver] of Object.entries(resolvers)) {
    for (const length of [600, 6000]) {
      const document = { sentences: novels.slice(0, length) };
      await time(`Novels as one document, given trees, ${name}`, [document], () => resolver.chains(document));
    }
  }
  printTable(["input", "words", "words/s", "MB in use after"], rows);
}
