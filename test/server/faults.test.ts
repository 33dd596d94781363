import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect as dial } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../dist/server/storage/open.js';
import { byTurn, call, eventually, fails, makeTable, ownServer, seatTwo, succeeds } from './client.ts';
import { expectNothingLost, startLoad } from './load.ts';
import { sqliteStores } from './storages.ts';

const newStore = sqliteStores();
const canLimitFiles = !spawnSync('prlimit', ['--version']).error;

test.runIf(canLimitFiles)(
  'a full disk gives errors, never a false acknowledgement, and service resumes',
  async () => {
    const server = await ownServer();
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
    const { mover, state, step, action } = await byTurn(await seatTwo(server));
    const line = await mover.connect();
    const { games, stopped } = await startLoad(server, 3);

    limitFiles(0);
    await stopped;
    expect(games.map(({ status }) => status)).toContain(503);
    expect(await line.ask({ type: 'act', id: 'a', step, action })).toMatchObject({ status: 503, id: 'a' });
    await fails(call(server, 'POST', 'tables', { body: { headers: { Game: 'nard' } } }), 503, 'unavailable');
    await eventually(() => fails(call(server, 'GET', 'health'), 503, 'unavailable'));
    expect((await mover.state()).view).toEqual(state.view);

    limitFiles('unlimited');
    expect(await line.ask({ type: 'act', id: 'a', step, action })).toEqual({ type: 'ack', id: 'a' });
    await server.kill();
    await server.restart();
    expect((await mover.state()).step).toBe(step + 2);
    await Promise.all(games.map(expectNothingLost));
  },
);

test('SIGTERM answers a request that is half sent, and waits for no idle client', async () => {
  const server = await ownServer();
  const { mover, step, action } = await byTurn(await seatTwo(server));
  const [halfSent, silent] = [dial(server.port, '127.0.0.1'), dial(server.port, '127.0.0.1')];
  silent.on('error', () => {}).resume();
  const body = JSON.stringify({ id: 'last', step, action });
  const head = [
    `POST /api/tables/${mover.id}/actions HTTP/1.1`,
    'Host: localhost',
    'Expect: 100-continue',
    `Authorization: Bearer ${mover.token}`,
    `Content-Length: ${body.length}`,
  ];
  halfSent.write(`${head.join('\r\n')}\r\n\r\n`);
  await once(halfSent, 'data');
  const line = await mover.connect();

  const exited = server.kill('SIGTERM');
  expect(await line.closed).toBe(1012);
  halfSent.write(body);
  expect(String((await once(halfSent, 'data'))[0])).toMatch(/^HTTP\/1.1 200/);
  expect(await exited).toBe(0);
  await server.restart();
  expect((await mover.state()).step).toBe(step + 2);
});

test('a second server on one file or port refuses to start, and the first plays on', async () => {
  const server = await ownServer();
  expect(server.output()).toContain('Only this machine can reach it');
  expect(await succeeds(call(server, 'GET', 'server'))).toMatchObject({ base: server.url, localOnly: true });
  await expect(ownServer({ data: server.data })).rejects.toThrow('another Narhall server is using it');
  await expect(ownServer({ port: server.port })).rejects.toThrow(`Port ${server.port} is already in use`);
  await makeTable(server, { Game: 'nard' });
});

test('a file from a newer release keeps every byte', async () => {
  const store = await newStore();
  await (await openDatabase(store)).close();
  await store.query("insert into kysely_migration values ('9999', '2099'); pragma journal_mode = delete");
  const bytes = () => readFileSync(join(store.data, 'narhall.db'));
  const before = bytes();
  await expect(openDatabase(store)).rejects.toThrow('newer release');
  expect(bytes().equals(before)).toBe(true);
});

test('values that would abort libsql are converted or refused', async () => {
  const database = await openDatabase(await newStore());
  const select = (value) => database.queries.selectNoFrom((row) => row.val(value).as('value')).execute();
  expect(await select(true)).toEqual([{ value: 1 }]);
  await expect(select(Buffer.from('x'))).rejects.toThrow('cannot be stored');
  await database.close();
});
