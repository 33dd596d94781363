import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { anyAction, byTurn, call, eventually, makeTable, seatTwo, succeeds } from './client.ts';

const statuses = (answers) => answers.map(({ status }) => status).sort();

/** Sends rival requests at once, half to each server. The two may be the same. */
export async function runRaces(one, other, store) {
  await forSeats(one, other);
  await forCommitments(one, other);
  await forSteps(one, other);
  await forEquipping(one, other);
  await forRematches(one, other, store);
  await forResults(one, other, store);
}

async function forSeats(one, other) {
  const host = await makeTable(one, { Game: 'nard' });
  const answers = await Promise.all([one, other, one, other].map((server) => host.via(server).post('seats')));
  expect(statuses(answers)).toEqual([201, 409, 409, 409]);
}

async function forCommitments(one, other) {
  const { commitment } = await succeeds(call(one, 'POST', 'commitments', { body: {} }), 201);
  const body = { headers: { Game: 'nard' }, commitment };
  const answers = await Promise.all([one, other].map((server) => call(server, 'POST', 'tables', { body })));
  expect(statuses(answers)).toEqual([201, 409]);
}

async function forSteps(one, other) {
  const guests = await seatTwo(one);
  for (const [ids, expected] of [
    [
      ['same', 'same'],
      [200, 200],
    ],
    [
      ['mine', 'yours'],
      [200, 409],
    ],
  ]) {
    const { mover, step, action } = await byTurn(guests);
    const answers = await Promise.all(
      [one, other].map((server, index) => mover.via(server).act(action, step, ids[index])),
    );
    expect(statuses(answers)).toEqual(expected);
    expect((await mover.via(other).state()).step).toBe(step + 2);
  }
}

async function forEquipping(one, other) {
  const [dark, light] = await seatTwo(one, { Game: 'narork' });
  const guests = [dark, light.via(other)];
  for (const step of [2, 4]) {
    const states = await Promise.all(guests.map((guest) => guest.state()));
    const answers = await Promise.all(
      guests.map((guest, index) => guest.act(anyAction(states[index]), step)),
    );
    expect(statuses(answers)).toEqual([200, 200]);
  }
  expect(await dark.state()).toMatchObject({ step: 6, awaited: [1] });
}

async function forRematches(one, other, store) {
  const guests = await seatTwo(one);
  await succeeds(guests[0].act('resign'));
  const before = await store.query('select id from tables');
  await Promise.all(
    guests.flatMap((guest) => [one, other].map((server) => succeeds(guest.via(server).post('rematch')))),
  );
  expect(await store.query('select id from tables')).toHaveLength(before.length + 1);
}

/** A winning move and both resignations arrive just as the clock runs out. */
async function forResults(one, other, store) {
  const guests = await seatTwo(one, { Game: 'nard', Position: '1:1 / 1:1' }, { clock: { minutes: 0.01 } });
  const { step, clock } = await guests[0].state();
  await sleep(Math.max(0, clock.since + clock.remaining[0] - clock.now - 10));
  const rivals = guests.flatMap((guest) => [guest.act('move 1/off', step), guest.via(other).act('resign')]);
  expect(statuses(await Promise.all(rivals)).slice(1)).toEqual([409, 409, 409]);

  const { id } = guests[0];
  await eventually(async () => expect((await guests[0].state()).result).not.toBeNull());
  const { winner, reason } = (await guests[1].via(other).state()).result;
  expect(await store.query(`select winner, reason from results where table_id = '${id}'`)).toEqual([
    { winner, reason },
  ]);
  expect(await store.query(`select step from actions where table_id = '${id}'`)).toHaveLength(3);
}
