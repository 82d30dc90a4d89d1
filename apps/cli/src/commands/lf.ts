import type { Problem } from "@espalier/lf";
import type { Command } from "commander";
import { jsonOption, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";

const EXAMPLES = ["[examples]", "utterances and forms: .tsv, .txt, .csv or .jsonl", "-"] as const;

async function load(path: string) {
  const [lf, { readExamples }] = await Promise.all([import("@espalier/lf"), import("@espalier/lf/node")]);
  return { lf, written: await readExamples(path) };
}

export function addLfCommands(program: Command): void {
  const group = program.command("lf").description("check and inspect logical forms");

  group
    .command("check")
    .description("find malformed forms, unbound variables, conflicting labels, arity slips and duplicates")
    .argument(...EXAMPLES)
    .addOption(jsonOption())
    .action(async (path: string, { json }: { json?: boolean }) => {
      const [{ lf, written }, { formatPlace }] = await Promise.all([load(path), import("@espalier/io")]);
      const { notation, problems } = lf.checkExamples(written);
      const describe = (problem: Problem) =>
        `${formatPlace(problem)}: ${problem.severity}: ${problem.message}\n  ${problem.utterance}\n  ${problem.remedy}`;
      for (const problem of problems) await printResult(problem, json, describe);
      const errors = problems.filter(({ severity }) => severity === "error").length;
      const counts = `examples: ${written.length}, errors: ${errors}, warnings: ${problems.length - errors}`;
      console.error(`notation: ${notation.spec.name}, ${counts}`);
      if (errors > 0) process.exitCode = 2;
    });

  group
    .command("template")
    .description("show each form's template, and what fills its slots")
    .argument(...EXAMPLES)
    .addOption(jsonOption())
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { lf, written } = await load(path);
      const { examples, notation } = lf.parseExamples(written);
      for (const shown of lf.showTemplates(examples, notation)) {
        await printResult(
          shown,
          json,
          ({ utterance, template, fillers }) => `${utterance}\t${template}\t${fillers.join(" ")}`,
        );
      }
    });

  group
    .command("normalise")
    .alias("normalize")
    .description("collapse the templates' idioms, and show the actions that build each form")
    .argument(...EXAMPLES)
    .option("--threshold <n>", "how often an idiom must occur", wholeNumber(0), 0)
    .addOption(jsonOption())
    .action(async (path: string, { json, threshold }: { json?: boolean; threshold: number }) => {
      const { lf, written } = await load(path);
      const { examples, notation } = lf.parseExamples(written);
      for (const shown of lf.normaliseTemplates(examples, notation, threshold)) {
        await printResult(shown, json, ({ utterance, actions }) => [utterance, ...actions].join("\n  "));
      }
    });
}
