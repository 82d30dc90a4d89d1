import { Random, SimdBackend } from "@espalier/tensor";
import { expect, it } from "vitest";
import { systemOf } from "../model.ts";
import { RECIPES, withOverrides } from "../settings.ts";
import { readLessons, SMALL, TOWNS } from "../testing/towns.ts";
import { lossOf } from "./loss.ts";
import { linearScorer } from "./scores.ts";
import { initialWeights } from "./weights.ts";

it.each(["default", "paper"])("gives a batch the loss of its examples one by one, in the %s recipe", (recipe) => {
  const settings = withOverrides(RECIPES[recipe], { ...SMALL, training: { maxUpdates: 1 } });
  const { pairs, language } = readLessons([TOWNS], settings);
  const random = new Random(1);
  const { traces } = systemOf(settings).plan(language, {
    pairs,
    number: 0,
    schedule: settings.training,
    random,
  });
  const network = new SimdBackend("float32").load(initialWeights(settings, language.vocabularies, 0, random));
  const options = { labelSmoothing: 0.1, regularisation: 1, reservedActions: 3 };
  const loss = (batch) =>
    network.infer((g, p) => {
      const pass = { g, p, settings, dropout: 0 };
      return g.read(lossOf(pass, batch, () => linearScorer(pass, p.actions), options)).data[0];
    });

  const batch = traces.slice(0, 12);
  expect(new Set(batch.map(({ steps }) => steps.length)).size).toBeGreaterThan(1);
  expect(loss(batch)).toBeCloseTo(
    batch.reduce((total, trace) => total + loss([trace]), 0),
    2,
  );
});
