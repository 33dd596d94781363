import { seededRng } from '../../src/core/rng.ts';
import { handWorth, type Roles } from '../../src/games/narork/opponent/roles.ts';
import { MOST_REDRAWS } from '../../src/games/narork/opponent/setup.ts';
import { FULL_HAND, randomHand } from '../../src/games/narork/rules/index.ts';

const HANDS = 600;

/** Optimal stopping, worked back from the smallest hand: keep whatever beats the mean of going on. */
export function tabulateRedraws(roles: Roles): number[] {
  const rng = seededRng('narork redraws');
  const goingOn: number[] = [];
  for (let size = FULL_HAND - MOST_REDRAWS; size < FULL_HAND; size++) {
    let sum = 0;
    for (let hand = 0; hand < HANDS; hand++)
      sum += Math.max(handWorth(randomHand(size, rng), roles), goingOn[0] ?? -Infinity);
    goingOn.unshift(sum / HANDS);
  }
  return goingOn;
}
