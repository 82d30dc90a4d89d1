/** One statement of a views file. */
export interface ViewStatement {
  readonly sql: string;
  readonly line: number;
  /** From a `-- reads:` comment before it, or on its last line. */
  readonly wording?: string;
}

// Comments, quoted text and names, the semicolon, then anything else. An unclosed one runs to the end, for SQLite to refuse.
const TOKEN = /--[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?|\s+|\w+|[\s\S]/g;

/** Splits SQL into statements, so that a fault can be given its line. */
export function splitStatements(written: string): ViewStatement[] {
  // Text that is copied from a page has no-break spaces, and SQLite takes them for letters.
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
