import { ARMY, EMPTY, THEIRS } from '../compact/field.ts';
import { CELLS, type Cell } from '../compact/grid.ts';
import { MOST_REACHED, reach } from '../compact/reach.ts';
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
}

const LEAST_URGENCY = 5;
const MOST_URGENCY = 16;
/** The stone with farthest to go moves first. */
const STRAGGLING = 0.02;
/** A stone may step up to the enemy once nobody else is more than this many turns from a post. */
const NEARLY_THERE = 2.5;

const reached = new Uint8Array(MOST_REACHED);

/** By stone: the more urgent of what the siege and the spying ask of it. */
export function errandsOf(
  outlook: Outlook,
  siege: Siege | null,
  spying: readonly Errand[],
): Map<number, Errand> {
  const errands = [...(siege ? siegeErrands(outlook, siege) : []), ...spying];
  errands.sort((one, other) => one.urgency - other.urgency);
  return new Map(errands.map((errand) => [errand.routes.stone, errand]));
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
    early: turnsTo.some((turns, other) => other !== index && turns > Math.max(NEARLY_THERE, turnsTo[index])),
  }));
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
