import { afterAll, beforeAll, describe } from 'vitest';
import { startServer } from '../../support/server.ts';
import { UNLIMITED } from '../client.ts';
import { arrivalTests } from './arrivals.ts';
import { challengeTests } from './challenges.ts';
import { crashTests } from './crashes.ts';
import { formatTests } from './formats.ts';
import { fuzzTests } from './fuzz.ts';
import { lobbyTests } from './lobby.ts';
import { OPERATOR_KEY } from './members.ts';
import { loadOldDatabase, migrationTests } from './migration.ts';
import { operatorTests } from './operators.ts';
import { playerTests } from './players.ts';
import { ratingTests } from './ratings.ts';
import { tournamentTests } from './tournaments.ts';

/** It all runs on a database that was written before there was a club. On SQLite, `other` is `one`. */
export function clubTests(newStore) {
  const club = { store: null, old: null, one: null, other: null };
  beforeAll(async () => {
    const store = await newStore();
    const old = await loadOldDatabase(store);
    const start = () => startServer({ ...store, env: { ...UNLIMITED, NARHALL_OPERATOR_KEY: OPERATOR_KEY } });
    const [one, other = one] = await Promise.all(store.database ? [start(), start()] : [start()]);
    Object.assign(club, { store, old, one, other });
  });
  afterAll(() => Promise.all([club.one?.stop(), club.other?.stop()]));

  describe('migration', () => migrationTests(club));
  describe('players', () => playerTests(club));
  describe('the lobby', () => lobbyTests(club));
  describe('ratings', () => ratingTests(club));
  describe('tournaments', () => tournamentTests(club));
  describe('a Swiss and a round robin', () => formatTests(club));
  describe('operators', () => operatorTests(club));
  describe('finding each other', () => challengeTests(club));
  describe('arriving', () => arrivalTests(club));
  describe('crashes', () => crashTests(club));
  describe('random input', () => fuzzTests(club));
}
