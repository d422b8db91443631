import type { Api } from './use-api.ts';

interface Executed {
  readonly results: unknown[];
  readonly meta: { readonly rows_read: number };
}

export interface RemoteD1 {
  readonly db: D1Database;
  rowsRead: number;
  /** Runs once, after the next batch: another request's chance to come between two steps. */
  afterBatch?: (() => Promise<unknown>) | undefined;
}

/** A test server's real D1, for calling the storage code directly. A batch here is not atomic. */
export function connectD1(api: Api): RemoteD1 {
  async function execute(sql: string, values: unknown[]): Promise<Executed> {
    const body = JSON.stringify({ sql, values });
    const response = await fetch(`${api.url}/v1/testing`, { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    const executed = (await response.json()) as Executed;
    remote.rowsRead += executed.meta.rows_read;
    return executed;
  }

  const db = {
    prepare: (sql: string) => ({
      bind: (...values: unknown[]) => ({
        run: () => execute(sql, values),
        first: async () => (await execute(sql, values)).results[0] ?? null,
      }),
    }),
    async batch(statements: { run(): Promise<Executed> }[]) {
      const answers = [];
      for (const statement of statements) answers.push(await statement.run());
      const { afterBatch } = remote;
      remote.afterBatch = undefined;
      await afterBatch?.();
      return answers;
    },
  };
  const remote: RemoteD1 = { db: db as unknown as D1Database, rowsRead: 0 };
  return remote;
}
