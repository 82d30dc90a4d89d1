// Chooses the kind of question that opens a dialogue.

import type { Asked } from "../query.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { count, total } from "./aggregates.ts";
import { groups, keptGroups } from "./groups.ts";
import { list, values, withFigure } from "./lists.ts";
import { lookUp } from "./look-ups.ts";
import { bestGroups, bestRows } from "./rankings.ts";
import { ratio } from "./ratios.ts";
import { twoSets } from "./sets.ts";

const KINDS = [
  [20, list],
  [11, lookUp],
  [11, count],
  [3, values],
  [11, total],
  [13, groups],
  [3, keptGroups],
  [10, bestRows],
  [10, bestGroups],
  [6, ratio],
  [2.5, twoSets],
  [1, withFigure],
] as const;

export const question = (v: Vocabulary, entity?: Entity): Asked =>
  v.oneOf(
    ...KINDS.map(
      ([weight, make]) =>
        [
          weight,
          () => v.oneOf(...[1, 1, 1].map((same) => [same, () => make(v, entity ?? v.entity())] as const)),
        ] as const,
    ),
  );
