import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterAll, beforeAll } from 'vitest';
import { queryPostgres, startPostgres } from '../support/postgres.ts';

/** Each gives a function that makes an empty store: the server's options for it, and a way to look inside. */
export function sqliteStores() {
  const folders = [];
  afterAll(() => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  });
  return async () => {
    const data = mkdtempSync(join(tmpdir(), 'narhall-data-'));
    folders.push(data);
    return { data, args: [], query: async (text) => querySqlite(data, text) };
  };
}

export function postgresStores() {
  let cluster = null;
  beforeAll(async () => {
    cluster = await startPostgres();
  });
  afterAll(() => cluster?.stop());
  return async () => {
    const database = await cluster.createDatabase();
    return {
      cluster,
      database,
      args: ['--database', database],
      query: (text) => queryPostgres(database, text),
    };
  };
}

export function querySqlite(data, text) {
  const database = new Sqlite(join(data, 'narhall.db'), { timeout: 10_000 });
  try {
    if (/^select/.test(text)) return database.prepare(text).all();
    database.exec(text);
    return [];
  } finally {
    database.close();
  }
}
