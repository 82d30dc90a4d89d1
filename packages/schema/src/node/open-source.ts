// Opens a database together with its description file.
import { readText } from "@espalier/io/node";
import type { Source } from "../source.ts";
import { type SourceOptions, sourceOver } from "../source-over.ts";
import { type ConnectOptions, connect } from "./connect.ts";

export interface OpenSourceOptions extends Omit<ConnectOptions, "views">, Pick<SourceOptions, "asStored"> {
  /** The path of the description file. It is read once. */
  readonly description?: string;
  /** The path of a file of `CREATE VIEW` statements, whose views count as tables. */
  readonly views?: string;
}

export async function openSource(location: string, options: OpenSourceOptions = {}): Promise<Source> {
  const [description, views] = await Promise.all([options.description, options.views].map(readNamed));
  return sourceOver(await connect(location, { ...options, views }), { description, asStored: options.asStored });
}

const readNamed = async (file?: string) => (file === undefined ? undefined : { file, text: await readText(file) });
