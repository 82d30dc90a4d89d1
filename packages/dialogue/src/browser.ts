// An interpreter for a page with no server: the database is in SQLite's WebAssembly build, and the files are fetched.
import { Encoder, encoderFromBytes } from "@espalier/encoder";
import { InputError } from "@espalier/io";
import { PretrainedParser, pretrainedFromBytes } from "@espalier/protoparser/pretrained";
import { sourceOver } from "@espalier/schema";
import { connectWasm, type Sqlite3Static, type WasmDatabase, type WasmOptions } from "@espalier/schema/wasm";
import { Interpreter, type InterpreterOptions } from "./shipped/interpreter.ts";

/** An address to fetch, a file that the user chose, or bytes. */
export type PageFile = string | URL | Blob | Uint8Array;

export interface BrowserOptions extends Omit<WasmOptions, "name">, Pick<InterpreterOptions, "today"> {
  /** What the default export of `@sqlite.org/sqlite-wasm` resolves to. */
  readonly sqlite3: Sqlite3Static;
  /** The parser's model file, `@espalier/protoparser/models/queries.safetensors`. */
  readonly parser: PageFile;
  /** The encoder's model file, `@espalier/encoder/models/english.safetensors`. */
  readonly encoder: PageFile;
  /** The text of a description file. */
  readonly description?: string;
}

/** Opens an interpreter in a browser. `database` is a SQLite file, or a database that the page has open. */
export async function openInterpreter(
  database: PageFile | WasmDatabase,
  options: BrowserOptions,
): Promise<Interpreter> {
  const { sqlite3, today } = options;
  const [data, parser, encoder] = await Promise.all([
    database instanceof sqlite3.oo1.DB ? database : bytesOf(database),
    bytesOf(options.parser).then((bytes) => new PretrainedParser(pretrainedFromBytes(bytes, nameOf(options.parser)))),
    bytesOf(options.encoder).then((bytes) => new Encoder(encoderFromBytes(bytes, nameOf(options.encoder)))),
  ]);
  const description = options.description === undefined ? undefined : { text: options.description };
  const source = sourceOver(connectWasm(sqlite3, data, { ...options, name: nameOf(database) }), { description });
  try {
    // Load the schema now, so that an error in the description is thrown here and does not fail every question.
    await source.schema();
    return new Interpreter(source, { parser, encoder }, { today });
  } catch (error) {
    await source.close();
    throw error;
  }
}

function nameOf(file: PageFile | WasmDatabase): string | undefined {
  return typeof file === "string" || file instanceof URL ? String(file) : (file as Partial<File>).name;
}

async function bytesOf(file: PageFile): Promise<Uint8Array> {
  if (file instanceof Uint8Array) return file;
  if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
  try {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const remedy = "Serve it beside the page, or correct its address.";
    throw new InputError(`this could not be fetched (${(error as Error).message}).`, { file: String(file), remedy });
  }
}
