// A PostgreSQL database as a `Connection`.

import type { Limits } from "../../engines/limits.ts";
import type { Connection } from "../../source.ts";
import { localZone } from "../../types/time-zones.ts";
import { readTables } from "./introspect.ts";
import { Sessions } from "./sessions.ts";
import { valueParsers } from "./values.ts";

/** The time limit for Espalier's own catalog queries, which a short limit on the user's queries must not stop. */
const CATALOG_LIMIT_MS = 60_000;
/**
 * Gets the transaction snapshot, which changes with every commit on the server. It returns no row if there are foreign
 * tables, whose changes it would miss.
 */
const SNAPSHOT = "SELECT txid_current_snapshot()::text WHERE NOT EXISTS (SELECT 1 FROM pg_foreign_table)";
/** How long a version lasts even if the snapshot is unchanged, since a distributed server may change rows elsewhere. */
const LIFE_MS = { withSnapshot: 600_000, without: 10_000 };

export async function connectPostgres(url: string, { timeLimitMs, maxRows, processes }: Limits): Promise<Connection> {
  const sessions = new Sessions(url, processes);
  let types = valueParsers(0);
  let zone = "UTC";
  const catalog = (sql: string) =>
    sessions.rows({ sql, maxRows: Infinity, timeLimitMs: CATALOG_LIMIT_MS, types, zone });
  await catalog("SELECT 1").catch((error) => sessions.close().then(() => Promise.reject(error)));

  // A server that is only compatible with PostgreSQL may refuse these two queries.
  const [[decimals]] = await catalog("SELECT scale(1::money::numeric)").catch(() => [[2]]);
  const hasSnapshots = await catalog(SNAPSHOT).then(Boolean, () => false);
  types = valueParsers(decimals as number);
  const local = localZone();
  if (local !== zone && (await catalog(`SELECT now() AT TIME ZONE '${local}'`).then(Boolean, () => false)))
    zone = local;
  const start = performance.now();

  return {
    engine: "postgres",
    name: sessions.name,
    tables: () => readTables(catalog),
    rows: (sql, most = maxRows, shorterMs = timeLimitMs) =>
      sessions.rows({ sql, maxRows: most, timeLimitMs: Math.min(shorterMs, timeLimitMs), types, zone }),
    async version() {
      const [snapshot] = hasSnapshots ? await catalog(SNAPSHOT) : [];
      const life = snapshot ? LIFE_MS.withSnapshot : LIFE_MS.without;
      return `${snapshot ?? ""} ${Math.floor((performance.now() - start) / life)}`;
    },
    notes: () => (zone === local ? [] : [`The server does not know the time zone ${local}, so days are those of UTC.`]),
    close: () => sessions.close(),
  };
}
