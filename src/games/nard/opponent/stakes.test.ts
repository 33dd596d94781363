import { expect, test } from 'vitest';
import { must } from '../../../core/result.ts';
import { longNardy, nard } from '../rules/index.ts';
import { stakesFor } from './stakes.ts';

function stakesAt(Match, Score, seat = 1) {
  return stakesFor(must(longNardy.start({ Match, Score })), seat);
}

test('mars counts for points in a single game of Long Nardy, and never in Nard', () => {
  expect(stakesFor(must(longNardy.start({})), 1)).toEqual({ marsWon: 0.5, marsLost: 0.5 });
  expect(stakesFor(must(nard.start({ Match: '5' })), 1)).toEqual({ marsWon: 0, marsLost: 0 });
});

test('mars is nothing to a player who needs one point, and everything to one who needs two', () => {
  expect(stakesAt('5', '4-4')).toEqual({ marsWon: 0, marsLost: 0 });
  expect(stakesAt('5', '4-3', 1)).toEqual({ marsWon: 0, marsLost: 1 });
  expect(stakesAt('5', '4-3', 2)).toEqual({ marsWon: 1, marsLost: 0 });
});

test('a long match is played much as a single game is, and a lopsided one still has sound stakes', () => {
  expect(stakesAt('99', '0-0').marsWon).toBeCloseTo(0.5, 1);
  for (const stake of [1, 2].flatMap((seat) => Object.values(stakesAt('99', '98-0', seat)))) {
    expect(stake >= 0 && stake < 3).toBe(true);
  }
});
