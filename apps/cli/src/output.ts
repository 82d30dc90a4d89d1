import { once } from "node:events";

/** Writes to standard output, and waits for a slow reader so that long outputs do not pile up in memory. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/** Prints a result as one line of JSON, or else as the text that `describe` gives. */
export function printResult<T>(result: T, json: boolean | undefined, describe: (result: T) => string): Promise<void> {
  return print(json ? JSON.stringify(result) : describe(result));
}

export function warn(message: string): void {
  console.error(`warning: ${withoutPasswords(message)}`);
}

/** Removes passwords from any URLs in a message, which may quote a command-line argument. */
export function withoutPasswords(message: string): string {
  return message.replace(/(:\/{1,2}[^\s:/]*):\S*@/g, "$1@").replace(/\b(password=)[^\s&']*/gi, "$1…");
}

/** Replaces control characters with spaces, so that text from a database cannot send commands to the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");
