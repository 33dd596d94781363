import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { SECOND } from '../../core/clock.ts';
import { type Database, type Statement, storageError } from './database.ts';
import { migrate, refuseNewer } from './migrations.ts';
import { PostgresChannel } from './postgres-channel.ts';
import type { Schema } from './schema.ts';

const PATIENCE = 10 * SECOND;

class LostRace extends Error {}

/** A connection whose query failed is thrown away, because it may still be inside a transaction. */
function carefulPool(config: pg.PoolConfig): PostgresPool {
  const pool = new pg.Pool(config);
  // A lost connection shows in the query that needs it. Unheard, these events would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const failing = (error: unknown) => Promise.reject(storageError(error));
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(failing);
      let broken = false;
      const query = (text: string, values: unknown[]) =>
        client.query(text, values).catch((error) => {
          broken = true;
          return failing(error);
        });
      return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
    },
  };
}

function connect(config: pg.PoolConfig): Kysely<Schema> {
  return new Kysely({ dialect: new PostgresDialect({ pool: carefulPool(config) }) });
}

async function commit(kysely: Kysely<Schema>, statements: readonly Statement[]): Promise<boolean> {
  try {
    await kysely.transaction().execute(async (transaction) => {
      for (const { query, rows } of statements) {
        const { numAffectedRows } = await transaction.executeQuery(query);
        if (rows !== undefined && rows !== Number(numAffectedRows)) throw new LostRace();
      }
    });
    return true;
  } catch (error) {
    if (error instanceof LostRace) return false;
    throw error;
  }
}

export async function openPostgres(url: string): Promise<Database> {
  const patient: pg.ClientConfig = {
    connectionString: url,
    application_name: 'narhall',
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
  };
  const migrating = connect(patient);
  try {
    await refuseNewer(migrating);
    await migrate(migrating);
  } finally {
    await migrating.destroy();
  }

  // The second limit stops a frozen server from holding a table against the others.
  const config = { ...patient, query_timeout: PATIENCE, idle_in_transaction_session_timeout: PATIENCE };
  const kysely = connect(config);
  const channel = new PostgresChannel(kysely, config);
  return {
    queries: kysely,
    channel,
    read: (reading) => kysely.transaction().setIsolationLevel('repeatable read').execute(reading),
    commit: (statements) => commit(kysely, statements),
    async close() {
      await channel.close();
      await kysely.destroy();
    },
  };
}
