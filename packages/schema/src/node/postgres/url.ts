// Checks a PostgreSQL URL, and gives the form of it that may be printed.
// In: postgres://ann:secret@db/shop?sslmode=require. Out: postgres://ann@db/shop?sslmode=require.
import { InputError } from "@espalier/io";

/** A raw "/", "?" or "#" in a password would pass its parts off as a host or a database, so no "@" may follow the host. */
const PARTS =
  /^(?<scheme>\w+:\/\/)(?:(?<user>[^:/?#]*)(?::[^/?#]*)?@)?(?<place>(?:\[[\da-f:.]+\]|[\w.%-]*)(?::\d+)?(?:\/[^?#@&=]*)?)(?:\?(?<query>[^#@]*))?$/i;

const SHOWN_SETTING = /^(?:host|port|user|options|ssl|sslmode|sslrootcert|sslcert|sslkey)=(?!.*password)/i;

/** It never quotes the URL, which may hold a password anywhere. */
export function malformedUrl(): InputError {
  return new InputError("this PostgreSQL URL is malformed.", {
    remedy:
      "Write postgres://user@host:5432/database, and put the password in PGPASSWORD. Within a part, write @ as %40, / as %2F, ? as %3F and # as %23.",
  });
}

export function printableUrl(url: string): string {
  const parts = PARTS.exec(url)?.groups;
  if (!parts) throw malformedUrl();
  const { scheme, user, place, query = "" } = parts;
  const settings = query.split("&").filter((setting) => SHOWN_SETTING.test(setting));
  return `${scheme}${user ? `${user}@` : ""}${place}${settings.length > 0 ? "?" : ""}${settings.join("&")}`;
}

/** `pg` checks the server's certificate in these modes too, but prints a long warning that it may cease to. */
export function withStrictTls(url: string): string {
  return url.includes("uselibpqcompat=")
    ? url
    : url.replace(/([?&]sslmode=)(?:prefer|require|verify-ca)\b/, "$1verify-full");
}
