// Opens a database together with its description file.
import { readText } from "@espalier/io/node";
import type { Source } from "../source.ts";
import { type SourceOptions, sourceOver } from "../source-over.ts";
import { type ConnectOptions, connect } from "./connect.ts";

export interface OpenSourceOptions extends ConnectOptions, Pick<SourceOptions, "asStored"> {
  /** The path of the description file. It is read once. */
  readonly description?: string;
}

export async function openSource(location: string, options: OpenSourceOptions = {}): Promise<Source> {
  const { description: file, asStored, ...rest } = options;
  const description = file === undefined ? undefined : { file, text: await readText(file) };
  return sourceOver(await connect(location, rest), { description, asStored });
}
