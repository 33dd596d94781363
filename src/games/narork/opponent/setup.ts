import type { Verdict } from '../../../core/opponent.ts';
import { fraction, pick, type Rng, shuffled } from '../../../core/rng.ts';
import {
  type Card,
  DARK,
  enemyOf,
  equipAction,
  FULL_HAND,
  fileOf,
  formatAction,
  type Gear,
  gearIn,
  mirrored,
  opposite,
  type Square,
  stonesOnBoard,
  type View,
} from '../rules/index.ts';
import { bestFitting, equipInOrder, layoutsFor, placeOne } from './army.ts';
import type { Level } from './levels.ts';
import { equipForRoles, handWorth, ROLES_LENGTH, type Roles, squaresFor } from './roles.ts';
import type { Style } from './styles.ts';

/** So many redraws are ever worth thinking of. */
export const MOST_REDRAWS = 10;

/** What training has learnt about setting up. */
export class Preparation {
  readonly roles: Roles = new Float32Array(ROLES_LENGTH);
  /** By the number of redraws so far: the mean worth of the hand that going on ends with. */
  readonly redraws = new Float32Array(MOST_REDRAWS);
}

const EVEN = 0.5;
/** How far a role's worths stray for each point of a level's `equipNoise`. */
const ROLE_NOISE = 0.15;
/** A hand that is worth so many stones more makes the odds of the game e times better. */
const WORTH_PER_LOGIT = 3.42;

/** The choices before the first turn, best first. */
export function setUp(view: View, learnt: Preparation, { army }: Style, level: Level, rng: Rng): Verdict[] {
  const hand = view.sides[view.seat - 1].hand ?? [];
  if (view.phase === 'hands')
    return handChoices(hand, learnt).filter(({ action }) => level.redraws || action === 'keep');
  if (view.phase === 'placing') {
    const layouts = army ? layoutsFor(view, army.formations, toughness) : cornerLayouts(view, learnt.roles);
    return [{ action: place(view, layouts, rng), win: EVEN }];
  }
  // Shuffled, so that a stone's number says nothing about it.
  const loadout = army
    ? equipInOrder(hand, pick(army.orders, rng), level.equipNoise, rng)
    : shuffled(equipForRoles(hand, blurred(learnt.roles, level.equipNoise, rng)), rng);
  return [{ action: formatAction(equipAction(loadout)), win: EVEN }];
}

export function blurred(roles: Roles, equipNoise: number, rng: Rng): Roles {
  return roles.map((worth) => worth + ROLE_NOISE * equipNoise * fraction(rng));
}

export function toughness({ helmet, spear, builder, speed, rifle }: Gear): number {
  return 8 * helmet + 3 * spear + builder + speed + rifle;
}

function cornerLayouts(view: View, roles: Roles): Square[][] {
  const written = squaresFor(view.sides[view.seat - 1].stones.map(gearIn), roles);
  const squares = view.seat === DARK ? written : written.map(opposite);
  return bestFitting(view, [squares, squares.map(mirrored)]);
}

/** While it is still free to choose, it lines up opposite the enemy, where its own stones have least far to go. */
function place(view: View, layouts: readonly Square[][], rng: Rng): string {
  const enemy = stonesOnBoard(view, enemyOf(view.seat)).map(({ square }) => square);
  const apart = (squares: readonly Square[]) =>
    enemy.length > 0 ? Math.abs(meanFile(squares) - meanFile(enemy)) : 0;
  const least = Math.min(...layouts.map(apart));
  const nearest = layouts.filter((squares) => apart(squares) === least);
  return placeOne(view, pick(nearest, rng), rng);
}

function meanFile(squares: readonly Square[]): number {
  return squares.reduce((sum, square) => sum + fileOf(square), 0) / squares.length;
}

/** Keeping and redrawing, the better first. */
function handChoices(hand: readonly Card[], { roles, redraws }: Preparation): Verdict[] {
  const usual = redraws[0];
  const chanceWith = (worth: number) => 1 / (1 + Math.exp((usual - worth) / WORTH_PER_LOGIT));
  const keep = { action: 'keep', win: chanceWith(handWorth(hand, roles)) };
  const redraw = { action: 'redraw', win: chanceWith(redraws[FULL_HAND - hand.length] ?? -Infinity) };
  if (hand.length === 0) return [keep];
  return keep.win >= redraw.win ? [keep, redraw] : [redraw, keep];
}
