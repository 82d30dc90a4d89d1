// Builds the vectors that ship. Each step leaves a file, and is skipped if that file is there.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadResolver } from "@espalier/coref/node";
import { trainVectors } from "@espalier/dcs/node";
import { writeAtomically } from "@espalier/io/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { linkNovels, naturalText, parseGlosses, parseModernText, vectorCorpus } from "./corpus.ts";
import { fillPrompts } from "./prompts.ts";
import { withRareWords } from "./rare-words.ts";
import { countUsage } from "./usage.ts";

const SETTINGS = { dimension: 96, epochs: 2 };

export interface DcsRecipe {
  readonly data: string;
  readonly glove: string;
  /** The folder of the masked language model. */
  readonly masked: string;
  readonly out: string;
  readonly threads: number;
}

export async function trainDcs({ data, glove, masked, out, threads }: DcsRecipe): Promise<void> {
  const step = async (name: string, make: () => Promise<string | Uint8Array>) => {
    if (existsSync(join(out, name))) return;
    console.error(`making ${name}`);
    await writeAtomically(join(out, name), await make());
  };
  const vectors = async (matrices: boolean) => {
    const trained = await trainVectors(vectorCorpus(data, out), {
      ...SETTINGS,
      matrices,
      threads,
      startVectors: glove,
    });
    console.error(`${trained.paths} paths in ${trained.seconds.toFixed(0)} s`);
    return (await withRareWords(trained.vectors, glove)).toBytes();
  };
  // Without vectors, or the new ones would learn what the old ones believe.
  await step("links.json", async () => linkNovels(data, await loadResolver({ dcs: false, fast: true })));
  await step("glosses.conllu", async () => parseGlosses(await loadSyntaxParser()));
  await step("modern.conllu", async () => parseModernText(data, await loadSyntaxParser()));
  await step("fillers.json", async () => {
    const filled = [];
    for await (const prompt of fillPrompts(masked, await countUsage(naturalText(data, out)))) filled.push(prompt);
    return JSON.stringify(filled);
  });
  await step("vectors.safetensors", () => vectors(true));
  await step("vectors-without-matrices.safetensors", () => vectors(false));
  console.log(`Copy ${join(out, "vectors.safetensors")} to packages/dcs/models/english.safetensors.`);
}
