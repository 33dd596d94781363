import { ARMY, EMPTY, THEIRS } from '../compact/field.ts';
import { CELLS, type Cell } from '../compact/grid.ts';
import { BUILDER, HELMET, RIFLE, SPEAR } from '../compact/kit.ts';
import { MOST_REACHED, reach } from '../compact/reach.ts';
import type { Campaign } from './campaign.ts';
import { type Outlook, riskAt } from './outlook.ts';
import { type Routes, TURN } from './routes.ts';
import type { Siege } from './siege.ts';

/** Somewhere that one of our stones should go. */
export interface Errand {
  readonly routes: Routes;
  /** By cell: the cost of the rest of the way. */
  readonly onward: Float32Array;
  /** What each step along the way is worth. */
  readonly urgency: number;
  /** Whether it should hang back from the enemy, because the rest of its party is still far off. */
  readonly early: boolean;
  readonly spying?: true;
}

const LEAST_URGENCY = 5;
const MOST_URGENCY = 16;
/** The stone with farthest to go moves first. */
const STRAGGLING = 0.02;
const DOUBT_WORTH: readonly (readonly [suit: number, worth: number])[] = [
  [SPEAR, 5],
  [HELMET, 3],
  [BUILDER, 1],
  [RIFLE, 0.5],
];
const LEAST_SECRETS = 5;
/** One trip usually brings several stones into view. */
const SPYING_TRIP = 1.5;

const reached = new Uint8Array(MOST_REACHED);

/** By stone. */
export function errandsOf(
  outlook: Outlook,
  { siege, routes }: Campaign,
  curiosity: number,
): Map<number, Errand> {
  const errands = new Map<number, Errand>();
  if (siege) for (const errand of siegeErrands(outlook, siege)) errands.set(errand.routes.stone, errand);
  for (const own of routes) {
    if (!outlook.field.spy[own.stone]) continue;
    const errand = spyingErrand(outlook, own, curiosity);
    if (errand && errand.urgency > (errands.get(own.stone)?.urgency ?? 0)) errands.set(own.stone, errand);
  }
  return errands;
}

/** What it would be worth to see all of an enemy's cards. */
export function secretsOf({ beliefs }: Outlook, enemy: number): number {
  return DOUBT_WORTH.reduce((sum, [suit, worth]) => sum + worth * beliefs.doubt(enemy, suit), 0);
}

function siegeErrands(outlook: Outlook, { posts, value }: Siege): Errand[] {
  const { field } = outlook;
  const turnsTo = posts.map(({ routes, cell }) =>
    field.cell[routes.stone] === cell
      ? 0
      : Math.max(1, (routes.outward[cell] - routes.toll[cell]) / TURN + 1),
  );
  const allTurns = turnsTo.reduce((sum, turns) => sum + turns, 1);
  const urgency = Math.min(MOST_URGENCY, Math.max(LEAST_URGENCY, value / allTurns));
  return posts.map(({ routes, cell }, index) => ({
    routes,
    onward: routes.toward(cell),
    urgency: urgency * (1 + STRAGGLING * Math.min(turnsTo[index], ARMY)),
    early: turnsTo.some((turns, other) => other !== index && turns > Math.max(2.5, turnsTo[index])),
  }));
}

function spyingErrand(outlook: Outlook, routes: Routes, curiosity: number): Errand | null {
  const { field, theirs } = outlook;
  const endings = new Float32Array(CELLS).fill(Infinity);
  const home = field.lift(routes.stone);
  for (const enemy of theirs) {
    const gain = curiosity * secretsOf(outlook, enemy);
    const count =
      gain > LEAST_SECRETS ? reach(field.at, field.speed[routes.stone], field.cell[enemy], reached) : 0;
    for (const cell of reached.subarray(0, count)) {
      if (field.at[cell] === EMPTY) endings[cell] = Math.min(endings[cell], -gain * SPYING_TRIP);
    }
  }
  field.drop(routes.stone, home);
  const onward = routes.onward(endings);
  return onward[home] + routes.absence < 0
    ? {
        routes,
        onward,
        urgency: Math.min(MOST_URGENCY, -onward[home] / SPYING_TRIP / 2),
        early: false,
        spying: true,
      }
    : null;
}

/** What a move does for an errand: its urgency on the best way, and as much against for a step back. */
export function progressOf(
  outlook: Outlook,
  { routes, onward, urgency, early }: Errand,
  to: Cell,
  daring: number,
): number {
  const { field } = outlook;
  const detour = routes.toll[to] + onward[to] - onward[field.cell[routes.stone]];
  if (!(detour < TURN / 2)) return -urgency * Math.min(1, detour / TURN - 1 || 0);
  if (early && field.neighbours[THEIRS * CELLS + to] !== 0) return 0;
  // The plan has already weighed the risk of this step, so the search must not count it again.
  const accepted = daring * riskAt(outlook, routes.stone, to) * outlook.worth[routes.stone];
  return urgency * (1 - detour / TURN) + accepted;
}

/** The friend that stands on the next square of the best way, if any does. */
export function blockerOf({ field }: Outlook, { routes, onward }: Errand): number {
  const from = field.cell[routes.stone];
  let blocker = EMPTY;
  for (const to of reached.subarray(0, reach(field.at, field.speed[routes.stone], from, reached))) {
    if (!(routes.toll[to] + onward[to] - onward[from] < TURN / 2)) continue;
    if (field.at[to] === EMPTY) return EMPTY;
    blocker = field.at[to];
  }
  return blocker;
}
