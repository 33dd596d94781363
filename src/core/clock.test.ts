import { expect, test } from 'vitest';
import { DAY, MINUTE, nextFlag, pressClock, SECOND, startClock, stopClock, timeLeft } from './clock.ts';

const BLITZ = { minutes: 3, increment: 2 };
const turn = (...running) => ({ seats: 2, running, inSetUp: false });
const settingUp = (...running) => ({ ...turn(...running), inSetUp: true });

test('only the awaited seat spends time, and never more than it has', () => {
  const clock = startClock(BLITZ, turn(2), 0);
  expect([timeLeft(clock, 1, MINUTE), timeLeft(clock, 2, MINUTE), timeLeft(clock, 2, DAY)]).toEqual([
    180_000, 120_000, 0,
  ]);
  expect(nextFlag(clock)).toEqual({ seat: 2, at: 3 * MINUTE });
});

test('the increment comes once a turn, however many actions that takes', () => {
  const midTurn = pressClock(startClock(BLITZ, turn(1), 0), turn(1), 10 * SECOND);
  expect(midTurn.remaining).toEqual([170_000, 180_000]);
  expect(pressClock(midTurn, turn(2), 15 * SECOND).remaining).toEqual([167_000, 180_000]);
});

test('days start afresh only when the turn is handed over', () => {
  const midTurn = pressClock(startClock({ days: 3 }, turn(1), 0), turn(1), DAY);
  expect(midTurn.remaining).toEqual([2 * DAY, 3 * DAY]);
  expect(pressClock(midTurn, turn(2), 2 * DAY).remaining).toEqual([3 * DAY, 3 * DAY]);
});

test('a seat that has run out gets no increment', () => {
  expect(pressClock(startClock(BLITZ, turn(1), 0), turn(2), DAY).remaining[0]).toBe(0);
});

test('the time lent for set-up is taken back when play begins', () => {
  const equipped = pressClock(startClock(BLITZ, settingUp(1, 2), 0), settingUp(2), MINUTE);
  expect(nextFlag(equipped)).toEqual({ seat: 2, at: 8 * MINUTE });
  expect(pressClock(equipped, turn(1), 7 * MINUTE).remaining).toEqual([180_000, 62_000]);
});

test('nothing is spent before a late start or after a stop', () => {
  const clock = startClock(BLITZ, turn(1), MINUTE);
  expect(timeLeft(clock, 1, 0)).toBe(3 * MINUTE);
  const stopped = stopClock(clock, 2 * MINUTE);
  expect([timeLeft(stopped, 1, DAY), nextFlag(stopped)]).toEqual([2 * MINUTE, null]);
});
