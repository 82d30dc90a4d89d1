import { Random } from "@espalier/tensor";
import { indexOf, type Vocabulary } from "../vectors.ts";
import { UNKNOWN, unknownLike, WORD_CLASSES } from "../words.ts";
import { samplePaths } from "./paths.ts";
import type { TrainingSettings } from "./settings.ts";
import type { Shard, ShardEncoder } from "./shard.ts";

/** A vocabulary, with tables that map the shards' word and field IDs to its own indices. */
export interface CorpusVocabulary extends Vocabulary {
  readonly wordIds: Int32Array;
  readonly fieldIds: Int32Array;
}

/** Counts words and fields over one epoch's paths. */
export class PathCounts {
  paths = 0;
  readonly #words: number[] = [];
  readonly #fields: number[] = [];
  readonly #random = new Random(0);

  constructor(readonly encoder: ShardEncoder) {}

  add(shard: Shard): void {
    samplePaths(shard, { share: 1, persistence: 1 }, this.#random, (start, _end, fields, edges) => {
      this.paths++;
      count(this.#words, start, 1);
      // Each path is drawn once from each of its ends, so it counts half each time.
      for (let at = 0; at < 2 * edges; at++) count(this.#fields, fields[at], 0.5);
    });
  }

  vocabulary({ minWordCount, minFieldCount }: TrainingSettings): CorpusVocabulary {
    const unknownWords = WORD_CLASSES.map((wordClass) => `${UNKNOWN}/${wordClass}`);
    const words = cutOff(this.encoder.words.list, this.#words, minWordCount, unknownWords, unknownLike);
    const fields = cutOff(this.encoder.fields.list, this.#fields, minFieldCount, [UNKNOWN], () => UNKNOWN);
    return {
      words: words.names,
      wordCounts: words.counts,
      wordIds: words.ids,
      fields: fields.names,
      fieldCounts: fields.counts,
      fieldIds: fields.ids,
    };
  }
}

function count(counts: number[], id: number, amount: number): void {
  while (counts.length <= id) counts.push(0);
  counts[id] += amount;
}

function cutOff(
  rawNames: readonly string[],
  rawCounts: readonly number[],
  least: number,
  standIns: readonly string[],
  standInFor: (name: string) => string,
) {
  const totals = new Map(standIns.map((name) => [name, 0]));
  const kept = rawNames.map((rawName, id) => {
    const name = rawCounts[id] >= least ? rawName : standInFor(rawName);
    totals.set(name, (totals.get(name) ?? 0) + (rawCounts[id] ?? 0));
    return name;
  });
  const ranked = [...totals].sort(([, a], [, b]) => b - a);
  const names = ranked.map(([name]) => name);
  const index = indexOf(names);
  const ids = Int32Array.from(kept, (name) => index.get(name) as number);
  return { names, counts: ranked.map(([, total]) => Math.round(total)), ids };
}
