// Decides on which clock a column's instants are read, so that "yesterday" and "in March" mean what the user does.
//   "2024-04-01T02:00Z", in New York  ->  2024-03-31 22:00
import type { DateFormat } from "../schema.ts";
import { SERIALS } from "./date-layouts.ts";
import { type Cell, trimmed } from "./judgement.ts";

const DAY_MS = 86_400_000;
/** Summer time moves a place's offset by this much. */
const SUMMER_MINUTES = 60;
const ZONE = /(?:Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)$/;

/** The IANA name of this program's time zone, which `TZ` sets. It is the one that today's date is taken from. */
export function localZone(): string {
  // Node gives some zones an old name, such as Asia/Calcutta, which a database server may not know.
  const zone = /^\w+\/[\w/+-]+$/.exec(globalThis.process?.env?.TZ ?? "")?.[0];
  const name = zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  return /^(?!Etc\/(?:UTC|Unknown))[A-Z][\w/+-]*$/.test(name) ? name : "UTC";
}

/** Whether a layout has a zone or is a Unix time. Any other gives a wall-clock time, which is never converted. */
export const isInstant = (layout: string) => /%[zZhsQ]|(?:Z|UTC|GMT)$/.test(layout);

/** `cells` are a column's instants. Undefined means UTC. */
export function clockOf(cells: readonly Cell[]): DateFormat["clock"] {
  const texts = cells.map(({ text }) => trimmed(text));
  const offsets = [...new Set(texts.map(offsetOf))];
  const isOfOnePlace = Math.max(...offsets) - Math.min(...offsets) <= SUMMER_MINUTES;
  // Programs store a plain date as midnight, which another zone would move to the day before.
  const areDays = texts.every(isMidnight);
  if (offsets.some(Boolean) && (isOfOnePlace || areDays)) return "written";
  return areDays || localZone() === "UTC" ? undefined : "local";
}

/** In minutes east of UTC. */
function offsetOf(text: string): number {
  const [, sign, hours = 0, minutes = 0] = (text.includes(":") && ZONE.exec(text)) || [];
  return (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

function isMidnight(text: string): boolean {
  if (text.includes(":")) return /[T ]0?0:00(?::00(?:\.0+)?)?(?![:.\d])/.test(text);
  const isInSeconds = Math.abs(Number(text)) <= SERIALS["%s"].most;
  return (Number(text) * (isInSeconds ? 1000 : 1)) % DAY_MS === 0;
}

/** Whether a column of the engine's own type with a zone holds only plain dates. Its cells are in local time. */
export function areUtcDays(cells: readonly Cell[]): boolean {
  const isUtcMidnight = ({ text }: Cell) => Date.parse(text.replace(" ", "T")) % DAY_MS === 0;
  return cells.length > 0 && localZone() !== "UTC" && cells.every(isUtcMidnight);
}
