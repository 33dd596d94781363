import { EMPTY, STONES } from '../compact/field.ts';
import { CELLS, gap } from '../compact/grid.ts';
import { BUILDER, HELMET, RIFLE, SPEAR } from '../compact/kit.ts';
import { MOST_REACHED, reach } from '../compact/reach.ts';
import type { Campaign } from './campaign.ts';
import type { Errand } from './errands.ts';
import type { Outlook } from './outlook.ts';
import type { Routes } from './routes.ts';

/** What it is worth to lose one point of doubt about a card. */
const DOUBT_WORTH: readonly (readonly [suit: number, worth: number])[] = [
  [SPEAR, 5],
  [HELMET, 3],
  [BUILDER, 1],
  [RIFLE, 0.5],
];
const LEAST_GAIN = 5;
/** One trip usually brings several stones into view. */
const TRIP = 1.5;
const MOST_URGENCY = 18;
const TURNS_TO_LOOK = 2;

const reached = new Uint8Array(MOST_REACHED);

/** A search of sampled worlds knows every card and sees no use in spying, so what it would teach is priced here. */
export class Spying {
  /** By enemy stone: what seeing its cards is worth. */
  readonly gain = new Float32Array(STONES);
  readonly errands: Errand[] = [];
  /** Whether a spy can still settle a risk that the siege would otherwise have to take blind. */
  forestallsRisk = false;
  private readonly outlook: Outlook;
  /** By enemy stone: what the siege stakes on its spear. */
  private readonly stake = new Float32Array(STONES);

  constructor(outlook: Outlook, { siege, routes }: Campaign, curiosity: number) {
    this.outlook = outlook;
    const { field, beliefs, theirs, worth } = outlook;
    for (const enemy of theirs) {
      for (const post of siege?.posts ?? []) {
        const blind = gap(post.cell, field.cell[enemy]) === 1 && beliefs.doubt(enemy, SPEAR) > 0;
        if (blind) this.stake[enemy] += post.risk * worth[post.routes.stone];
      }
      const secrets = DOUBT_WORTH.reduce((sum, [suit, point]) => sum + point * beliefs.doubt(enemy, suit), 0);
      this.gain[enemy] = curiosity * (secrets + this.stake[enemy]);
    }
    for (const own of routes) if (field.spy[own.stone]) this.send(own);
  }

  private send(routes: Routes): void {
    const { field, theirs } = this.outlook;
    const endings = new Float32Array(CELLS).fill(Infinity);
    const home = field.lift(routes.stone);
    for (const enemy of theirs.filter((stone) => this.gain[stone] > LEAST_GAIN)) {
      for (const cell of reached.subarray(
        0,
        reach(field.at, field.speed[routes.stone], field.cell[enemy], reached),
      )) {
        if (field.at[cell] !== EMPTY) continue;
        endings[cell] = Math.min(endings[cell], -TRIP * this.gain[enemy]);
        const withinReach = routes.outward[cell] < this.stake[enemy] / 2;
        this.forestallsRisk ||= withinReach;
      }
    }
    field.drop(routes.stone, home);
    const onward = routes.onward(endings);
    const urgency = Math.min(MOST_URGENCY, -onward[home] / TRIP / TURNS_TO_LOOK);
    if (onward[home] + routes.absence < 0) this.errands.push({ routes, onward, urgency, early: false });
  }
}
