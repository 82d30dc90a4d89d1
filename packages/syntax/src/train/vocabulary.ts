import type { WordVectors } from "@espalier/tensor";
import type { Word } from "@espalier/trees";
import { spellingFeatures, VECTOR_STEP, type VocabularyData } from "../network/vocabulary.ts";
import { Tally } from "../tally.ts";

/** The root mean square that pretrained values are scaled to, whatever their source. */
const VECTOR_SCALE = 0.5;

export function buildVocabulary(words: readonly Word[], pretrained?: WordVectors): VocabularyData {
  // A word gets an embedding if it occurs twice, and an affix or shape if three distinct words have it.
  const forms = words.map(({ form }) => form);
  const ownFeatures = Tally.of(forms.map((form) => spellingFeatures(form)[0]));
  const sharedFeatures = Tally.of([...new Set(forms)].flatMap((form) => spellingFeatures(form).slice(1)));
  const features = [
    ...new Set([...ownFeatures.ranked(2), ...sharedFeatures.ranked(3), ...ownFeatures.ranked().slice(0, 1)]),
  ];

  const { dimension = 0, vectors = new Map<string, Float32Array>() } = pretrained ?? {};
  const values = new Float32Array(vectors.size * dimension);
  [...vectors.values()].forEach((vector, row) => {
    values.set(vector, row * dimension);
  });
  const scale = VECTOR_SCALE / Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
  const steps = values.map((value) => Math.max(-127, Math.min(127, Math.round((value * scale) / VECTOR_STEP))));
  return { features, words: [...vectors.keys()], dimension, vectors: new Int8Array(steps) };
}
