import { join } from "node:path";
import { ENGLISH, Encoder, encoderFromBytes, encoderToBytes } from "@espalier/encoder";
import { readEncoderModel } from "@espalier/encoder/node";
import { writeAtomically } from "@espalier/io/node";
import { mapValues, type Weights, zeros } from "@espalier/tensor";
import { trainOnThreads } from "@espalier/tensor/node";
import { readFamilies } from "./families.ts";
import { scoresOf } from "./scores.ts";
import { type FineTuning, PACE } from "./task.ts";

export interface EncoderRecipe extends Pick<FineTuning, "epochs" | "rate" | "anchor"> {
  /** The model to start from. */
  readonly from: string;
  readonly data: string;
  readonly out: string;
  readonly threads?: number;
}

/** One family in so many is kept for scoring. */
const HELD_OUT = 25;
const REPORT_EVERY = 50;

const paced = (weights: Weights, power: 1 | -1): Weights =>
  mapValues(weights, (values, name) => ({ ...values, data: values.data.map((x) => x * (PACE[name] ?? 1) ** power) }));

export async function trainEncoder({ from, data, out, threads, ...schedule }: EncoderRecipe): Promise<void> {
  const [start, all] = await Promise.all([readEncoderModel(from), readFamilies(data)]);
  const heldOut = all.filter((_, index) => index % HELD_OUT === 0);
  const families = all.filter((_, index) => index % HELD_OUT !== 0);
  const { architecture, tokeniser } = start;
  const salience = { "salience.weight": zeros(1, start.weights.tokens.cols), "salience.bias": zeros(1, 1) };
  const fineTuning: FineTuning = { ...schedule, start, families };
  let recentLoss = 0;
  const trained = await trainOnThreads(
    paced({ ...salience, ...start.weights }, -1),
    { module: join(import.meta.dirname, "task.js"), data: fineTuning },
    {
      threads,
      onProgress({ done, total, loss }) {
        recentLoss += loss / REPORT_EVERY;
        if (done % REPORT_EVERY !== 0) return;
        console.error(`step ${done} of ${total}, ${process.uptime().toFixed(0)} s: loss ${recentLoss.toFixed(3)}`);
        recentLoss = 0;
      },
    },
  );
  const bytes = encoderToBytes({ name: ENGLISH, architecture, tokeniser, weights: paced(trained, 1) });
  await writeAtomically(out, bytes);
  console.log(`${families.flatMap(({ meanings }) => meanings.flat()).length} wordings in ${families.length} families`);
  console.table({
    before: scoresOf(new Encoder(start), heldOut),
    after: scoresOf(new Encoder(encoderFromBytes(bytes)), heldOut),
  });
}
