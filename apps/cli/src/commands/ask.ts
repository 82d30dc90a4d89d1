import type { Command } from "commander";
import { answerOutputOption, filesOf, jsonOption, SOURCE, withAskingFlags, withSourceFlags } from "../options.ts";
import { printResult } from "../output.ts";

export function addAskCommands(program: Command): void {
  withAskingFlags(program.command("ask"))
    .description("answer questions about a database or table files, with no set-up")
    .argument("<source>", SOURCE)
    .argument("[question...]", "left out, questions come from standard input; on a terminal, an interactive prompt")
    .option("--sql", "show each query")
    .addOption(answerOutputOption())
    .addOption(jsonOption())
    .action(async (db: string, words: string[], { json, output, sql, ...flags }, command: Command) => {
      if (words.length > 0 && words.join("").trim() === "") command.error("error: the question is empty");
      const { answerAll } = await import("../run/answer-all.ts");
      const input = words.length > 0 ? { question: words.join(" ") } : { file: "-" };
      await answerAll({ ...filesOf(flags), db }, input, { json, output, sql, isBrief: true });
    });

  withSourceFlags(program.command("query"))
    .description("run a query tree or SQL, and show its tree and its English reading")
    .argument("<source>", SOURCE)
    .argument("[form]", "a query tree, or one SELECT (default: standard input)", "-")
    .option("--sql", "show the SQL that the tree compiles to")
    .addOption(jsonOption())
    .action(async (db: string, form: string, { json, sql, ...flags }) => {
      const [{ runQuery }, { readText }, { describeQuery }] = await Promise.all([
        import("@espalier/pipeline/query"),
        import("@espalier/io/node"),
        import("../run/describe.ts"),
      ]);
      const result = await runQuery(db, form === "-" ? await readText(form) : form, filesOf(flags));
      await printResult(result, json, () => describeQuery(result, { sql }));
    });
}
