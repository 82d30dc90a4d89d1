// Chooses the time zone in which a column's timestamps are read, so that "yesterday" means the user's yesterday.
// Example: in New York, "2024-04-01T02:00Z" is read as 2024-03-31 22:00.
import type { DateFormat } from "../schema.ts";
import { SERIALS } from "./date-layouts.ts";
import { type Cell, trimmed } from "./judgement.ts";

const DAY_MS = 86_400_000;
/** Summer time moves a place's offset by this much. */
const SUMMER_MINUTES = 60;
const ZONE = /(?:Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)$/;

/** The IANA name of this program's time zone, which `TZ` sets. It is the one that today's date is taken from. */
export function localZone(): string {
  // Prefer `TZ` as written: Node gives some zones an old name, such as Asia/Calcutta, that a server may not know.
  const zone = /^\w+\/[\w/+-]+$/.exec(globalThis.process?.env?.TZ ?? "")?.[0];
  const name = zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  return /^(?!Etc\/(?:UTC|Unknown))[A-Z][\w/+-]*$/.test(name) ? name : "UTC";
}

/** Whether a layout has a zone or is a Unix time. Any other gives a wall-clock time, which is never converted. */
export const isInstant = (layout: string) => /%[zZhsQ]|(?:Z|UTC|GMT)$/.test(layout);

/** Chooses `DateFormat.clock` from a column's Unix times and timestamps with zones. Undefined means UTC. */
export function clockOf(cells: readonly Cell[]): DateFormat["clock"] {
  const texts = cells.map(({ text }) => trimmed(text));
  const offsets = [...new Set(texts.map(offsetOf))];
  const isOfOnePlace = Math.max(...offsets) - Math.min(...offsets) <= SUMMER_MINUTES;
  // Programs store a plain date as midnight, which another zone would move to the day before.
  const areDays = texts.every(isMidnight);
  if (offsets.some(Boolean) && (isOfOnePlace || areDays)) return "written";
  return areDays || localZone() === "UTC" ? undefined : "local";
}

/** A timestamp's offset, in minutes east of UTC. It is 0 if the text has none. */
function offsetOf(text: string): number {
  const [, sign, hours = 0, minutes = 0] = (text.includes(":") && ZONE.exec(text)) || [];
  return (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

function isMidnight(text: string): boolean {
  if (text.includes(":")) return /[T ]0?0:00(?::00(?:\.0+)?)?(?![:.\d])/.test(text);
  const isInSeconds = Math.abs(Number(text)) <= SERIALS["%s"].most;
  return (Number(text) * (isInSeconds ? 1000 : 1)) % DAY_MS === 0;
}

/**
 * Whether a TIMESTAMPTZ column holds plain dates, stored as midnight UTC. Always false if the local zone is UTC. The
 * cells are given in local time.
 */
export function areUtcDays(cells: readonly Cell[]): boolean {
  const isUtcMidnight = ({ text }: Cell) => Date.parse(text.replace(" ", "T")) % DAY_MS === 0;
  return cells.length > 0 && localZone() !== "UTC" && cells.every(isUtcMidnight);
}
