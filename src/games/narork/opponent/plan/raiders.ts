import { type Cell, gap } from '../compact/grid.ts';
import { SPEED } from '../compact/kit.ts';
import type { Outlook } from './outlook.ts';

/** An enemy stone, seen as something that may come for ours. */
export interface Raider {
  readonly stone: number;
  readonly cell: Cell;
  /** From 0 to 1: how likely it is to leave its square, by how it has behaved. */
  readonly restless: number;
  /** The chance that it moves any distance. */
  readonly slides: number;
}

const SLIDING_SPEED = 4;
const SLIDER_NEARNESS = 0.5;
const HALF_NEAR = 3;
/** A stone's restlessness halves in this many turns without a move, and again on this many sticks. */
const SETTLING_TURNS = 20;
const ROOTING_STICKS = 8;

export function raidersOf({ field, beliefs, clues, theirs, turnsPlayed }: Outlook): Raider[] {
  return theirs
    .filter((stone) => clues[stone].cards > 0)
    .map((stone) => {
      const cell = field.cell[stone];
      const settled = Math.min(clues[stone].settledFor, turnsPlayed + SETTLING_TURNS / 2);
      return {
        stone,
        cell,
        restless: 1 / ((1 + settled / SETTLING_TURNS) * (1 + field.sticks[cell] / ROOTING_STICKS)),
        slides: beliefs.expect(stone, SPEED, (speed) => (speed >= SLIDING_SPEED ? 1 : 0)),
      };
    });
}

/** From 0 to 1: how soon the raider is likely to turn up at a cell. */
export function nearness({ cell, restless, slides }: Raider, to: Cell): number {
  const steps = (gap(cell, to) - 1) / HALF_NEAR;
  return Math.max(restless * slides * SLIDER_NEARNESS, (steps === 0 ? 1 : restless) / (1 + steps * steps));
}
