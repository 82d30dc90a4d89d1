import { type Command, InvalidArgumentError } from "commander";
import { filesOf, withPipelineFlags } from "../options.ts";
import { print } from "../output.ts";

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535.");
}

function origins(text: string, earlier: string[] = []): string[] {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return [...earlier, new URL(text).origin];
  throw new InvalidArgumentError("Give one origin, such as http://localhost:5173.");
}

export function addServeCommands(program: Command): void {
  withPipelineFlags(program.command("serve"))
    .description("open a local page to ask, search and read; given nothing to serve, on the sample")
    .option("--index <file>", "an index of trees to search")
    .option("--uploads <folder>", "where files that are dropped on the page are kept (default: in your data folder)")
    .option("--port <n>", "the port on 127.0.0.1; 0 takes any that is free (default: 7300)", port)
    .option("--allow-origin <origin>", "let a page of your own call the API; can be repeated", origins)
    .action(async (flags) => {
      const { serve } = await import("@espalier/web");
      const server = await serve(filesOf(flags));
      // Stop cleanly on SIGTERM, or a worker in mid-query would outlive the server.
      process.once("SIGTERM", () => server.close().then(() => process.exit()));
      await print(`Espalier is at ${server.url}`);
      await server.ready;
    });
}
