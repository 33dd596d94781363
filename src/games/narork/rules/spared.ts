import type { Seat } from '../../../core/game.ts';
import { strength } from './cards.ts';
import { neighbours } from './squares.ts';
import { enemyOf, type State, standing, sticksOn, withStone } from './state.ts';

/** Notes which enemies the seat's stones stood beside at the start of a turn that removed none of them. */
export function noteSpared(before: State, after: State, seat: Seat): State {
  const stones = standing(before, seat);
  let state = after;
  for (const target of standing(before, enemyOf(seat))) {
    const beside = neighbours(target.square);
    const party = stones.filter(({ square }) => beside.includes(square));
    const spared = strength(target.cards.helmet) + sticksOn(before, target.square) - (party.length - 1);
    for (const { number } of party) {
      const earlier = state.sides[seat - 1].stones[number - 1].spared;
      if (earlier === null || spared < earlier) state = withStone(state, seat, number, { spared });
    }
  }
  return state;
}
