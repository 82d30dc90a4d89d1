import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { readExamples } from "@espalier/lf/node";
import { openPipeline } from "@espalier/pipeline/node";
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
    const [pipeline, database] = await Promise.all([openPipeline({ model, db, views }), openDatabase(db, { views })]);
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

program
  .command("dialogues")
  .description("answer the sample's follow-up questions")
  .option("--model <file>", "trained on the sample", "out/solar.safetensors")
  .option("--split <name>", "dev or test", "test")
  .option("--verbose", "list the misses")
  .action(async ({ model, split, verbose }) => {
    const [db, views] = [join(OUT, "solar.sqlite"), sampleFile("views.sql")];
    await writeSampleDatabase(db);
    const [pipeline, database] = await Promise.all([openPipeline({ model, db, views }), openDatabase(db, { views })]);
    const tally = await runDialogues(sampleFile(`dialogues-${split}.tsv`), pipeline, database, verbose);
    const shares = [tally.right, tally.abstained, tally.rightAlone].map((count) => percent(count, tally.followUps));
    const times = [tally.ms, tally.followUpMs, tally.parseMs].map((ms) => median(ms).toFixed(1));
    printTable(
      ["Right", "Abstained", "Right without resolution", "Turn, ms", "Follow-up, ms", "Parse alone, ms"],
      [[...shares, ...times]],
    );
    await Promise.all([pipeline.close(), database.close()]);
  });

program
  .command("large")
  .description("time forms over a million rows")
  .action(async () => printTable(["Question", "Form, ms", "Direct SQL, ms"], await timeLargeTable(OUT)));

await program.parseAsync();
