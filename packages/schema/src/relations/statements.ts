/** One statement of a views file. */
export interface ViewStatement {
  readonly sql: string;
  readonly line: number;
  /** The view's English wording, from a `-- reads:` comment before the statement or on its last line. */
  readonly wording?: string;
}

// Matches one SQL token. An unclosed comment or quote runs to the end of the text, and is left for SQLite to judge.
const TOKEN = /--[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?|\s+|\w+|[\s\S]/g;

/** Splits SQL into statements, each with its line number for error messages. */
export function splitStatements(written: string): ViewStatement[] {
  // Replace no-break spaces, which come with text copied from a web page, since SQLite reads them as letters.
  const text = written.replace(TOKEN, (token) => (/^\s/.test(token) ? token.replace(/[^\r\n]/g, " ") : token));
  const statements: ViewStatement[] = [];
  let line = 1;
  let wording: string | undefined;
  let open: { start: number; line: number } | undefined;
  let closedOn = 0;
  const close = (end: number) => {
    if (open) closedOn = line;
    if (open) statements.push({ sql: text.slice(open.start, end), line: open.line, wording });
    open = wording = undefined;
  };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const reads = /^--\s*reads:\s*(.*\S)/i.exec(token)?.[1];
    if (token === ";") close(index);
    else if (reads && !open && line === closedOn)
      statements.push({ ...(statements.pop() as ViewStatement), wording: reads });
    else if (reads) wording = reads;
    else if (!/^(?:\s|--|\/\*)/.test(token)) open ??= { start: index, line };
    line += token.match(/\r\n?|\n/g)?.length ?? 0;
  }
  close(text.length);
  return statements;
}
