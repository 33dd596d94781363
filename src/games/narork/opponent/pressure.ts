// Who has to make the running, and how hard it tries. Caution earns a tie, so it wears off while nothing happens.

import { type Board, DARK, enemyOf, leadOf, stonesOnBoard, type View } from '../rules/index.ts';
import type { Weights } from './styles.ts';

/** Impatience stops growing here, so that it never throws stones away for nothing. */
const LONGEST_PATIENCE = 130;
/** A stall weighs this much more on the side that is ahead, and on the other. */
const [AHEAD, BEHIND] = [1.6, 0.9];
const RESTLESS_TURNS = 30;
const DESPERATE_TURNS = 70;

/** How many of each side's turns have gone by since a stone was removed. */
export function quietTurns({ turns, lastRemoval }: Board): number {
  return Math.floor((turns[0] + turns[1] - lastRemoval) / 2);
}

/** By stones, then by cards, then by colour. Both seats can see all that, so exactly one of them is ahead. */
export function isAhead(view: View): boolean {
  const cardsOf = (seat: number) =>
    stonesOnBoard(view, seat).reduce((sum, { known }) => sum + (known.count ?? 0), 0);
  const margin = leadOf(view, view.seat) || cardsOf(view.seat) - cardsOf(enemyOf(view.seat));
  return margin === 0 ? view.seat === DARK : margin > 0;
}

/**
 * `eagerness` scales the worth of the enemy's stones, and `restlessness` initiative and curiosity. With `optimism` it
 * plays for the hidden spears to be weak, since waiting will not win if they are strong.
 */
export function pressureIn(view: View, { aggression, pressing, impatience, hope }: Weights) {
  const stall = Math.min(quietTurns(view), LONGEST_PATIENCE) * (isAhead(view) ? AHEAD : BEHIND);
  return {
    eagerness: aggression * (1 + pressing * leadOf(view, view.seat)) + (impatience * stall) / 100,
    restlessness: 1 + stall / RESTLESS_TURNS + (stall / DESPERATE_TURNS) ** 2,
    // In steps, so that one turn's guesses mostly serve for the next.
    optimism: (hope * RESTLESS_TURNS * Math.floor(stall / RESTLESS_TURNS)) / 100,
  };
}
