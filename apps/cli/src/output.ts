import { once } from "node:events";

/** Prints a result. Waiting for a slow reader keeps long outputs out of memory. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/** Prints a result as one line of JSON, or else for people. */
export function printResult<T>(result: T, json: boolean | undefined, describe: (result: T) => string): Promise<void> {
  return print(json ? JSON.stringify(result) : describe(result));
}

export function warn(message: string): void {
  console.error(`warning: ${withoutPasswords(message)}`);
}

/** For a message that may quote an argument, as when a URL is given where a file belongs. */
export function withoutPasswords(message: string): string {
  return message.replace(/(:\/{1,2}[^\s:/]*):\S*@/g, "$1@").replace(/\b(password=)[^\s&']*/gi, "$1…");
}

/** Text from a database must not drive the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");
