import type { Evaluation, Outcome, Suggestion } from "@espalier/protoparser";
import type { Command } from "commander";
import { jsonOption, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";
import { type ModelFlags, openParser, withModelFlags } from "./parser.ts";

type Report = Omit<Evaluation, "outcomes"> & { readonly errors?: readonly Outcome[] };

function describeReport(report: Report): string {
  const troubled = report.predicates.filter(({ wrong, spurious }) => wrong + spurious > 0);
  const row = (name: string, ...counts: (string | number)[]) =>
    `${counts.map((count) => String(count).padStart(8)).join(" ")}  ${name}`;
  return [
    `examples     ${report.examples}`,
    `exact        ${report.exact}%`,
    `equivalent   ${report.equivalent}%`,
    `abstained    ${report.abstained}%`,
    `confident    ${report.confident}% at 0.9 or more, of which ${report.confidentRight}% are right`,
    `calibration  ${report.calibrationError} points off`,
    ...(troubled.length > 0 ? ["", row("predicate", "examples", "wrong", "missed", "spurious")] : []),
    ...troubled.map(({ predicate, examples, wrong, missed, spurious }) =>
      row(predicate, examples, wrong, missed, spurious),
    ),
    ...(report.errors ?? []).map(
      ({ file, line, utterance, form, predicted, confidence }) =>
        `\n${file}:${line}: ${utterance}\n  wanted  ${form}\n  got     ${predicted} (${confidence})`,
    ),
  ].join("\n");
}

export function addParserReviewCommands(group: Command): void {
  withModelFlags(group.command("eval"))
    .description("score a parser on examples, and break its errors down by predicate")
    .argument("<model>", "a trained parser")
    .argument("[examples]", "utterances and forms: .tsv, .txt, .csv or .jsonl", "-")
    .option("--errors", "also list each example that it gets wrong")
    .addOption(jsonOption())
    .action(async (model: string, path: string, flags: ModelFlags & { errors?: boolean; json?: boolean }) => {
      const [parser, { evaluate }, { readExamples }] = await Promise.all([
        openParser(model, flags),
        import("@espalier/protoparser"),
        import("@espalier/lf/node"),
      ]);
      const { outcomes, ...scores } = evaluate(parser, await readExamples(path));
      const errors = flags.errors ? outcomes.filter(({ equivalent }) => !equivalent) : undefined;
      await printResult({ ...scores, errors }, flags.json, describeReport);
    });

  withModelFlags(group.command("suggest"))
    .description("pick the utterances most worth labelling next, each with the best guess at its form")
    .argument("<model>", "a trained parser")
    .argument("[file]", "unlabelled utterances, one a line", "-")
    .option("-n, --count <n>", "how many to pick", wholeNumber(1), 10)
    .addOption(jsonOption())
    .action(async (model: string, path: string, flags: ModelFlags & { count: number; json?: boolean }) => {
      const [parser, { suggest }, { splitLines }, { readText }] = await Promise.all([
        openParser(model, flags),
        import("@espalier/protoparser"),
        import("@espalier/io"),
        import("@espalier/io/node"),
      ]);
      const asExample = ({ utterance, guess }: Suggestion) => `${utterance.replaceAll("\t", " ")}\t${guess ?? ""}`;
      for (const suggestion of suggest(parser, splitLines(await readText(path)), flags.count)) {
        await printResult(suggestion, flags.json, asExample);
      }
    });
}
