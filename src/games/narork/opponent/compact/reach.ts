import { EMPTY, WALL } from './field.ts';
import { type Cell, DIRECTIONS, FIRST_DIAGONAL, STEPS } from './grid.ts';

/** No speed reaches more squares than this. */
export const MOST_REACHED = 44;

const CORNERING_SPEED = 3;
const DIAGONAL_SPEED = 4;
const STRAIGHT_SPEED = 5;

/**
 * Fills `out` with the squares that a stone of this speed reaches from `from`, and returns how many.
 * Squares that hold a stone are included: they are what a spy can name, and a move must skip them.
 */
export function reach(at: Int8Array, speed: number, from: Cell, out: Uint8Array): number {
  if (speed === CORNERING_SPEED) return reachInTwoSteps(at, from, out);
  const first = speed === DIAGONAL_SPEED ? FIRST_DIAGONAL : 0;
  const end = speed === 0 || speed === STRAIGHT_SPEED ? FIRST_DIAGONAL : DIRECTIONS;
  const slides = speed >= DIAGONAL_SPEED;
  let count = 0;
  for (let direction = first; direction < end; direction++) {
    const step = STEPS[direction];
    for (let cell = from + step; at[cell] !== WALL; cell += step) {
      out[count++] = cell;
      if (!slides || at[cell] !== EMPTY) break;
    }
  }
  return count;
}

function reachInTwoSteps(at: Int8Array, from: Cell, out: Uint8Array): number {
  let count = 0;
  for (let direction = 0; direction < FIRST_DIAGONAL; direction++) {
    const step = STEPS[direction];
    if (at[from + step] !== WALL) out[count++] = from + step;
    if (at[from + step] === EMPTY && at[from + 2 * step] !== WALL) out[count++] = from + 2 * step;
  }
  // The first two steps run along the rank, and the next two along the file.
  for (let along = 0; along < 2; along++) {
    for (let across = 2; across < FIRST_DIAGONAL; across++) {
      const corner = from + STEPS[along] + STEPS[across];
      const open = at[from + STEPS[along]] === EMPTY || at[from + STEPS[across]] === EMPTY;
      if (open && at[corner] !== WALL) out[count++] = corner;
    }
  }
  return count;
}
