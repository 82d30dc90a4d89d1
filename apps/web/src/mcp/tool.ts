import type { CallToolResult } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { faultOf } from "../faults.ts";
import { largestPage, type Page } from "./bounds.ts";

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  /** An agent chooses a tool by this alone, so it says when to use it and what to do with the result. */
  readonly description: string;
  readonly input: Input;
  readonly writes?: true;
  run(input: z.output<Input>, signal: AbortSignal): Promise<Page>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> => tool;

/** A fault is a result too, so that the agent reads its remedy. */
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
