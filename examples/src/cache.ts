// What `espalier serve` opens when it is given nothing. It is built on first use, and kept in the user's cache.
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { readText, writeAtomically } from "@espalier/io/node";
import { readEntities, readExamples } from "@espalier/lf/node";
import { train } from "@espalier/protoparser";
import { loadParser, onThreads, saveParser } from "@espalier/protoparser/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { treeFile } from "@espalier/treelets/node";
import { writeIndex } from "@espalier/treelets/sqlite";
import { formatConllu } from "@espalier/trees";
import envPaths from "env-paths";
import { sampleFile, writeSampleDatabase } from "./index.ts";

const cached = (name: string) => join(envPaths("espalier", { suffix: "" }).cache, "sample", name);

async function isUpToDate(path: string, sources: readonly string[]): Promise<boolean> {
  const [built, ...changed] = await Promise.all([path, ...sources].map((file) => stat(file).catch(() => undefined)));
  return built !== undefined && changed.every((source) => source !== undefined && source.mtimeMs <= built.mtimeMs);
}

/** The sample's parser and database. `onProgress` gets the share of the training that is done. */
export async function cachedDomain(onProgress?: (share: number) => void) {
  const files = { model: cached("solar.safetensors"), db: cached("solar.sqlite"), views: sampleFile("views.sql") };
  const [examples, entities] = [sampleFile("examples.tsv"), sampleFile("entities.tsv")];
  if (!(await isUpToDate(files.db, [sampleFile("database.sql")]))) await writeSampleDatabase(files.db);
  const isSound =
    (await isUpToDate(files.model, [examples, entities])) && (await loadParser(files.model).catch(() => {}));
  if (!isSound) {
    const parser = await train(await readExamples(examples), {
      entities: await readEntities(entities),
      optimiser: onThreads(),
      onProgress: ({ done, total }) => onProgress?.(done / total),
    });
    await saveParser(parser, files.model);
  }
  return files;
}

/** The path of an index of the sample's text. */
export async function cachedIndex(): Promise<string> {
  const [text, trees, index] = [sampleFile("almanac.txt"), cached("almanac.conllu"), cached("almanac.db")];
  if (await isUpToDate(index, [text])) return index;
  const sentences = (await loadSyntaxParser()).parse(await readText(text));
  await writeAtomically(trees, sentences.map(formatConllu).join(""));
  await writeIndex(index, [treeFile(trees)], { replace: true });
  return index;
}
