import type { AnyGame } from '../../core/game.ts';
import type { Headers } from '../../core/headers.ts';
import { begin } from '../../core/position.ts';

/** The first position that a form's choices give, with headers only for what is not the default. */
export function chosenStart(game: AnyGame, options: Headers, goal: string | null, seats: number) {
  const changed = Object.entries(options).filter(([name, value]) => value !== game.defaults[name]);
  const match: Headers = goal === null ? {} : { Match: goal, Score: Array(seats).fill(0).join('-') };
  return begin(game, { ...Object.fromEntries(changed), ...match });
}
