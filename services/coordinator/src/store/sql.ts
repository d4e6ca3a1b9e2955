import pg from "pg";

export interface Queryable {
  /** A `name` keeps the statement prepared, and marks it as one that is always quick. */
  query<Row>(text: string, params?: unknown[], name?: string): Promise<Row[]>;
  /** Several statements, with no parameters. */
  exec(text: string): Promise<unknown>;
}

/** What PostgreSQL and PGlite have in common. Read a bigint through `Number`: they disagree on its type. */
export interface Sql extends Queryable {
  transaction<T>(work: (tx: Queryable) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** A failover or a cut network closes no connection, so only a timeout tells that the database has gone. */
const TIMEOUT_MS = { routine: 15_000, occasional: 120_000, migration: 3_600_000 };

const within = (query_timeout: number, query: pg.QueryConfig) => ({ query_timeout, ...query });

const queryable = (client: pg.Pool | pg.PoolClient): Queryable => ({
  async query(text, params = [], name) {
    const values = [...params];
    const query = name ? { text, values, name } : within(TIMEOUT_MS.occasional, { text, values });
    const { rows } = await client.query(query);
    // The closure of pg's timeout is born in V8's old generation, and would keep each batch until a full collection.
    values.length = 0;
    return rows;
  },
  exec: (text) => client.query(within(TIMEOUT_MS.migration, { text })),
});

export function postgres(connectionString: string): Sql {
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: 5_000,
    query_timeout: TIMEOUT_MS.routine,
    keepAlive: true,
  });
  // A connection that breaks is dropped, and the next query reports the outage.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return {
    ...queryable(pool),
    async transaction(work) {
      const client = await pool.connect();
      try {
        // A replica that freezes here must not keep its locks from the others.
        await client.query("begin; set local idle_in_transaction_session_timeout = 5000");
        const result = await work(queryable(client));
        await client.query("commit");
        client.release();
        return result;
      } catch (error) {
        await client.query("rollback").then(() => client.release(), client.release);
        throw error;
      }
    },
    close: () => pool.end(),
  };
}
