// Makes a `Source` of a `Connection`.
import { declaredSchema } from "./inference/declared-schema.ts";
import type { Schema } from "./schema.ts";
import type { Connection, Source } from "./source.ts";

export interface SourceOptions {
  /** The description file's text, and the name that errors give it. */
  readonly description?: { readonly text: string; readonly file?: string };
  /** Guesses keys, but converts and hides nothing. */
  readonly asStored?: boolean;
}

export function sourceOver(connection: Connection, _options: SourceOptions = {}): Source {
  let known: { version: string; schema: Schema } | undefined;
  return {
    engine: connection.engine,
    name: connection.name,
    rows: (sql, maxRows) => connection.rows(sql, maxRows),
    version: () => connection.version(),
    close: () => connection.close(),
    async schema() {
      const version = await connection.version();
      if (known?.version !== version) {
        known = { version, schema: declaredSchema(connection.engine, await connection.tables()) };
      }
      return known.schema;
    },
  };
}
