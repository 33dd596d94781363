import type { Seat } from '../../../core/game.ts';
import type { Step } from '../rules/index.ts';

export interface Die {
  readonly face: number;
  /** `next` is the die that a tap would play, and `blocked` one that cannot be played. */
  readonly state: 'fresh' | 'next' | 'used' | 'blocked';
}

/** A seat's dice as they lie on the board. */
export interface Throw {
  /** Changes with each new throw, so that the dice tumble only then. */
  readonly id: string;
  readonly seat: Seat;
  readonly dice: readonly Die[];
}

/** The dice after these steps, with those that are left in the given state. */
export function diceAfter(faces: readonly number[], steps: readonly Step[], left: Die['state']): Die[] {
  const used = steps.map((step) => step.die);
  return faces.map((face) => {
    const index = used.indexOf(face);
    if (index >= 0) used.splice(index, 1);
    return { face, state: index >= 0 ? 'used' : left };
  });
}

/** `step` is the step of the record at which the dice were thrown. */
export function throwOf(step: number, seat: Seat, dice: readonly Die[]): Throw {
  return { id: `${step} ${seat}`, seat, dice };
}
