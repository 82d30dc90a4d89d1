import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { inspect } from "node:util";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connectHere, createOn, ENGINES, refusal, type TestConnection } from "../../testing/engines.ts";
import { connect } from "../connect.ts";

const PASSWORD = "s3cret@/#word";
const urlWith = (location: string, parts: Partial<URL>) => Object.assign(new URL(location), parts).href;

async function createRole(owner: TestConnection) {
  const role = `espalier_${randomUUID().slice(0, 8)}`;
  await owner.write(`CREATE ROLE ${role} LOGIN PASSWORD '${PASSWORD}'`);
  onTestFinished(() => owner.write(`DROP OWNED BY ${role}; DROP ROLE ${role}`));
  return { role, url: urlWith(owner.location, { username: role, password: encodeURIComponent(PASSWORD) }) };
}

async function expectRefusal(url: string, message: RegExp) {
  const error = await connect(url).catch((reason) => reason);
  expect(error).toMatchObject(refusal(message));
  expect(inspect(error, { depth: null, showHidden: true })).not.toContain("s3cret");
}

it("says that a connection was refused, or that a URL is malformed", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const place = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  await once(server.close(), "close");
  await expectRefusal(`postgres://ann:s3cret@${place}/shop`, /^postgres:\/\/ann@127.*: the connection was refused/);
  await expectRefusal(`postgres://ann:${PASSWORD}@${place}/shop`, /URL is malformed/);
  await expectRefusal(`postgres://ann:s3cret%ff@${place}/shop`, /URL is malformed/);
  await expectRefusal("postgres://ann:s3cret", /URL is malformed/);
});

describe.runIf(ENGINES.includes("postgres"))("on a server", () => {
  it("takes a password from the URL or the environment, and names what is wrong", async () => {
    const { url } = await createRole(await createOn("postgres", "SELECT 1"));
    const bare = urlWith(url, { password: "" });
    await expectRefusal(urlWith(url, { password: "s3cret" }), /the user or the password is wrong/);
    await expectRefusal(urlWith(url, { pathname: "/nowhere" }), /database "nowhere" does not exist/);
    vi.stubEnv("PGPASSWORD", undefined);
    onTestFinished(() => void vi.unstubAllEnvs());
    await expectRefusal(bare, /wants a password/);
    expect((await connectHere(url)).name).toBe(bare);
    expect((await connectHere(`${bare}?password=${encodeURIComponent(PASSWORD)}`)).name).toBe(bare);
    vi.stubEnv("PGPASSWORD", PASSWORD);
    expect(await (await connectHere(bare)).rows("SELECT 1")).toEqual([[1]]);
  });

  it("gives the same values whatever the database's own settings", async () => {
    const settings = [
      "TimeZone = 'Asia/Tokyo'",
      "DateStyle = 'German'",
      "standard_conforming_strings = off",
      "bytea_output = escape",
      "extra_float_digits = -9",
    ];
    const alterations = settings.map(
      (setting) => `EXECUTE format($f$ALTER DATABASE %I SET ${setting}$f$, current_database());`,
    );
    const connection = await createOn("postgres", `DO $$ BEGIN ${alterations.join(" ")} END $$`);
    const cells = {
      "date '2024-03-04'": "2024-03-04",
      "timestamp '2024-03-04 05:06:07.5'": "2024-03-04 05:06:07.5",
      "timestamptz '2024-03-04 01:00+02'": "2024-03-03 23:00:00",
      "'a\\'": "a\\",
      "'\\x00ff'::bytea": "00ff",
      "12345678901234567890.00": "12345678901234567890",
      "12.50": 12.5,
      "'NaN'::numeric": "NaN",
      "1 / 3::float8": 1 / 3,
      "0.1::real": 0.1,
      "(-1234.5)::money": -1234.5,
      "'ab'::char(5)": "ab",
      "'[1]'::jsonb": "[1]",
    };
    expect(await connection.rows(`SELECT ${Object.keys(cells)}`)).toEqual([Object.values(cells)]);
  });

  it("is read-only, and carries no setting from one query to the next", async () => {
    const connection = await createOn("postgres", "CREATE SEQUENCE s; CREATE TABLE t AS SELECT 1 AS x");
    await expect(connection.rows("SELECT nextval('s')")).rejects.toMatchObject(refusal(/read-only transaction/));
    await connection.rows("SELECT set_config('search_path', '', false)");
    expect(await connection.rows("SELECT x FROM t")).toEqual([[1]]);
  });

  it("connects again after a connection is dropped", async () => {
    const connection = await createOn("postgres", "SELECT 1");
    const [[session]] = await connection.rows("SELECT pg_backend_pid()");
    await connection.write(`SELECT pg_terminate_backend(${session})`);
    expect(await connection.rows("SELECT 1")).toEqual([[1]]);
    const dropped = connection.rows("SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(5)");
    await expect(dropped).rejects.toMatchObject(refusal(/connection was lost/));
    expect(await connection.rows("SELECT 2")).toEqual([[2]]);
  });

  it("lists every schema, and a partitioned table once", async () => {
    const connection = await createOn(
      "postgres",
      `CREATE TABLE orders (id int, note text, PRIMARY KEY (id) INCLUDE (note)) PARTITION BY HASH (id);
       CREATE TABLE piece PARTITION OF orders FOR VALUES WITH (MODULUS 1, REMAINDER 0);
       CREATE SCHEMA old; CREATE TABLE old.orders (id int PRIMARY KEY);
       CREATE TABLE old.notes (a int REFERENCES orders, b int REFERENCES old.orders);
       CREATE UNIQUE INDEX ON old.notes (a) WHERE b > 0;
       CREATE MATERIALIZED VIEW kept AS SELECT 1 AS x; CREATE MATERIALIZED VIEW unfilled AS SELECT 1 WITH NO DATA`,
    );
    const tables = await connection.tables();
    expect(tables).toMatchObject([
      { name: "orders", primaryKey: ["id"] },
      { name: "old_orders", namespace: "old", storedName: "orders" },
      { name: "notes", namespace: "old", uniques: [], foreignKeys: [{ parent: "orders" }, { parent: "old_orders" }] },
      { name: "kept", isView: true },
    ]);
    expect(tables[0]).not.toHaveProperty("namespace");
  });

  it("knows the types under domains, and which need a cast", async () => {
    const connection = await createOn(
      "postgres",
      `CREATE EXTENSION citext; CREATE TYPE mood AS ENUM ('glad'); CREATE DOMAIN amount AS numeric(8, 2); CREATE DOMAIN price AS amount;
       CREATE TABLE t (a price, b mood, c uuid, d citext, e money, f jsonb, g text[], h timestamptz, i varchar(3) COLLATE "C")`,
    );
    const [{ columns }] = await connection.tables();
    expect(columns.map(({ stored, declared, collation }) => [stored, declared, collation].join(" ").trim())).toEqual([
      "real numeric(8,2)",
      "other enum",
      "other uuid",
      "text citext",
      "other money",
      "other jsonb",
      "other text[]",
      "timestamp timestamp with time zone",
      "text character varying(3) C",
    ]);
  });

  it("lists only what the role may select", async () => {
    const owner = await createOn(
      "postgres",
      `CREATE TABLE staff (id int PRIMARY KEY, name text); CREATE TABLE pay (id int PRIMARY KEY);
       CREATE TABLE sales (staff int REFERENCES staff, pay int REFERENCES pay); CREATE SCHEMA closed; CREATE TABLE closed.t (x int)`,
    );
    const { role, url } = await createRole(owner);
    await owner.write(`GRANT SELECT (name) ON staff TO ${role}; GRANT SELECT ON sales, closed.t TO ${role}`);
    const connection = await connectHere(url);
    expect(await connection.tables()).toMatchObject([
      { name: "staff", columns: [{ name: "name" }], primaryKey: [] },
      { name: "sales", foreignKeys: [] },
    ]);
    await expect(connection.rows("SELECT * FROM pay")).rejects.toMatchObject(
      refusal(/permission denied.*\n.*grant you/),
    );
  });

  it("goes by the clock where the server gives no snapshot", async () => {
    const owner = await createOn("postgres", "REVOKE EXECUTE ON FUNCTION txid_current_snapshot FROM PUBLIC");
    onTestFinished(() => owner.write("GRANT EXECUTE ON FUNCTION txid_current_snapshot TO PUBLIC"));
    const connection = await connectHere((await createRole(owner)).url);
    const before = await connection.version();
    expect(await connection.version()).toBe(before);
    const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 10_000);
    onTestFinished(() => later.mockRestore());
    expect(await connection.version()).not.toBe(before);
  });
});
