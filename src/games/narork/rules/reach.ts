import type { Seat } from '../../../core/game.ts';
import { BARE, type Gear, NONE, SPY, type Weapon } from './cards.ts';
import {
  bySquare,
  type Directions,
  distance,
  fileOf,
  neighbours,
  rankOf,
  rays,
  SIZE,
  type Square,
  squareAt,
} from './squares.ts';
import { type Board, type SeenStone, type Standing, standing } from './state.ts';

/** The squares that hold a stone or a mountain. */
export type Blocked = ReadonlySet<Square>;

export function blockedOn(board: Board): Set<Square> {
  const blocked = new Set(board.rules.mountains);
  for (const { stones } of board.sides) {
    for (const { square } of stones) if (square) blocked.add(square);
  }
  return blocked;
}

/** For a stone whose cards are in sight. One that is secret counts as bare. */
export function gearIn(stone: SeenStone): Gear {
  return stone.cards ?? BARE;
}

const CORNERING_SPEED = 3;
const GAITS: Readonly<Record<number, { directions: Directions; steps: number }>> = {
  [NONE]: { directions: 'orthogonal', steps: 1 },
  2: { directions: 'all', steps: 1 },
  4: { directions: 'diagonal', steps: SIZE },
  5: { directions: 'orthogonal', steps: SIZE },
  6: { directions: 'all', steps: SIZE },
};

/** Every square that a stone of this speed could move to, were that square empty. */
export function reach(from: Square, speed: number, blocked: Blocked): Square[] {
  if (speed !== CORNERING_SPEED) return slide(from, GAITS[speed].directions, GAITS[speed].steps, blocked);
  const first = neighbours(from, 'orthogonal');
  const second = first.filter((step) => !blocked.has(step)).flatMap((step) => neighbours(step, 'orthogonal'));
  return [...new Set([...first, ...second])].filter((square) => square !== from);
}

export function destinations(from: Square, speed: number, blocked: Blocked): Square[] {
  return reach(from, speed, blocked).filter((square) => !blocked.has(square));
}

/** The squares that a rifle covers, with whatever stops each line. */
export function lineOfFire(from: Square, rifle: number, blocked: Blocked): Square[] {
  return slide(from, 'all', rifle, blocked);
}

function slide(from: Square, directions: Directions, steps: number, blocked: Blocked): Square[] {
  const squares: Square[] = [];
  for (const ray of rays(from, directions)) {
    for (let step = 0; step < steps && step < ray.length; step++) {
      squares.push(ray[step]);
      if (blocked.has(ray[step])) break;
    }
  }
  return squares;
}

/** Whether two squares share a rank, file or diagonal with nothing between them. */
export function inSight(from: Square, to: Square, blocked: Blocked): boolean {
  const east = fileOf(to) - fileOf(from);
  const north = rankOf(to) - rankOf(from);
  if (east !== 0 && north !== 0 && Math.abs(east) !== Math.abs(north)) return false;
  const steps = distance(from, to);
  for (let step = 1; step < steps; step++) {
    const between = squareAt(fileOf(from) + Math.sign(east) * step, rankOf(from) + Math.sign(north) * step);
    if (between && blocked.has(between)) return false;
  }
  return steps > 0;
}

export function weaponsAgainst(from: Square, rifle: number, target: Square, blocked: Blocked): Weapon[] {
  const steps = distance(from, target);
  const weapons: Weapon[] = steps === 1 ? ['spear'] : [];
  if (steps <= rifle && inSight(from, target, blocked)) weapons.push('rifle');
  return weapons;
}

export interface Attacker {
  readonly stone: Standing;
  readonly weapons: readonly Weapon[];
}

/** The seat's stones that can hit a square, in the order of the notation. */
export function attackersOf(
  board: Board,
  seat: Seat,
  target: Square,
  blocked: Blocked = blockedOn(board),
): Attacker[] {
  return standing(board, seat)
    .map((stone) => ({ stone, weapons: weaponsAgainst(stone.square, gearIn(stone).rifle, target, blocked) }))
    .filter(({ weapons }) => weapons.length > 0)
    .sort((one, other) => bySquare(one.stone.square, other.stone.square));
}

/** Every square that one of the seat's spies reaches. */
export function spiedSquares(board: Board, seat: Seat, blocked: Blocked = blockedOn(board)): Square[] {
  return standing(board, seat)
    .filter((stone) => gearIn(stone).spy === SPY)
    .flatMap((stone) => reach(stone.square, gearIn(stone).speed, blocked));
}

/** The seat's stones adjacent to a square, in the order of the notation. */
export function stonesBeside(board: Board, seat: Seat, square: Square): Standing[] {
  return standing(board, seat)
    .filter((stone) => distance(stone.square, square) === 1)
    .sort((one, other) => bySquare(one.square, other.square));
}
