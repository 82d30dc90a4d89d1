// Puts PostgreSQL's errors, and those of the network, in the user's terms.
import { InputError } from "@espalier/io";
import { tookTooLong } from "../../engines/limits.ts";

type Fault = Error & { readonly code?: string };

const CHECK_SERVER = "Check the host and the port, and that the server is running.";

/**
 * Explanations of connection errors, each with a pattern for the error's code and message. With no `problem`, the
 * error's own message is shown.
 */
const CONNECTING: readonly (readonly [RegExp, remedy: string, problem?: string])[] = [
  [/^ECONNREFUSED/, CHECK_SERVER, "the connection was refused"],
  [/^ENOTFOUND|^EAI_AGAIN/, "Check the host's name.", "there is no such host"],
  [/^E[A-Z]+ .*, open /, "Check the certificate files that the URL names."],
  [/^ETIMEDOUT|timeout expired/, CHECK_SERVER, "the server does not answer"],
  [/^28P01/, "Check the user's name, and give the password in PGPASSWORD.", "the user or the password is wrong"],
  [/password must be/, "Give it in PGPASSWORD.", "the server wants a password"],
  [/^28/, 'Check the user\'s name. A server that wants encryption needs "?sslmode=require".'],
  [/^3D000/, "Check the name after the last slash."],
  [/^42501/, "Ask its owner to grant you CONNECT."],
  [/certificate/i, 'Name the certificate of its authority with "?sslrootcert=FILE".'],
  [/support SSL/, 'Leave out "sslmode", or turn on encryption in the server.'],
];

export function connectingFault({ code = "", message }: Fault, name: string): InputError {
  const [, remedy = CHECK_SERVER, problem = message] =
    CONNECTING.find(([sign]) => sign.test(`${code} ${message}`)) ?? [];
  return new InputError(`${problem}.`, { file: name, remedy });
}

/** Whether an error only rejects one statement, and leaves the session usable. */
export function isRefusal({ code = "" }: Fault): boolean {
  return /^(?!08|57P|E)[\dA-Z]{5}$/.test(code);
}

export function queryFault(error: Fault, name: string, timeLimitMs: number): InputError {
  if (error instanceof InputError) return error;
  if (error.code === "57014") return tookTooLong(timeLimitMs);
  if (!isRefusal(error)) return new InputError("the connection was lost.", { file: name, remedy: "Ask again." });
  const remedy = error.code === "42501" ? "Ask its owner to grant you SELECT." : "Check the query.";
  return new InputError(`PostgreSQL refused the query: ${error.message}.`, { remedy });
}
