import { fileOf, rankOf, SIZE, type Square } from '../../rules/index.ts';

export const CELL = 60;
export const HALF = CELL / 2;
export const FRAME = 26;
export const SPAN = SIZE * CELL;
export const VIEW_BOX = `${-FRAME} ${-FRAME} ${SPAN + 2 * FRAME} ${SPAN + 2 * FRAME}`;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `flipped` puts light's camp at the bottom. */
export function centreOf(square: Square, flipped: boolean): Point {
  const x = fileOf(square) * CELL + HALF;
  const y = rankOf(square) * CELL + HALF;
  return flipped ? { x: SPAN - x, y } : { x, y: SPAN - y };
}

export function shiftTo({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** A line between two centres that stops `gap` short of each. */
export function lineBetween(from: Point, to: Point, gap: number) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const x = ((to.x - from.x) / length) * gap;
  const y = ((to.y - from.y) / length) * gap;
  return { x1: from.x + x, y1: from.y + y, x2: to.x - x, y2: to.y - y };
}
