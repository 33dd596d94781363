import type { Seat, Step } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { otherSeat } from './board.ts';
import { end, victory } from './ending.ts';
import { copyOf } from './state.ts';
import type { Action, Cube, DoublingBan, Event, State, Why } from './types.ts';

export const TOP_CUBE = 1024;

type CubeState = Pick<State, 'cube' | 'crawford' | 'match'>;

function doublingBan({ cube, crawford, match }: CubeState, seat: Seat): DoublingBan | null {
  if (!cube) return 'no-cube';
  if (crawford) return 'crawford-game';
  if (match?.goal === 1) return 'one-point-match';
  if (cube.owner === otherSeat(seat)) return 'cube-not-yours';
  return cube.value < TOP_CUBE ? null : 'cube-at-top';
}

/** Whether this seat may double at the start of a turn, other than the opening one. */
export function mayDouble(state: CubeState, seat: Seat): boolean {
  return doublingBan(state, seat) === null;
}

/** The start of a seat's turn, which waits for them only if they may double. */
export function turnTo(state: State, mover: Seat): State {
  const cubeDecision = !state.openingThrow && mayDouble(state, mover) ? 'double' : null;
  return { ...copyOf(state), mover, dice: null, cubeDecision };
}

/** Why a cube action cannot be played once the dice are thrown. */
export function lateCubeRefusal(state: State, seat: Seat, { type }: Action): Why {
  if (type === 'throw') return { code: 'already-thrown' };
  if (type === 'double') return { code: doublingBan(state, seat) ?? 'already-thrown' };
  return { code: state.cube ? 'no-double' : 'no-cube' };
}

/** Plays the action of the seat that a cube decision waits for. */
export function playCube(state: State, seat: Seat, { type }: Action): Result<Step<State, Event>, Why> {
  const value = 2 * (state.cube as Cube).value;
  if (state.cubeDecision === 'double') {
    if (type === 'throw') return accept({ state: { ...state, cubeDecision: null }, events: [] });
    if (type !== 'double') return refuse({ code: 'throw-or-double' });
    return accept({ state: { ...state, cubeDecision: 'take' }, events: [{ type, seat, value }] });
  }
  if (type !== 'take' && type !== 'drop') return refuse({ code: 'take-or-drop' });
  const events = [{ type, seat, value }];
  if (type === 'drop') return accept(end(state, victory(state, otherSeat(seat), 'drop', 1), events));
  return accept({ state: { ...state, cube: { value, owner: seat }, cubeDecision: null }, events });
}
