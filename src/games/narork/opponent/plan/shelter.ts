import { ARMY, EMPTY } from '../compact/field.ts';
import { CELLS, type Cell, DIRECTIONS, STEPS } from '../compact/grid.ts';
import { BARE_WORTH, type Outlook } from './outlook.ts';
import { nearness, type Raider } from './raiders.ts';

/** By defence: how easily a stone is lost to the enemies around it. No lone spear beats 7. */
const FRAILTY = [
  1, 1, 0.66, 0.52, 0.42, 0.33, 0.25, 0.17, 0.14, 0.115, 0.095, 0.08, 0.065, 0.055, 0.045, 0.035, 0.03, 0.025,
  0.02,
];
const LEAST_EXPOSURE = 0.05;
const WALLED_IN = 0.25;

/** What standing about is likely to cost our stones in the long run, which is the reason to build. */
export class Shelter {
  private readonly outlook: Outlook;
  private readonly raiders: readonly Raider[];
  private readonly exposure = new Float32Array(CELLS);

  constructor(outlook: Outlook, raiders: readonly Raider[]) {
    this.outlook = outlook;
    this.raiders = raiders;
  }

  /** The expected loss from having this stone on a cell, with `added` sticks more than lie there. */
  lossAt(stone: number, cell: Cell, added = 0): number {
    const { field, worth } = this.outlook;
    this.exposure[cell] ||= this.exposureOf(cell);
    return worth[stone] * this.exposure[cell] * FRAILTY[field.helmet[stone] + field.sticks[cell] + added];
  }

  private exposureOf(cell: Cell): number {
    const { field, worth } = this.outlook;
    let [menace, openSides] = [0, 0];
    for (const raider of this.raiders)
      menace += (worth[raider.stone] / BARE_WORTH - 1) * nearness(raider, cell);
    for (const step of STEPS)
      if (field.at[cell + step] === EMPTY || field.at[cell + step] >= ARMY) openSides++;
    const openness = Math.min(1, WALLED_IN + (2 * openSides) / DIRECTIONS);
    return openness * (1 - (1 - LEAST_EXPOSURE) / (1 + menace));
  }
}
