import type { Seat } from '../../../core/game.ts';
import { type Event, FACES } from '../rules/index.ts';

export interface DiceStatistics {
  readonly throws: number;
  readonly doublets: number;
  /** The two dice added, averaged over the throws; null before the first. */
  readonly average: number | null;
  /** Throws that could not be played at all. */
  readonly blocked: number;
  /** How often each face has come up, from 1 to 6. */
  readonly faces: readonly number[];
}

export function diceStatistics(events: readonly Event[], seat: Seat): DiceStatistics {
  const throws = events.flatMap((event) =>
    event.type === 'roll' && event.seat === seat ? [event.dice] : [],
  );
  const dice = throws.flat();
  return {
    throws: throws.length,
    doublets: throws.filter(([high, low]) => high === low).length,
    average: throws.length > 0 ? dice.reduce((sum, die) => sum + die) / throws.length : null,
    blocked: events.filter((event) => event.type === 'pass' && event.seat === seat).length,
    faces: Array.from({ length: FACES }, (_, index) => dice.filter((die) => die === index + 1).length),
  };
}
