import type { Command } from "commander";
import { answerOutputOption, documentFormatOption, filesOf, jsonOption, withPipelineFlags } from "../options.ts";

export function addRunCommands(program: Command): void {
  withPipelineFlags(program.command("run"))
    .description("resolve pronouns, parse, show precedents and answer; on a terminal, an interactive prompt")
    .argument("[file]", "questions, as text, CoNLL-U or JSON Lines", "-")
    .option("--sql", "show each query")
    .addOption(documentFormatOption())
    .addOption(answerOutputOption())
    .addOption(jsonOption())
    .action(async (file: string, { json, output, format, sql, ...flags }, command: Command) => {
      if (!flags.model && !flags.db) command.error("error: give --db, --model or both");
      const { answerAll } = await import("../run/answer-all.ts");
      await answerAll(filesOf(flags), { file, format }, { json, output, sql });
    });
}
