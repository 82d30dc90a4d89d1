// Runs each query in a read-only transaction of its own, on a pool of PostgreSQL sessions.
import pg from "pg";
import { BoundedRows, tookTooLong } from "../../engines/limits.ts";
import type { Row } from "../../relations/database.ts";
import { connectingFault, isRefusal, queryFault } from "./errors.ts";
import { malformedUrl, printableUrl, withStrictTls } from "./url.ts";

const CONNECT_LIMIT_MS = 10_000;
/** How long past the time limit to wait for a server that does not respond. */
const GRACE_MS = 2000;

/** The SQL that starts a query's transaction. Settings are LOCAL to it, so they work behind a connection pooler too. */
const begin = ({ timeLimitMs, zone }: Request) => `
  BEGIN READ ONLY; SET LOCAL statement_timeout = ${Math.max(1, Math.ceil(timeLimitMs))};
  SET LOCAL standard_conforming_strings = on; SET LOCAL TimeZone = '${zone}'; SET LOCAL DateStyle = 'ISO, YMD';
  SET LOCAL bytea_output = 'hex'; SET LOCAL extra_float_digits = 3`;

export interface Request {
  readonly sql: string;
  readonly maxRows: number;
  readonly timeLimitMs: number;
  /** The IANA name of the time zone in which days and hours are given. */
  readonly zone: string;
  readonly types: pg.CustomTypesConfig;
}

export class Sessions {
  readonly name: string;
  readonly #pool: pg.Pool;
  readonly #busy = new Set<pg.PoolClient>();

  constructor(url: string, most: number) {
    this.name = printableUrl(url);
    const config = { connectionString: withStrictTls(url), fallback_application_name: "espalier", keepAlive: true };
    // Set the connection timeout on each client. On the pool, it would also count the wait for a free session.
    class Client extends pg.Client {
      constructor() {
        super({ ...config, connectionTimeoutMillis: CONNECT_LIMIT_MS });
        // Ignore this event: a dropped connection also fails its query, which reports the error.
        this.on("error", () => {});
      }

      /** Connects, and destroys the socket on failure. With no password, `pg` leaves it open, so Node never exits. */
      override connect(done?: CallableFunction) {
        const connecting = super.connect();
        connecting.then(
          () => done?.(null),
          (error) => {
            this.connection.stream.destroy();
            done?.(error);
          },
        );
        return connecting;
      }
    }
    try {
      new Client();
    } catch (error) {
      throw (error as NodeJS.ErrnoException).syscall ? connectingFault(error as Error, this.name) : malformedUrl();
    }
    this.#pool = new pg.Pool({ Client, max: most, allowExitOnIdle: true }).on("error", () => {});
  }

  /** Runs a query. If its session was dropped while idle, tries another, up to `retries` times. */
  async rows(request: Request, retries = this.#pool.totalCount): Promise<Row[]> {
    const { timeLimitMs } = request;
    const client = await this.#pool.connect().catch((error) => Promise.reject(connectingFault(error, this.name)));
    this.#busy.add(client);
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(tookTooLong(timeLimitMs)), timeLimitMs + GRACE_MS);
    });
    const timed = <T>(step: Promise<T>) => Promise.race([step, silence]);
    let hasBegun = false;
    let isUsable = true;
    try {
      await timed(client.query(begin(request)));
      hasBegun = true;
      return await timed(select(client, request));
    } catch (error) {
      // After any error but a refused statement the session is closed, which also stops an answer that is too long.
      isUsable = isRefusal(error as Error);
      if (hasBegun || isUsable || retries === 0) throw queryFault(error as Error, this.name, timeLimitMs);
    } finally {
      isUsable &&= await timed(client.query("ROLLBACK")).then(Boolean, () => false);
      clearTimeout(timer);
      this.#busy.delete(client);
      client.release(!isUsable);
    }
    return this.rows(request, retries - 1);
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await Promise.all([this.#pool.end(), ...[...this.#busy].map((client) => client.end())]);
  }
}

/**
 * Runs one SELECT and refuses any other SQL: the extended protocol allows only one statement, and only a query is valid
 * in parentheses. A read-only transaction alone would allow COPY to a file.
 */
function select(client: pg.PoolClient, { sql, maxRows, types }: Request): Promise<Row[]> {
  const text = `(${sql.trimEnd().replace(/;$/, "")}\n)`;
  const query = new pg.Query({ text, types, rowMode: "array", queryMode: "extended" } as pg.QueryConfig);
  const answer = new BoundedRows(maxRows);
  return new Promise((resolve, reject) => {
    query.on("row", (row) => {
      try {
        answer.add(row);
      } catch (error) {
        reject(error);
      }
    });
    query.on("error", reject).on("end", () => resolve(answer.rows));
    client.query(query);
  });
}
