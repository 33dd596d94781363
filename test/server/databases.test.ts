import { describe, expect, test } from 'vitest';
import { ServiceClock } from '../../dist/server/services/service-clock.js';
import { sampleMove } from '../../dist/server/storage/heartbeat.js';
import { openDatabase } from '../../dist/server/storage/open.js';
import { skipPostgres } from '../support/postgres.ts';
import { ownServer } from './client.ts';
import { expectClockSpared, fillingDisk, holding, lockingSqlite } from './outages.ts';
import { postgresStores } from './storages.ts';

test('a locked SQLite file is an outage, though nobody tries a move', async () => {
  const server = await ownServer();
  await expectClockSpared([server], lockingSqlite(server));
});

describe.skipIf(skipPostgres)('PostgreSQL', () => {
  const newStore = postgresStores();

  test('whatever stops actions is an outage on both servers, though the heartbeat could be written', async () => {
    const store = await newStore();
    const servers = await Promise.all([ownServer(store), ownServer(store)]);
    await expectClockSpared(servers, holding(store, 'lock table actions in exclusive mode'));
    await expectClockSpared(servers, fillingDisk(store));
    await expectClockSpared(servers, fillingDisk(store, "new.action <> ''"), { tryMove: true });
  });

  test("another server's warning is not forgotten by the beat that it interrupts", async () => {
    const database = await openDatabase(await newStore());
    const clock = new ServiceClock(database);
    const beat = clock.beat();
    clock.hearWarning('another server');
    await Promise.allSettled([beat]);
    const healthy = await clock.isHealthy();
    await database.close();
    expect(healthy).toBe(false);
  });

  test('a dry run leaves nothing behind, and only a fault of the database counts as an outage', async () => {
    const store = await newStore();
    const database = await openDatabase(store);
    const sample = sampleMove(database.queries);
    await database.dryRun(sample);
    expect(await store.query('select id from tables')).toEqual([]);
    await expect(database.dryRun([...sample, ...sample])).rejects.toMatchObject({ isOutage: false });
    await fillingDisk(store)();
    await expect(database.dryRun(sample)).rejects.toMatchObject({ isOutage: true });
    await database.close();
  });

  test("another program's migrations, in another schema, are left alone", async () => {
    const store = await newStore();
    await store.query(`
      create schema other;
      create table other.kysely_migration as select 'theirs' as name;
      create table other.kysely_migration_lock (id text)`);
    for (const _ of ['new', 'used']) await (await openDatabase(store)).close();
    expect(await store.query('select name from other.kysely_migration')).toEqual([{ name: 'theirs' }]);
    expect(await store.query('select id from public.tables')).toEqual([]);
  });

  test.each(['LATIN1', 'SQL_ASCII'])('a database in %s is refused at the start', async (encoding) => {
    const { cluster } = await newStore();
    const database = await cluster.createDatabase(`encoding '${encoding}' template template0`);
    await expect(openDatabase({ database })).rejects.toThrow(`its encoding is ${encoding}`);
  });
});
