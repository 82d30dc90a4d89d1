// Each training thread loads this module.
import { Encoder, type EncoderModel, lengthsOf, poolWords, transform } from "@espalier/encoder";
import { mapValues, Random, type TrainingTask } from "@espalier/tensor";
import { DRAW, drawFrom, type Family } from "./families.ts";
import { driftLoss, sentenceLoss, wordLoss } from "./losses.ts";

export interface FineTuning {
  readonly start: EncoderModel;
  readonly families: readonly Family[];
  readonly epochs: number;
  readonly rate: number;
  /** The weight of staying near the model that it started from. */
  readonly anchor: number;
}

const FAMILIES_A_STEP = 8;
const DROPOUT = 0.1;
const WARM_UP = 0.06;

/** These learn so many times faster than the rest, by being stored that much smaller while they are trained. */
export const PACE: Readonly<Record<string, number>> = { tokens: 3, "salience.weight": 5, "salience.bias": 30 };

export default function taskOf({ start, families, epochs, rate, anchor }: FineTuning): TrainingTask {
  const teacher = new Encoder(start);
  // A family that is larger than one draw is drawn from more often.
  const epoch = families.flatMap((family) => {
    const draws = Math.max(1, Math.round(family.meanings.flat().length / (DRAW.meanings * DRAW.wordings)));
    return new Array<Family>(draws).fill(family);
  });
  const order = Array.from({ length: epochs }, (_, seed) => new Random(seed).shuffle([...epoch])).flat();
  const steps = Math.floor(order.length / FAMILIES_A_STEP);
  return {
    steps,
    adam: (step) => ({ rate: rate * Math.min((step + 1) / (WARM_UP * steps), 1 - step / steps), clip: 1 }),
    loss(g, p, step) {
      const drawn = order
        .slice(step.index * FAMILIES_A_STEP, (step.index + 1) * FAMILIES_A_STEP)
        .map((source, family) =>
          drawFrom(source, step.random).map((wording) => ({ ...wording, family, isExact: source.isExact })),
        );
      // Dealt out by size, so that no thread waits long for another.
      const sizeOf = (family: (typeof drawn)[number]) => family.flatMap(({ words }) => words).length;
      const sorted = drawn.toSorted((a, b) => sizeOf(a) - sizeOf(b));
      const share = step.share([
        ...sorted.slice(0, FAMILIES_A_STEP / 2),
        ...sorted.slice(FAMILIES_A_STEP / 2).reverse(),
      ]);
      const sentences = share.flat();
      if (sentences.length === 0) return undefined;

      const texts = sentences.map(({ words }) => words);
      const batch = texts.map((words) => teacher.tokeniser.words(words));
      const { tokens, ...stored } = p;
      const layers = mapValues(stored, (values, name) => (PACE[name] ? g.scale(values, PACE[name]) : values));
      const rows = batch.flatMap((sentence) => sentence.tokens);
      const embeddings = g.scale(g.gather(tokens, rows), PACE.tokens);
      const x = transform(g, layers, start.architecture, { embeddings, lengths: lengthsOf(batch) }, DROPOUT);
      const { vectors, salience = g.zeros(vectors.rows, 1) } = poolWords(g, layers, x, batch);
      const loss = g.sum(
        g.concat([
          sentenceLoss(g, vectors, sentences),
          wordLoss(g, vectors, salience, sentences),
          g.scale(driftLoss(g, vectors, teacher.encodeWords(texts)), anchor),
        ]),
      );
      return g.scale(loss, share.length / FAMILIES_A_STEP);
    },
  };
}
