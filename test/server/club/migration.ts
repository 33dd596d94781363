import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guest, playOn, succeeds } from '../client.ts';
import { member } from './members.ts';

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

/** Fills a store as a server with only the first migration left it, and returns what that server last said. */
export async function loadOldDatabase({ data, database, query }) {
  const { sqlite, postgres } = JSON.parse(readFileSync(fixture('0001.json'), 'utf8'));
  if (database) await query(readFileSync(fixture('0001.postgres.sql'), 'utf8'));
  else copyFileSync(fixture('0001.sqlite'), join(data, 'narhall.db'));
  return database ? postgres : sqlite;
}

export function migrationTests(club) {
  test('tables, names, chat and records are as they were', async () => {
    for (const { guests, state } of Object.values(club.old)) {
      const table = await guest(club.other, guests[0]).state();
      expect(table).toMatchObject({ ...state, seat: 1, rated: false, listed: false, tournament: null });
      expect(table.players[0].name).toBe('Ani');
    }
    const { guests, record } = club.old.finished;
    expect(await member(club.one, guests[1]).read('me/records')).toBe(record);
    expect(await member(club.one).read('lobby')).toEqual({ tables: [], next: null });
  });

  test('old seats are lasting players, whose games are listed with whose turn it is', async () => {
    const { running, match, waiting } = club.old;
    const lists = ({ guests }) =>
      Promise.all(
        ['me/games', 'me/games/finished'].map(
          async (path) => (await member(club.one, guests[0]).read(path)).tables,
        ),
      );
    expect(await lists(running)).toMatchObject([[{ awaited: running.state.awaited, started: true }], []]);
    expect(await lists(match)).toMatchObject([[{ id: match.state.next }], [{ result: match.state.result }]]);
    expect(await lists(waiting)).toMatchObject([[{ started: false, awaited: [] }], []]);
  });

  test('a running game plays on to its end', async () => {
    const { guests: grants, state } = club.old.running;
    const guests = grants.map((grant) => guest(club.one, grant));
    await playOn(guests, state.step + 4);
    await succeeds(guests[0].act('resign'));
    expect((await member(club.other, grants[0]).read('me/games/finished')).tables).toMatchObject([
      { result: { winner: 2 } },
    ]);
  });
}
