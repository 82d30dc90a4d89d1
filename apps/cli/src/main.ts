import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { addAlignCommands } from "./commands/align.ts";
import { addAskCommands } from "./commands/ask.ts";
import { addCorefCommands } from "./commands/coref.ts";
import { addDcsCommands } from "./commands/dcs.ts";
import { addInitCommands } from "./commands/init.ts";
import { addLfCommands } from "./commands/lf.ts";
import { addMcpCommands } from "./commands/mcp.ts";
import { addParserCommands } from "./commands/parser.ts";
import { addParserReviewCommands } from "./commands/parser-review.ts";
import { addRunCommands } from "./commands/run.ts";
import { addServeCommands } from "./commands/serve.ts";
import { addSyntaxCommands } from "./commands/syntax.ts";
import { addTreeletsCommands } from "./commands/treelets.ts";
import { withoutPasswords } from "./output.ts";

// Node 20 hides fused multiply-add behind this flag. An application may set it; a library may not.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");

// Exit successfully if the reader closes the pipe early, as `head` does.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : report(error)));

const program = new Command("espalier")
  .description("Turn English into logical forms and answers, offline.")
  .showSuggestionAfterError()
  .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
  .exitOverride();

// Commands import their packages only when they run, which keeps start-up short.
addAskCommands(program);
addRunCommands(program);
addInitCommands(program);
addLfCommands(program);
addParserReviewCommands(addParserCommands(program));
addAlignCommands(program);
addSyntaxCommands(program);
addDcsCommands(program);
addCorefCommands(program);
addTreeletsCommands(program);
addServeCommands(program);
addMcpCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

/** Prints what went wrong, and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isBadInput = error instanceof Error && error.name === "InputError";
  const isSystemError = error instanceof Error && "syscall" in error;
  console.error(isBadInput || isSystemError ? withoutPasswords(error.message) : error);
  return isBadInput ? 2 : 1;
}
