// Teaches each question that the shipped parser misses, with its SQL, and measures what that one lesson gains and loses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { doubtAbout, Interpreter, type InterpreterOptions, lessonFor, MIN_CONFIDENCE } from "@espalier/dialogue";
import { gives, orUndefined, referenceFor, sourceOf, TODAY, type Turn } from "@espalier/training/questions";
import { Command } from "commander";
import { median } from "simple-statistics";
import { modelsFrom, withoutTreelets } from "./asking/models.ts";
import { blindFolder, setsNamed } from "./asking/sets.ts";
import { percentOf, printTable } from "./report.ts";

const SETTINGS: Readonly<Record<string, InterpreterOptions>> = {
  whole: {},
  "no-prototypes": { prototypes: false },
  "no-treelets": {},
  "no-precedents": { precedents: false },
};

const flags = new Command("asking-lessons")
  .option("--dev", "use the half of the blind set that may be tuned on")
  .option("--model <file>", "another pre-trained parser")
  .option("--settings <names...>", "the ablations to run", Object.keys(SETTINGS))
  .option("--list", "print each variant that is missed, and each answer that is lost")
  .parse()
  .opts<{ dev?: boolean; model?: string; settings: string[]; list?: boolean }>();

const half = flags.dev ? "blind-dev" : "blind";
const models = await modelsFrom(flags.model);

function variantsIn(db: string): Map<string, Turn[]> {
  const lines = readFileSync(join(blindFolder(half), `${db}.variants.jsonl`), "utf8")
    .trim()
    .split("\n");
  return new Map(lines.map((line) => JSON.parse(line)).map(({ of, variants }) => [of, variants]));
}

async function measure(setting: string) {
  const tally = {
    taught: [] as boolean[],
    before: [] as boolean[],
    after: [] as boolean[],
    kept: [] as boolean[],
    ms: [] as number[],
  };
  for (const set of setsNamed(half, "")) {
    const source = sourceOf(set, join(import.meta.dirname, "../../out/asking"));
    const interpreter = new Interpreter(source, setting === "no-treelets" ? withoutTreelets(models) : models, {
      ...SETTINGS[setting],
      today: TODAY,
    });
    await interpreter.ready();
    const isRight = async (turn: Turn, label?: string) => {
      const [{ rows }, ranking] = [await referenceFor(turn, source, half), await interpreter.interpret(turn.question)];
      const right =
        !doubtAbout(ranking, MIN_CONFIDENCE) && (await gives(ranking.candidates[0].form, rows ?? null, source, half));
      if (flags.list && label && !right)
        console.log(
          [label, turn.question, ranking.candidates[0]?.confidence.toFixed(2), JSON.stringify(ranking.lesson)].join(
            "\t",
          ),
        );
      return right;
    };
    const [right, missed]: Turn[][] = [[], []];
    for (const [turn, next] of set.dialogues)
      if (turn.sql && !next) ((await isRight(turn)) ? right : missed).push(turn);
    const variants = variantsIn(set.db);
    for (const turn of missed) {
      const own = (variants.get(turn.question) ?? []).map((variant) => ({ ...turn, ...variant }));
      for (const variant of own) tally.before.push(await isRight(variant));
      const start = performance.now();
      const lesson = await lessonFor(turn.question, turn.sql as string, interpreter).catch(orUndefined);
      interpreter.lessons = lesson ? [lesson] : [];
      tally.taught.push(await isRight(turn, "taught"));
      tally.ms.push(performance.now() - start);
      for (const variant of own) tally.after.push(await isRight(variant, "variant"));
      for (const other of right) tally.kept.push(await isRight(other, "lost"));
      interpreter.lessons = [];
    }
    await source.close();
  }
  const { taught, before, after, kept, ms } = tally;
  const lost = ((100 * kept.filter((is) => !is).length) / kept.length).toFixed(2);
  return [
    setting,
    taught.length,
    ...[taught, before, after].map((all) => percentOf(all, Boolean)),
    lost,
    median(ms).toFixed(0),
  ];
}

const rows = [];
for (const setting of flags.settings) rows.push(await measure(setting));
printTable(
  [
    "Setting",
    "Lessons",
    "Then right, %",
    "Variants right before, %",
    "After, %",
    "Right answers lost, %",
    "Lesson and answer, ms",
  ],
  rows,
);
