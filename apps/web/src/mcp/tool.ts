import type { CallToolResult } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { faultOf } from "../faults.ts";
import { largestPage, type Page } from "./bounds.ts";

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  /** When to use the tool, and what to do with its result. An agent chooses a tool by this text alone. */
  readonly description: string;
  readonly input: Input;
  readonly writes?: true;
  run(input: z.output<Input>, signal: AbortSignal): Promise<Page>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> => tool;

/**
 * Converts a tool's outcome to an MCP result. An error is returned as a result too, so that the agent sees its remedy.
 */
export async function resultOf(running: Promise<Page>): Promise<CallToolResult> {
  try {
    const result = largestPage(await running);
    return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
  } catch (error) {
    const { problem, remedy, line, column } = faultOf(error);
    const place = line === undefined ? "" : `line ${line}${column === undefined ? "" : `, column ${column}`}: `;
    return { content: [{ type: "text", text: `${place}${problem} ${remedy}` }], isError: true };
  }
}
