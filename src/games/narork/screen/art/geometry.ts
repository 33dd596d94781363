import type { Point } from '../../../../kit/geometry.ts';
import { fileOf, rankOf, SIZE, type Square } from '../../rules/index.ts';

export const CELL = 60;
export const HALF = CELL / 2;
export const FRAME = 26;
export const SPAN = SIZE * CELL;
export const VIEW_BOX = `${-FRAME} ${-FRAME} ${SPAN + 2 * FRAME} ${SPAN + 2 * FRAME}`;

/** `flipped` puts light's camp at the bottom. */
export function centreOf(square: Square, flipped: boolean): Point {
  const x = fileOf(square) * CELL + HALF;
  const y = rankOf(square) * CELL + HALF;
  return flipped ? { x: SPAN - x, y } : { x, y: SPAN - y };
}
