import { join } from "node:path";
import { englishEncoder } from "@espalier/encoder";
import { readText, writeAtomically } from "@espalier/io/node";
import { calibrate } from "@espalier/protoparser";
import { readEncoder } from "@espalier/protoparser/node";
import { mean } from "simple-statistics";
import { readDomains } from "./domains.ts";
import { fit } from "./fit.ts";
import { type Trial, trialsOf } from "./trials.ts";

export interface ConfidenceRecipe {
  /** A stock encoder, to fit the model that serves all such. Without it, the one for the shipped encoder is fitted. */
  readonly encoder?: string;
  /** Folders of domains. */
  readonly data: readonly string[];
  readonly cache: string;
  readonly out: string;
}

const FOLDS = 4;

export async function trainConfidence({ encoder: folder, data, cache, out }: ConfidenceRecipe): Promise<void> {
  const encoder = await (folder === undefined ? englishEncoder() : readEncoder(folder));
  const domains = (await Promise.all(data.map(readDomains))).flat();
  const byDomain: Trial[][] = [];
  for (const domain of domains) {
    byDomain.push(await trialsOf(domain, domains, encoder, join(cache, encoder.checksum)));
    console.error(`${domain.name}: ${byDomain.at(-1)?.length} trials`);
  }
  const calibrations = JSON.parse(await readText(out));
  calibrations[encoder.weighsWords ? "trained" : "stock"] = await fit(byDomain.flat());
  await writeAtomically(out, `${JSON.stringify(calibrations)}\n`);
  console.table(await crossValidated(byDomain));
}

/** How often each band of confidence is right, on domains that its model was not fitted on. */
async function crossValidated(byDomain: readonly Trial[][]) {
  const outcomes: { confidence: number; isRight: boolean }[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const calibration = await fit(byDomain.filter((_, at) => at % FOLDS !== fold).flat());
    for (const { signals, isRight } of byDomain.filter((_, at) => at % FOLDS === fold).flat()) {
      outcomes.push({ confidence: calibrate(calibration, signals), isRight });
    }
  }
  return [0, 0.2, 0.4, 0.6, 0.8].map((from) => {
    const band = outcomes.filter(({ confidence }) => confidence >= from && confidence < from + 0.2);
    return { from, trials: band.length, right: mean(band.map(({ isRight }) => Number(isRight))).toFixed(2) };
  });
}
