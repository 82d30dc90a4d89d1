import { finished } from "node:stream/promises";
import { openPipeline, type PipelineFiles } from "@espalier/pipeline/node";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { Workers } from "../server/workers.ts";
import { resultOf, type Tool } from "./tool.ts";
import { askTool, teachTool } from "./tools/ask.ts";
import { describeTool } from "./tools/describe.ts";
import { resolveTool } from "./tools/resolve.ts";
import { searchTool } from "./tools/search.ts";

export interface McpOptions extends PipelineFiles {
  /** The path of a treebank index, as `writeIndex` makes it. */
  readonly index?: string;
  /** Offers the tool `teach`, which saves lessons. */
  readonly allowTeaching?: boolean;
  /** Stops the server. */
  readonly signal?: AbortSignal;
}

/** The most worker processes in each pool. One agent seldom has more calls under way. */
const PROCESSES = 2;

function serverOf(tools: Record<string, Tool>): McpServer {
  const server = new McpServer({ name: "espalier", version: "1" });
  for (const [name, { description, input, writes, run }] of Object.entries(tools)) {
    const annotations = { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false };
    server.registerTool(name, { description, inputSchema: input, annotations }, (given, { mcpReq }) =>
      resultOf(run(given, mcpReq.signal)),
    );
  }
  return server;
}

/**
 * Serves the Model Context Protocol on standard input and output, until the input ends. Files open in the background,
 * so that the client's handshake does not time out. Rejects if a file cannot be opened.
 */
export async function serveMcp(options: McpOptions = {}): Promise<void> {
  const { model, db, index, dcs, allowTeaching, signal, timeLimitMs = 10_000 } = options;
  const searchers = new Workers("corpus", { processes: PROCESSES, timeLimitMs });
  const readers = new Workers("text", { processes: PROCESSES, timeLimitMs });
  const pipeline = (model ?? db) === undefined ? undefined : openPipeline({ processes: PROCESSES, ...options });
  const describeIndex = async () => (index === undefined ? undefined : searchers.tasks().describe(index));
  const tools = {
    describe: describeTool(pipeline, describeIndex),
    ...(pipeline && { ask: askTool(pipeline) }),
    ...(pipeline && allowTeaching && { teach: teachTool(pipeline) }),
    ...(index !== undefined && { search: searchTool(index, searchers) }),
    resolve: resolveTool(readers, dcs),
  };
  const connection = serveStdio(() => serverOf(tools));
  try {
    const inputEnded = finished(process.stdin, { signal, writable: false }).catch(() => {});
    await Promise.all([pipeline, describeIndex(), inputEnded]);
  } finally {
    await Promise.all([connection.close(), searchers.close(), readers.close()]);
    await (await pipeline?.catch(() => undefined))?.close();
  }
}
