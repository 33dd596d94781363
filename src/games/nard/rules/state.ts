import type { State } from './types.ts';

/**
 * Field by field, so that nothing else which a caller's view holds is carried along. Spread this in place of
 * a state that was itself made by a spread, which V8 copies ten times more slowly.
 */
export function copyOf(state: State): State {
  const { rules, match, men, mover, dice, openingThrow, cube, crawford, cubeDecision, result } = state;
  return { rules, match, men, mover, dice, openingThrow, cube, crawford, cubeDecision, result };
}
