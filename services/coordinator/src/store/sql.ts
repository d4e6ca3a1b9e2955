import pg from "pg";

export interface Queryable {
  /** A `name` keeps the statement prepared. */
  query<Row>(text: string, params?: unknown[], name?: string): Promise<Row[]>;
  /** Several statements, with no parameters. */
  exec(text: string): Promise<unknown>;
}

/** What PostgreSQL and PGlite have in common. Read a bigint through `Number`: they disagree on its type. */
export interface Sql extends Queryable {
  transaction<T>(work: (tx: Queryable) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const queryable = (client: pg.Pool | pg.PoolClient): Queryable => ({
  query: async (text, values, name) => (await client.query({ text, values, name })).rows,
  exec: (text) => client.query(text),
});

export function postgres(connectionString: string): Sql {
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: 5_000, keepAlive: true });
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
