import { type HeaderRefusal, type Headers, readChoice, readInteger } from '../../../core/headers.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';

export const MOST_SEATS = 4;

export interface Options {
  readonly players: number;
  readonly tokens: number;
  readonly goal: number;
  readonly opening: 'double' | 'plain';
  /** Turns in a row without a play before the fields are swept; 0 for never. */
  readonly sweep: number;
  readonly turnLimit: number;
}

export interface GoalTooLow {
  readonly code: 'goal-too-low';
  readonly header: string;
  readonly tokens: number;
  readonly goal: number;
}

export const RANGES = {
  Players: { least: 2, most: MOST_SEATS, otherwise: 2 },
  Tokens: { least: 1, most: 20, otherwise: 5 },
  Goal: { least: 2, most: 40, otherwise: 10 },
  Sweep: { least: 0, most: 1000, otherwise: 40 },
  TurnLimit: { least: 1, most: 1000, otherwise: 1000 },
};

export const DEFAULTS: Headers = {
  ...Object.fromEntries(Object.entries(RANGES).map(([header, { otherwise }]) => [header, `${otherwise}`])),
  Opening: 'double',
};

export function readOptions(headers: Headers): Result<Options, HeaderRefusal | GoalTooLow> {
  const read = (header: keyof typeof RANGES) => readInteger(headers, header, RANGES[header]);
  const players = read('Players');
  if (!players.ok) return players;
  const tokens = read('Tokens');
  if (!tokens.ok) return tokens;
  const goal = read('Goal');
  if (!goal.ok) return goal;
  if (goal.value <= tokens.value) {
    const header = headers.Goal === undefined ? 'Tokens' : 'Goal';
    return refuse({ code: 'goal-too-low', header, tokens: tokens.value, goal: goal.value });
  }
  const opening = readChoice(headers, 'Opening', ['double', 'plain']);
  if (!opening.ok) return opening;
  const sweep = read('Sweep');
  if (!sweep.ok) return sweep;
  const turnLimit = read('TurnLimit');
  if (!turnLimit.ok) return turnLimit;
  return accept({
    players: players.value,
    tokens: tokens.value,
    goal: goal.value,
    opening: opening.value,
    sweep: sweep.value,
    turnLimit: turnLimit.value,
  });
}
