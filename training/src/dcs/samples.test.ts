import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dcsNodes } from "@espalier/dcs";
import { Random } from "@espalier/tensor";
import { describe, expect, it } from "vitest";
import { maskedSamples, readWrittenRows, WRITTEN, writtenSamples } from "./samples.ts";
import { sentenceOf, type Term } from "./terms.ts";

function edgesOf(terms: Term[]): string[] {
  const thing = dcsNodes(sentenceOf(terms))[1];
  return thing?.edges.map(({ here, there, node }) => `${thing.word} ${here} ${there} ${node.word}`) ?? [];
}

function table(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), "espalier-fillers-"));
  writeFileSync(join(folder, "rows.txt"), text);
  return folder;
}

describe("samples for the DCS vectors", () => {
  it("give each column of a row the edge that parsed text has", async () => {
    const rows = await readWrittenRows(table("tea | drink_up | steam | hot | blow:on\n"));
    expect(new Set([...writtenSamples(rows, new Random(1))].flatMap(edgesOf))).toEqual(
      new Set([
        "tea/NOUN ARG COMP drink up/VERB",
        "tea/NOUN ARG SUBJ steam/VERB",
        "tea/NOUN ARG SUBJ hot/ADJ",
        "tea/NOUN on ARG blow/VERB",
      ]),
    );
  });

  it("join two clauses at a pronoun, and follow the masked model's chances", () => {
    const given = { lemma: "kill", role: "SUBJ" };
    const fillers = Object.entries({ kill: 0.5, arrest: 0.4, praise: 0.05 });
    const prompt = { rank: 0, template: "", text: "", given, role: "COMP", fillers };
    const samples = [...maskedSamples([prompt], new Random(1))];
    const count = (lemma: string) => samples.filter(([, filler]) => filler.lemma === lemma).length;
    expect(edgesOf(samples[0])).toEqual(["it/PRON ARG SUBJ kill/VERB", "it/PRON ARG COMP arrest/VERB"]);
    expect(count("kill")).toBe(0);
    expect(count("arrest")).toBeGreaterThan(3 * count("praise"));
  });

  it("read the whole written table, and name the line of a verb without its preposition", async () => {
    expect((await readWrittenRows(WRITTEN)).length).toBeGreaterThan(400);
    await expect(readWrittenRows(table("\ntea | | | | blow\n"))).rejects.toThrow(/rows\.txt:2/);
  });
});
