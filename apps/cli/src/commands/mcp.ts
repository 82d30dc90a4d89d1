import type { Command } from "commander";
import { filesOf, withPipelineFlags } from "../options.ts";

export function addMcpCommands(program: Command): void {
  withPipelineFlags(program.command("mcp"))
    .description("give an agent tools to ask, search and resolve, over the Model Context Protocol on stdio")
    .option("--index <file>", "an index of trees to search")
    .option("--allow-teaching", "let the agent save lessons")
    .action(async (flags, command: Command) => {
      if (flags.allowTeaching && !flags.db && !flags.model)
        command.error("error: --allow-teaching needs --db or --model");
      const { serveMcp } = await import("@espalier/web/mcp");
      // Stop cleanly on SIGTERM, or a worker in mid-query would outlive the server.
      const stopping = new AbortController();
      process.once("SIGTERM", () => stopping.abort());
      await serveMcp({ ...filesOf(flags), signal: stopping.signal });
    });
}
