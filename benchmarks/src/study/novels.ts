import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { runEspalier } from "../program.ts";
import { printTable } from "../report.ts";
import type { Folders } from "../treelets/folders.ts";
import { timeCalls } from "./calls.ts";

const LEMMAS = ["whisper", "door", "be"];

const ASSOCIATIONS: Record<string, readonly [request: string, key: string, clauses: string]> = {
  "Verbs with two objects": ["pattern { V [upos=VERB] }", "V.lemma", "V -[iobj]-> I; V -[obj]-> O"],
  "Adjectives of “woman”": ["pattern { N -[amod]-> A }", "A.lemma", 'N [lemma="woman"]'],
};

export function benchmarkNovels({ data, out, runs }: Folders & { runs: number }): void {
  mkdirSync(out, { recursive: true });
  const index = join(out, "novels.db");
  runEspalier("treelets", "index", join(data, "treebanks/novels"), "--out", index);

  function measure(name: string, call: string, ...args: unknown[]) {
    const timings = Array.from({ length: runs }, () => timeCalls([index], call, ...args));
    const least = (field: "firstMs" | "laterMs") => Math.min(...timings.map((run) => run[field])).toFixed(0);
    return [name, timings[0].matches, least("firstMs"), least("laterMs")];
  }
  printTable(
    ["", "Matches", "First call", "Later"],
    [
      ...LEMMAS.map((lemma) => measure(`Sketch of “${lemma}”`, "sketchWord", lemma)),
      ...Object.entries(ASSOCIATIONS).map(([name, [request, key, clauses]]) =>
        measure(name, "associate", request, [key], clauses),
      ),
    ],
  );
}
