import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { readExamples } from "@espalier/lf/node";
import { openTrained } from "@espalier/pipeline/trained";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { openDatabase } from "@espalier/sql/node";
import { Command } from "commander";
import { median } from "simple-statistics";
import { isRight, runDialogues } from "./answers/dialogues.ts";
import { geobaseFacts, writeGeobase } from "./answers/geobase.ts";
import { runGoldForms } from "./answers/gold-forms.ts";
import { timeLargeTable } from "./answers/large-table.ts";
import { printTable } from "./report.ts";

const OUT = "out/answers";
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}% (${part}/${whole})`;
const geo = (data: string, split: string) => readExamples(join(data, `logical-forms/geo880-lambda/${split}.tsv`));
const fixture = (name: string) => join(import.meta.dirname, "answers/fixtures", name);
const program = new Command("answers");
mkdirSync(OUT, { recursive: true });

program
  .command("forms")
  .description("run GEO's gold forms on Geobase, as SQL and through the tests' interpreter")
  .requiredOption("--data <dir>")
  .action(async ({ data }) => {
    const facts = geobaseFacts(data);
    const files = writeGeobase(facts, OUT);
    const database = await openDatabase(files.database, files);
    const examples = [...(await geo(data, "train")), ...(await geo(data, "test"))];
    const { forms, ran, nonEmpty, agreed } = await runGoldForms(examples, database, facts);
    printTable(["Run", "Non-empty", "Agree"], [[percent(ran, forms), percent(nonEmpty, forms), percent(agreed, ran)]]);
    await database.close();
  });

program
  .command("questions")
  .description("answer GEO's raw questions, and compare with the answers of their gold forms")
  .requiredOption("--data <dir>")
  .requiredOption("--model <file>", "the real-name GEO model of the `standard` benchmark")
  .option("--split <name>", "train or test", "test")
  .option("--verbose", "list the misses")
  .action(async ({ data, model, split, verbose }) => {
    const { database: db, views } = writeGeobase(geobaseFacts(data), OUT);
    const [pipeline, database] = await Promise.all([openTrained({ model, db, views }), openDatabase(db, { views })]);
    const examples = await geo(data, split);
    const tally = { right: 0, abstained: 0, changed: 0 };
    for (const { utterance, form } of examples) {
      const [turn] = await pipeline.ask(utterance);
      const right = await isRight(turn.answer, form, database);
      const isChanged = turn.form !== pipeline.parser.parse(utterance).form;
      if (verbose && (!right || isChanged))
        console.error([isChanged, utterance, turn.reading ?? turn.reason].join(" | "));
      tally.right += Number(right);
      tally.abstained += Number(turn.answer === null);
      tally.changed += Number(isChanged);
    }
    const shares = Object.values(tally).map((count) => percent(count, examples.length));
    printTable(["Right", "Abstained", "Form differs from `parser parse`"], [shares]);
    await Promise.all([pipeline.close(), database.close()]);
  });

async function scoreDialogues(path: string, files: { model: string; db: string; views: string }, verbose: boolean) {
  const [pipeline, database] = await Promise.all([openTrained(files), openDatabase(files.db, files)]);
  const tally = await runDialogues(path, pipeline, database, verbose);
  const counts = [tally.right, tally.wrong, tally.abstained, tally.rightAlone];
  const times = [tally.ms, tally.followUpMs, tally.parseMs].map((ms) => median(ms).toFixed(1));
  printTable(
    ["Right", "Wrong", "Abstained", "Right without resolution", "Turn, ms", "Follow-up, ms", "Parse alone, ms"],
    [[...counts.map((count) => percent(count, tally.followUps)), ...times]],
  );
  await Promise.all([pipeline.close(), database.close()]);
}

program
  .command("dialogues")
  .description("answer follow-up questions on the sample")
  .option("--model <file>", "trained on the sample", "out/solar.safetensors")
  .option("--casual", "the dialogues in a newcomer's words, in place of those in the sample's own")
  .option("--split <name>", "dev or test", "test")
  .option("--verbose", "list the misses")
  .action(async ({ model, casual, split, verbose }) => {
    const db = join(OUT, "solar.sqlite");
    await writeSampleDatabase(db);
    const path = casual ? fixture(`sample-${split}.tsv`) : sampleFile(`dialogues-${split}.tsv`);
    await scoreDialogues(path, { model, db, views: sampleFile("views.sql") }, verbose);
  });

program
  .command("geo-dialogues")
  .description("answer follow-up questions on Geobase, in a newcomer's words")
  .requiredOption("--data <dir>")
  .requiredOption("--model <file>", "the real-name GEO model of the `standard` benchmark")
  .option("--split <name>", "dev or test", "test")
  .option("--verbose", "list the misses")
  .action(async ({ data, model, split, verbose }) => {
    const { database: db, views } = writeGeobase(geobaseFacts(data), OUT);
    await scoreDialogues(fixture(`geobase-${split}.tsv`), { model, db, views }, verbose);
  });

program
  .command("large")
  .description("time forms over a million rows")
  .action(async () => printTable(["Question", "Form, ms", "Direct SQL, ms"], await timeLargeTable(OUT)));

await program.parseAsync();
