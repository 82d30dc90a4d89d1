import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Entity, Example } from "@espalier/lf";
import { readExamples } from "@espalier/lf/node";
import { geobaseAtoms, geobaseLambda, lexiconEntities, namesInGoals } from "./entities.ts";

interface Corpus {
  /** What comes before `train.tsv`, under `logical-forms`. */
  readonly prefix: string;
  readonly entities?: (folder: string) => Entity[];
  /** For a corpus that has no list of names: one made from the scored forms, for a second row of results. */
  readonly listedNames?: typeof namesInGoals;
}

const geobase = (folder: string) => join(folder, "geobase/geobase.pl");
const lexicon = (file: string) => (folder: string) => lexiconEntities(join(folder, file));

export const CORPORA: Readonly<Record<string, Corpus>> = {
  "geo-markers": { prefix: "geo880-lambda-anon/" },
  "jobs-markers": { prefix: "jobs640-prolog-anon/" },
  "atis-markers": { prefix: "atis-lambda-anon/" },
  geo: { prefix: "geo880-lambda/", entities: (folder) => geobaseLambda(geobase(folder)) },
  jobs: { prefix: "jobs640-prolog/", listedNames: namesInGoals },
  atis: { prefix: "atis-lambda/", entities: lexicon("atis-lambda/lexicon.txt") },
  "geo-prolog": { prefix: "geo880-prolog/", entities: (folder) => geobaseAtoms(geobase(folder), false) },
  "geo-funql": { prefix: "geo880-funql/", entities: (folder) => geobaseAtoms(geobase(folder), true) },
  calendar: { prefix: "overnight/calendar.", entities: lexicon("overnight/calendar.lexicon.txt") },
  housing: { prefix: "overnight/housing.", entities: lexicon("overnight/housing.lexicon.txt") },
  top: { prefix: "topv2-sample/" },
};

export interface Split {
  readonly train: Example[];
  readonly scored: Example[];
  readonly entities: Entity[];
}

/** A corpus with no dev split lends every tenth training example for one. */
export async function loadSplit(data: string, name: string, split: "dev" | "test"): Promise<Split> {
  const folder = join(data, "logical-forms");
  const { prefix, entities: entitiesIn } = CORPORA[name];
  const path = (part: string) => join(folder, `${prefix}${part}.tsv`);
  const entities = entitiesIn?.(folder) ?? [];
  const train = await readExamples(path("train"));
  if (existsSync(path(split))) return { train, scored: await readExamples(path(split)), entities };
  return {
    train: train.filter((_, index) => index % 10 !== 9),
    scored: train.filter((_, index) => index % 10 === 9),
    entities,
  };
}
