import type { Seat } from '../../../core/game.ts';
import { otherSeat, type State } from '../rules/index.ts';

/** What a mars adds to a win, or to a loss, where the step from a plain loss to a plain win is 1. */
export interface Stakes {
  readonly marsWon: number;
  readonly marsLost: number;
}

/** The share of Long Nardy games that end in mars when the network plays itself. */
const MARS_RATE = 0.15;
const NO_MARS: Stakes = { marsWon: 0, marsLost: 0 };
/** A single game is played for points: from -1 to 1 is a step of two, and a mars adds one. */
const FOR_POINTS: Stakes = { marsWon: 0.5, marsLost: 0.5 };
/** Past this lead the match is all but over, and its odds are too fine to compare. */
const SMALLEST_STEP = 1e-9;

const matchChances = new Map<string, number>();

/** The chance of taking a match between equals, by the points that each still needs. */
export function matchChance(iNeed: number, theyNeed: number): number {
  if (iNeed <= 0) return 1;
  if (theyNeed <= 0) return 0;
  const key = `${iNeed}-${theyNeed}`;
  const after = (points: number) =>
    (matchChance(iNeed - points, theyNeed) + matchChance(iNeed, theyNeed - points)) / 2;
  const chance = matchChances.get(key) ?? (1 - MARS_RATE) * after(1) + MARS_RATE * after(2);
  matchChances.set(key, chance);
  return chance;
}

export function stakesFor({ rules, match }: Pick<State, 'rules' | 'match'>, seat: Seat): Stakes {
  if (!rules.mars) return NO_MARS;
  if (!match) return FOR_POINTS;
  const iNeed = match.goal - match.score[seat - 1];
  const theyNeed = match.goal - match.score[otherSeat(seat) - 1];
  const won = matchChance(iNeed - 1, theyNeed);
  const lost = matchChance(iNeed, theyNeed - 1);
  if (won - lost < SMALLEST_STEP) return { marsWon: iNeed > 1 ? 0.5 : 0, marsLost: theyNeed > 1 ? 0.5 : 0 };
  return {
    marsWon: (matchChance(iNeed - 2, theyNeed) - won) / (won - lost),
    marsLost: (lost - matchChance(iNeed, theyNeed - 2)) / (won - lost),
  };
}
