// The blind test of wording: rewordings that must be answered, and near misses that must not.
import { join } from "node:path";
import { readTable } from "@espalier/io/node";
import { equivalent } from "@espalier/lf";
import { readEntities, readExamples } from "@espalier/lf/node";
import { sampleFile } from "@espalier/sample";
import { Option } from "commander";
import { percentOf, printTable } from "./report.ts";
import { loadSplit, type Split } from "./standard/corpora.ts";
import { commandWith, type Flags, parserFor } from "./standard/models.ts";

const fixture = (name: string) => join(import.meta.dirname, "wording/fixtures", name);
const filed = async (examples: string, entities: string) => ({
  train: await readExamples(examples),
  entities: await readEntities(entities),
});

const DOMAINS: Record<string, (data: string) => Promise<Omit<Split, "scored">>> = {
  sample: () => filed(sampleFile("examples.tsv"), sampleFile("entities.tsv")),
  geo: (data) => loadSplit(data, "geo", "dev"),
  home: () => filed(fixture("home-examples.tsv"), fixture("home-entities.tsv")),
};

const flags = commandWith("wording", Object.keys(DOMAINS))
  .addOption(new Option("--split <name>", "which half").choices(["dev", "test"]).default("dev"))
  .option("--verbose", "list what goes wrong")
  .parse()
  .opts<Flags & { split: string; verbose?: boolean }>();

const outcomes: { domain: string; isNearMiss: boolean; isAnswered: boolean; isRight: boolean }[] = [];
for (const domain of flags.sets) {
  const parser = await parserFor(domain, await DOMAINS[domain](flags.data), flags);
  const { notation } = parser;
  for (const { cells } of await readTable(fixture(`${domain}-${flags.split}.tsv`), {
    required: ["utterance", "form"],
  })) {
    const { form, confidence, reason = "", alternatives } = parser.parse(cells.utterance);
    const [isNearMiss, isAnswered, best] = [cells.form === "none", form !== null, alternatives[0]?.form];
    const isRight = !isNearMiss && !!best && equivalent(notation.read(best), notation.read(cells.form), notation);
    outcomes.push({ domain, isNearMiss, isAnswered, isRight });
    if (flags.verbose && (isNearMiss ? isAnswered : !isAnswered || !isRight)) {
      console.error([cells.utterance, cells.form, isRight ? "right" : best, confidence, reason].join(" | "));
    }
  }
}

function rowOf(label: string, own: typeof outcomes) {
  const [rewordings, nearMisses] = [false, true].map((side) => own.filter(({ isNearMiss }) => isNearMiss === side));
  return [
    label,
    percentOf(rewordings, ({ isRight }) => isRight),
    percentOf(rewordings, ({ isAnswered, isRight }) => isAnswered && isRight),
    percentOf(rewordings, ({ isAnswered, isRight }) => isAnswered && !isRight),
    percentOf(nearMisses, ({ isAnswered }) => isAnswered),
  ];
}
printTable(
  ["", "Best form right", "Answered rightly", "Answered wrongly", "Near misses answered"],
  [
    ...flags.sets.map((name) =>
      rowOf(
        name,
        outcomes.filter(({ domain }) => domain === name),
      ),
    ),
    rowOf("All", outcomes),
  ],
);
