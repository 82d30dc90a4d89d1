// Cross-validation: both rankers are trained again on one corpus alone, and scored on the documents that they lacked.
import { EntityScorer, Resolver, supervisedByEntities, trainContextRanker, trainRanker } from "@espalier/coref";
import { formatAccuracy } from "@espalier/dcs";
import { englishEncoder } from "@espalier/encoder";
import { ENCODER_LAYERS } from "@espalier/training/coref";
import { type Document, readEntities } from "@espalier/trees";
import { printTable } from "../report.ts";

const FOLDS = 3;
/** Fewer than for the model that ships, to save time. */
const EPOCHS = 3;

/** The linker is left out, since the one that ships has learned from some of these documents. */
export async function printFolds(documents: readonly Document[], { ranker: { lexicon }, vectors }: Resolver) {
  const encoder = await englishEncoder();
  const scorers = { fast: new EntityScorer(), "with context": new EntityScorer() };
  for (let fold = 0; fold < FOLDS; fold++) {
    const corpus = documents
      .filter((_, at) => at % FOLDS !== fold)
      .map((document) => supervisedByEntities(document, readEntities(document)));
    const fast = new Resolver(await trainRanker(corpus, { lexicon, vectors }), vectors);
    const contextRanker = await trainContextRanker(corpus, fast, { encoder, layers: ENCODER_LAYERS, epochs: EPOCHS });
    const whole = new Resolver(fast.ranker, vectors, undefined, contextRanker);
    for (const document of documents.filter((_, at) => at % FOLDS === fold)) {
      scorers.fast.add(document, readEntities(document), fast.resolve(document));
      scorers["with context"].add(document, readEntities(document), whole.resolve(document));
    }
  }
  printTable(
    [`GUM train, ${FOLDS} folds`, "link", "noun"],
    Object.entries(scorers).map(([name, scorer]) => {
      const { link, noun } = scorer.scores();
      return [name, formatAccuracy(link), formatAccuracy(noun)];
    }),
  );
}
