import type { Seat } from '../../../core/game.ts';
import { hitValue, NONE, type Suit, strength, type Weapon } from './cards.ts';
import type { Blow } from './notation.ts';
import { attackersOf, blockedOn, destinations, gearIn, lineOfFire } from './reach.ts';
import { distance, type Square } from './squares.ts';
import { type Board, enemyOf, type SeenStone, type Standing, standing, sticksOn, stoneOn } from './state.ts';

/** A number that depends on face-down cards. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

/** The values that a stone may have in a suit, for all that the view shows. */
export function valuesOf(stone: SeenStone, suit: Suit): readonly number[] {
  return stone.cards ? [stone.cards[suit]] : stone.known.possible[suit];
}

export function defenceOf(board: Board, stone: Standing): Span {
  const helmets = valuesOf(stone, 'helmet').map(strength);
  const sticks = sticksOn(board, stone.square);
  return { least: Math.min(...helmets) + sticks, most: Math.max(...helmets) + sticks };
}

export interface ValuedBlow extends Blow {
  readonly stone: Standing;
  readonly value: number;
  /** Whether it would turn up a card that is now face down. */
  readonly flips: boolean;
}

export function valueBlow(stone: Standing, weapon: Weapon): ValuedBlow {
  const card = gearIn(stone)[weapon];
  const flips = card !== NONE && !stone.known.faceUp.includes(weapon);
  return { stone, square: stone.square, weapon, value: hitValue(weapon, card), flips };
}

export function valueBlows(board: Board, seat: Seat, blows: readonly Blow[]): ValuedBlow[] {
  return blows.flatMap(({ square, weapon }) => {
    const stone = stoneOn(board, seat, square);
    return stone ? [valueBlow(stone, weapon)] : [];
  });
}

export function totalOf(blows: readonly ValuedBlow[]): number {
  return blows.reduce((sum, { value }) => sum + value, 0);
}

/** Every stone that can hit, each with its harder weapon, or else the one that shows less. */
export function strongestStrike(board: Board, seat: Seat, target: Square): ValuedBlow[] {
  return attackersOf(board, seat, target).map(
    ({ stone, weapons }) =>
      weapons
        .map((weapon) => valueBlow(stone, weapon))
        .sort((one, other) => other.value - one.value || Number(one.flips) - Number(other.flips))[0],
  );
}

/** A strike that shows no more cards than it must: just enough to remove the target, or else one quiet blow. */
export function thriftyStrike(board: Board, seat: Seat, target: Standing): ValuedBlow[] {
  const strongest = strongestStrike(board, seat, target.square);
  if (board.rules.strikes === 'all') return strongest;
  const needed = defenceOf(board, target).most;
  const quietFirst = strongest.toSorted(
    (one, other) => Number(one.flips) - Number(other.flips) || other.value - one.value,
  );
  if (totalOf(strongest) < needed) return quietFirst.slice(0, 1);
  return quietFirst.reduceRight((blows, blow) => {
    const fewer = blows.filter((other) => other !== blow);
    return totalOf(fewer) >= needed ? fewer : blows;
  }, strongest);
}

/** How hard the seat's enemies could strike each square now, were `lifted` out of their way. */
export function threatsTo(board: Board, seat: Seat, lifted?: Square): Map<Square, Span> {
  const blocked = blockedOn(board);
  if (lifted) blocked.delete(lifted);
  const threats = new Map<Square, Span>();
  for (const enemy of standing(board, enemyOf(seat))) {
    const spears = valuesOf(enemy, 'spear');
    const rifles = valuesOf(enemy, 'rifle');
    const longest = Math.max(...rifles);
    for (const square of lineOfFire(enemy.square, Math.max(longest, 1), blocked)) {
      const steps = distance(enemy.square, square);
      const { least, most } = threats.get(square) ?? { least: 0, most: 0 };
      threats.set(square, {
        least: least + hardestHit(steps, Math.min(...spears), Math.min(...rifles)),
        most: most + hardestHit(steps, Math.max(...spears), longest),
      });
    }
  }
  return threats;
}

function hardestHit(steps: number, spear: number, rifle: number): number {
  return Math.max(steps === 1 ? hitValue('spear', spear) : 0, steps <= rifle ? hitValue('rifle', rifle) : 0);
}

/** Whether a stone with this defence falls to that threat: surely, only perhaps, or not at all. */
export function dangerOf(threat: Span | undefined, defence: Span): 'sure' | 'possible' | null {
  if (!threat || threat.most < defence.least) return null;
  return threat.least >= defence.most ? 'sure' : 'possible';
}

/** The squares on which a stone would stop on its way, in the fewest moves; null if there is no way. */
export function routeOf(board: Board, stone: Standing, goal: Square): Square[] | null {
  const blocked = blockedOn(board);
  blocked.delete(stone.square);
  const routes = new Map<Square, Square[]>([[stone.square, []]]);
  for (const [from, route] of routes) {
    if (from === goal) return route;
    for (const to of destinations(from, gearIn(stone).speed, blocked)) {
      if (!routes.has(to)) routes.set(to, [...route, to]);
    }
  }
  return null;
}
