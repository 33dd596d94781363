import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitmentTo } from '../../src/core/fairness/derive.ts';
import {
  call,
  guest,
  LONG_NAR,
  makeTable,
  ownServer,
  playOn,
  SHORT_NARD,
  seatTwo,
  succeeds,
} from './client.ts';
import { querySqlite, sqliteStores } from './storages.ts';

const newStore = sqliteStores();

/** All that a seat can get from the server while `during` runs, but for the time of day and players' ids. */
async function everythingTold(reader, during) {
  const line = await reader.connect();
  await during();
  const { step, revision } = await reader.state();
  await line.sees({ revision });
  const answers = [
    await reader.get('?since=0'),
    await reader.get(`/steps/${step}`),
    await reader.get('/steps/0'),
    await reader.get('/record'),
    await reader.act('equip 1:nothing', step),
    await reader.act('keep', 0),
  ];
  const resync = await reader.connect(0);
  // A busy server may count a stall as downtime, and then sends the same revision again.
  const pushed = ({ tables }) =>
    tables().filter((table, index, all) => table.revision !== all[index - 1]?.revision);
  const all = [pushed(line), pushed(resync), answers.map(({ text }) => text)];
  for (const { socket } of [line, resync]) socket.close();
  await Promise.all([line.closed, resync.closed]);
  return JSON.stringify(all)
    .replace(/\b\d{13}\b/g, 'time')
    .replace(/"player\\?":\\?"\w+/g, 'player');
}

test('a backup plays on, and two games that differ only in their secrets send the same bytes', async () => {
  const [live, copy] = [await newStore(), await newStore()];
  const server = await ownServer(live);
  const first = await makeTable(server, { Game: 'narork' });
  const second = await makeTable(server, { Game: 'narork' });
  await live.query(`vacuum into '${join(copy.data, 'narhall.db')}'`);
  const twin = await ownServer(copy);

  // The copies share their seeds. The first table is dealt differently in each, and the second equipped differently.
  const told = [];
  for (const [home, variant] of [
    [server, 0],
    [twin, 1],
  ]) {
    const spectator = guest(home, { id: first.id });
    const unseen = await everythingTold(spectator, () => spectator.sit({ entropy: `deal ${variant}` }));

    const dark = second.via(home);
    const light = await dark.sit();
    for (const seat of [dark, light]) await seat.play('keep');
    const hand = (await light.state()).view.sides[1].hand;
    const equipped = await everythingTold(dark, () => light.play(equipping(hand, variant)));
    told.push({ unseen, equipped, hidden: (await light.state()).view });
  }
  expect(told[0].hidden).not.toEqual(told[1].hidden);
  expect(told[0].unseen).toBe(told[1].unseen);
  expect(told[0].equipped).toBe(told[1].equipped);
});

/** Deals the sorted hand round the twelve stones, starting from another for each variant. */
function equipping(hand, variant) {
  const stones = Array.from({ length: 12 }, (_, stone) =>
    [...hand].sort().filter((_, index) => (index + variant) % 12 === stone),
  );
  return `equip ${stones.map((cards, index) => `${index + 1}:${cards.join(',')}`).join(' ')}`;
}

test('seeds reach nobody until their game is over, and tokens are neither stored, logged nor shown', async () => {
  const server = await ownServer();
  const guests = await seatTwo(server, { ...LONG_NAR, Match: '2' });
  const { seed, nextSeed } = JSON.parse(querySqlite(server.data, 'select setup from tables')[0].setup);
  const traffic = await everythingTold(guests[0], () => playOn(guests, 30));
  expect(traffic).toContain(commitmentTo(seed));
  for (const secret of [seed, nextSeed, ...guests.map(({ token }) => token)])
    expect(traffic).not.toContain(secret);

  const ending = await everythingTold(guests[0], () => guests[1].act('resign'));
  expect(ending).toContain(seed);
  expect(ending).not.toContain(nextSeed);

  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), 'latin1'));
  for (const { token } of guests)
    expect([...files, server.output()].some((text) => text.includes(token))).toBe(false);
});

test('`narhall verify` passes a real game, and fails it with one die changed', async () => {
  const server = await ownServer();
  const { commitment } = await succeeds(call(server, 'POST', 'commitments', { body: {} }), 201);
  const guests = await seatTwo(server, SHORT_NARD, { commitment, entropy: 'Mine' });
  await playOn(guests);
  const record = await guests[0].state('/record');
  const verify = (input, ...flags) =>
    spawnSync(process.execPath, ['dist/cli/main.js', 'verify', '-', ...flags], { input, encoding: 'utf8' });

  const passed = verify(record, '--commitment', commitment, '--entropy', 'Mine');
  expect(passed).toMatchObject({ status: 0, stdout: expect.stringContaining(commitment) });
  const changed = record.replace(/roll (\d)/, (_, die) => `roll ${die === '6' ? 5 : 6}`);
  expect(verify(changed)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line \d+: .*the seed gives/),
  });
});
