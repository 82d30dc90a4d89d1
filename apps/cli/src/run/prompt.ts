import { createInterface } from "node:readline/promises";
import { formatPlace, InputError } from "@espalier/io";
import type { Correction, Reading, Turn } from "@espalier/pipeline";
import type { OpenPipeline } from "@espalier/pipeline/node";
import { warnIfForeign } from "../english.ts";
import { print, printable } from "../output.ts";
import { type DescribeOptions, describeReadings, describeTurn } from "./describe.ts";

const HELP = `Ask a question. If it is misread:
  /other        list its other readings
  /2            pick reading or choice 2
  /mean WORDS   say it in other words; the shipped parser also takes SQL or a query tree
  /form FORM    give its form
  /lessons      list what has been taught
  /undo 3       take back lesson 3; with no number, the last
A blank line starts a new dialogue, and /quit or Ctrl-D leaves.`;

const UNSAVED = "This lasts until you leave. To keep lessons, give --lessons FILE, or ask a folder that `init` made.";

/** The interactive prompt. The arrow keys recall earlier lines. */
export async function prompt(pipeline: OpenPipeline, options: DescribeOptions): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: "? ", historySize: 1000 });
  const lines = terminal[Symbol.asyncIterator]();
  const dialogue = pipeline.dialogue();
  let last: Turn | undefined;
  /** The interpretations that were last listed, which a command such as `/2` picks from. */
  let numbered: readonly Reading[] = [];
  let isOpen = true;
  terminal.on("close", () => {
    isOpen = false;
  });

  const read = async (label: string): Promise<string | undefined> => {
    terminal.setPrompt(label);
    if (isOpen) terminal.prompt();
    return (await lines.next()).value?.trim();
  };
  const show = async (turn: Turn) => {
    if (turn.form === null) await warnIfForeign([turn.text]);
    [last, numbered] = [turn, turn.choices ?? turn.alternatives];
    return print(describeTurn(turn, options));
  };
  const learn = async ({ turn, isApplied, example }: Correction, { confirm = false } = {}) => {
    if (!isApplied) return print(`${describeTurn(turn, options)}\nThe last question stands as it was.`);
    await show(turn);
    if (!example || (confirm && !/^(?:y|yes|)$/i.test((await read("Is that what you meant? [Y/n] ")) ?? "no"))) return;
    const { taught } = await pipeline.correct(example);
    const path = pipeline.correctionsPath;
    await print(path ? `Saved "${example.utterance}" to ${path}. Learning it...` : UNSAVED);
    await taught;
    await print("Learned.");
  };
  const listOthers = ({ form, choices, alternatives }: Turn) => {
    numbered = (form === null && choices) || alternatives;
    return print(describeReadings(numbered));
  };
  const listLessons = async () => {
    const lines = (await pipeline.lessons()).map(({ utterance, form, reading, problem }, at) =>
      printable(`  ${at + 1}. ${utterance}  ->  ${problem ?? reading ?? form}`),
    );
    await print(lines.join("\n") || "Nothing has been taught.");
  };
  const undo = async (number: string) => {
    const lessons = await pipeline.lessons();
    const lesson = number ? lessons[Number(number) - 1] : lessons.at(-1);
    if (!lesson) return listLessons();
    if (!lesson.canUndo) return print(`Delete it from ${formatPlace(lesson)}.`);
    await pipeline.forget(lesson);
    await print(printable(`Forgot "${lesson.utterance}".`));
  };
  const obey = async (command: string, rest: string) => {
    const picked = numbered[Number(command) - 1];
    if (command === "other" && last) await listOthers(last);
    else if (picked) await learn(await dialogue.amend(picked.form));
    else if (command === "lessons") await listLessons();
    else if (command === "undo") await undo(rest);
    else if (command === "mean" && rest) await learn(await dialogue.reword(rest), { confirm: true });
    else if (command === "form" && rest) await learn(await dialogue.amend(rest), { confirm: true });
    else await print(HELP);
  };

  await print(HELP);
  for (let line = await read("? "); line !== undefined && line !== "/quit"; line = await read("? ")) {
    const [, command, rest] = /^\/(\S*)\s*(.*)$/.exec(line) ?? [];
    try {
      if (command !== undefined) await obey(command, rest);
      else for (const turn of await dialogue.ask(`${line}\n`)) await show(turn);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
    }
  }
  terminal.close();
}
