// Checks a PostgreSQL URL, and gives the form of it that may be printed.
// In: postgres://ann:secret@db/shop?sslmode=require. Out: postgres://ann@db/shop?sslmode=require.
import { InputError } from "@espalier/io";

/**
 * Splits a PostgreSQL URL. No "@" may follow the host: with an unescaped "/", "?" or "#" in a password, parts of the
 * password would be mistaken for a host or a database.
 */
const PARTS =
  /^(?<scheme>\w+:\/\/)(?:(?<user>[^:/?#]*)(?::[^/?#]*)?@)?(?<place>(?:\[[\da-f:.]+\]|[\w.%-]*)(?::\d+)?(?:\/[^?#@&=]*)?)(?:\?(?<query>[^#@]*))?$/i;

const SHOWN_SETTING = /^(?:host|port|user|options|ssl|sslmode|sslrootcert|sslcert|sslkey)=(?!.*password)/i;

/** The error for a malformed URL. It never quotes the URL, which may hold a password anywhere. */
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

/**
 * Rewrites `sslmode=prefer`, `require` and `verify-ca` as `verify-full`. `pg` treats them so anyway, but prints a long
 * warning that this may change.
 */
export function withStrictTls(url: string): string {
  return url.includes("uselibpqcompat=")
    ? url
    : url.replace(/([?&]sslmode=)(?:prefer|require|verify-ca)\b/, "$1verify-full");
}
