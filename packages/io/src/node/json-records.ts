import { InputError } from "../input-error.ts";

export interface JsonRecord {
  readonly line: number;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly source: string;
}

const REMEDY = "Write one JSON object on each line, or an array of them.";

/** Yields the objects in JSON Lines or a JSON array, each with its line number, which `JSON.parse` would not give. */
export function* jsonRecords(text: string, file: string): Generator<JsonRecord> {
  let [line, depth] = [1, 0];
  let open = { line, index: 0 };
  const fault = (place: typeof open) => {
    const [excerpt] = text.slice(place.index).split("\n", 1);
    return new InputError("this line is not valid JSON.", { file, line: place.line, excerpt, remedy: REMEDY });
  };
  let isInString = false;
  for (const { 0: token, index } of text.matchAll(/\\.|["{}\n]|[^\s"{}\\,[\]]+/g)) {
    if (token === "\n") line++;
    else if (depth === 0) {
      open = { line, index };
      if (token !== "{") throw fault(open);
      depth++;
    } else if (token === '"') isInString = !isInString;
    else if (token === "{" && !isInString) depth++;
    else if (token === "}" && !isInString && --depth === 0) {
      const source = text.slice(open.index, index + 1);
      const fields = parseObject(source);
      if (!fields) throw fault(open);
      yield { line: open.line, fields, source };
    }
  }
  if (depth > 0) throw fault(open);
}

function parseObject(source: string): JsonRecord["fields"] | undefined {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}
