import type { Step } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { Rng } from '../../../core/rng.ts';
import { FACES } from './board.ts';
import { turnTo } from './cube.ts';
import { sortDice } from './notation.ts';
import { copyOf } from './state.ts';
import type { Action, Event, State, Why } from './types.ts';

export function sampleChance({ mover, openingThrow }: State, rng: Rng): Action {
  if (mover === null) return { type: 'first', seat: rng.int(2) + 1 };
  const one = rng.int(FACES);
  const other = openingThrow ? (one + 1 + rng.int(FACES - 1)) % FACES : rng.int(FACES);
  return { type: 'roll', dice: sortDice(one + 1, other + 1) };
}

type Throw = { action: Extract<Action, { type: 'roll' }>; weight: number };

/** Every throw that chance could make now, with its probability; none unless a throw is due. */
export function throws({ mover, dice, openingThrow, cubeDecision }: State): Throw[] {
  if (mover === null || dice !== null || cubeDecision) return [];
  const ways = FACES * (openingThrow ? FACES - 1 : FACES);
  const all: Throw[] = [];
  for (let high = 1; high <= FACES; high++) {
    for (let low = 1; low <= (openingThrow ? high - 1 : high); low++) {
      all.push({ action: { type: 'roll', dice: [high, low] }, weight: (high === low ? 1 : 2) / ways });
    }
  }
  return all;
}

export function playChance(state: State, action: Action): Result<Step<State, Event>, Why> {
  if (state.mover === null) {
    if (action.type !== 'first') return refuse({ code: 'first-due' });
    return accept({
      state: turnTo(state, action.seat),
      events: [{ type: 'first', seat: action.seat }],
    });
  }
  if (action.type !== 'roll') return refuse({ code: 'throw-due' });
  const { dice } = action;
  if (state.openingThrow && dice[0] === dice[1]) return refuse({ code: 'opening-doublet' });
  return accept({
    state: { ...copyOf(state), dice, openingThrow: false },
    events: [{ type: 'roll', seat: state.mover, dice }],
  });
}
