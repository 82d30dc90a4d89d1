// Checks that every form survives text → template → actions → text, in every notation.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  fillTemplate,
  findIdioms,
  type OracleOptions,
  oracle,
  parseExamples,
  replay,
  sameTree,
  templateOf,
} from "@espalier/lf";
import { readExamples } from "@espalier/lf/node";
import { Command } from "commander";
import { printTable } from "./report.ts";

const { data } = new Command("round-trip").requiredOption("--data <dir>", "the data folder").parse().opts();

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(join(data, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

const sets = [
  ...["jobs", "geo", "atis"].map((set) => ({ name: `few-shot/${set}`, files: filesIn(`few-shot/${set}`, /\.tsv$/) })),
  ...filesIn("logical-forms", /train\.tsv$/).map((file) => ({ name: file.replace(/.train\.tsv$/, ""), files: [file] })),
];

/** Space matters only between two words. */
const squeeze = (text: string) => text.replace(/\s*([()[\],;]|\\\+)\s*/g, "$1");

const rows = [];
for (const { name, files } of sets) {
  const written = (await Promise.all(files.map((file) => readExamples(join(data, file))))).flat();
  const { notation, examples } = parseExamples(written);
  const terms = examples.map(({ form }) => notation.analyse(form));
  const templates = terms.map((term) => templateOf(term));
  const idiomsAt = (threshold: number) =>
    findIdioms(
      templates.map(({ template }) => template),
      threshold,
    );
  const survivors = (options: OracleOptions) =>
    terms.filter((term, index) => {
      const { template, fillers } = templates[index];
      const labels = fillers.map(({ label }) => label);
      const rebuilt = replay(oracle(term, notation, options), notation);
      return (
        sameTree(fillTemplate(template, labels), rebuilt) &&
        squeeze(notation.print(rebuilt)) === squeeze(written[index].form)
      );
    }).length;
  const counts = [{}, { idioms: idiomsAt(0) }, { idioms: idiomsAt(50), inlineAtoms: false }].map(survivors);
  if (counts.some((count) => count < terms.length)) process.exitCode = 1;
  rows.push([name, notation.spec.name, terms.length, ...counts]);
}
printTable(["Data", "Notation", "Forms", "No idioms", "Idioms", "Threshold 50, atoms apart"], rows);
