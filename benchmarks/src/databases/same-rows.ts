type Rows = readonly (readonly unknown[])[];

/** Engines add in different orders, and a year may be a number or text. */
function bagOf(rows: Rows): string {
  const text = (cell: unknown) => String(typeof cell === "number" ? Number(cell.toPrecision(9)) : cell);
  return JSON.stringify(rows.map((row) => JSON.stringify(row.map(text))).sort());
}

/** Whether the columns that were asked for hold the reference's rows, each as often, in any order. */
export function haveSameRows({ rows, asked }: { rows: Rows; asked: number }, reference: Rows): boolean {
  return bagOf(rows.map((row) => row.slice(0, asked))) === bagOf(reference);
}

/** The set of rows, in any order of rows and columns. */
export function keyOf(rows: Rows): string {
  const text = (cell: unknown) => JSON.stringify(typeof cell === "number" ? Number(cell.toPrecision(10)) : cell);
  return [...new Set(rows.map((row) => row.map(text).sort().join()))].sort().join("\n");
}
