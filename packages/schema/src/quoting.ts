// Quotes SQL identifiers and string literals, which all three engines write in the same way.
import type { Table } from "./schema.ts";

export const quoteIdentifier = (name: string) => `"${name.replaceAll('"', '""')}"`;

export const quoteText = (text: string) => `'${text.replaceAll("'", "''")}'`;

export function tableSql({
  name,
  namespace,
  storedName = name,
}: Pick<Table, "name" | "namespace" | "storedName">): string {
  return [...(namespace ? [namespace] : []), storedName].map(quoteIdentifier).join(".");
}
