import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { readEntities, readExamples } from "@espalier/lf/node";
import { train } from "@espalier/protoparser";
import { saveParser } from "@espalier/protoparser/node";
import { inject } from "vitest";
import { sampleFile } from "../index.ts";

/** Writes a copy of the sample's parser, which the first test file to need it trains with the default settings. */
export async function writeSampleParser(path: string): Promise<void> {
  const trained = join(inject("sharedFolder"), "solar.safetensors");
  if (!existsSync(trained)) {
    const entities = await readEntities(sampleFile("entities.tsv"));
    await saveParser(await train(await readExamples(sampleFile("examples.tsv")), { entities }), trained);
  }
  copyFileSync(trained, path);
}
