import { ARMY, EMPTY, OURS } from '../compact/field.ts';
import { CELLS, type Cell, DIRECTIONS, NOWHERE, STEPS } from '../compact/grid.ts';
import { AXE, HELMET, SPEAR, TOP_VALUE, VALUES } from '../compact/kit.ts';
import type { Outlook } from './outlook.ts';
import { nearness, type Raider } from './raiders.ts';

/** By speed: how often a stone that a raider has the better of still fails to get away. */
const CAUGHT = [1, 1, 0.8, 0.5, 0.4, 0.3, 0.2];
const GROUND_DOWN = 0.8;
const GROUND_DOWN_PER_STICK = 0.94;
const HARRIED = 0.15;

/** What our spears are worth where they stand: a raider will not stop on a square where they would fell it. */
export class Guard {
  private readonly outlook: Outlook;
  /** By `stone * VALUES + cover`: the stone's expected loss to raiders, if a square beside it has that cover. */
  private readonly losses = new Float32Array(ARMY * VALUES);
  private readonly lossNow: number;

  constructor(outlook: Outlook, raiders: readonly Raider[]) {
    this.outlook = outlook;
    const { field, beliefs, ours, worth } = outlook;
    const spared = new Float32Array(ARMY * VALUES).fill(1);
    for (const raider of raiders) {
      for (const stone of ours) {
        let comes = nearness(raider, field.cell[stone]) * this.beats(raider.stone, stone);
        const share = comes;
        for (let cover = 0; cover < VALUES && comes > 0; cover++) {
          if (cover > 0) comes -= share * beliefs.chance(raider.stone, HELMET, cover === 1 ? 0 : cover);
          spared[stone * VALUES + cover] *= 1 - comes;
        }
      }
    }
    for (const [index, chance] of spared.entries()) {
      const stone = Math.floor(index / VALUES);
      this.losses[index] = (1 - chance) * worth[stone] * CAUGHT[field.speed[stone]];
    }
    this.lossNow = this.loss();
  }

  /** How much more our stones stand to lose once this one has moved. */
  costOfMoving(stone: number, to: Cell): number {
    const from = this.outlook.field.move(stone, to);
    const cost = this.loss() - this.lossNow;
    this.outlook.field.move(stone, from);
    return cost;
  }

  /** How much more the others stand to lose once this one has gone away. */
  costOfLeaving(stone: number): number {
    const own = this.lossOf(stone);
    const from = this.outlook.field.lift(stone);
    const cost = this.loss() + own - this.lossNow;
    this.outlook.field.drop(stone, from);
    return Math.max(0, cost);
  }

  /** The chance that the enemy, standing alone beside our stone, would remove it in the end. */
  private beats(enemy: number, stone: number): number {
    const { field, beliefs } = this.outlook;
    const sticks = field.sticks[field.cell[stone]];
    const rebuilt = field.helmet[stone] + field.builder[stone];
    let [outcuts, chance] = [0, 0];
    for (let axe = field.builder[stone] + 1; axe < VALUES; axe++) outcuts += beliefs.chance(enemy, AXE, axe);
    const ground = outcuts * GROUND_DOWN * GROUND_DOWN_PER_STICK ** sticks;
    for (let spear = field.helmet[stone]; spear < VALUES; spear++) {
      const harried = spear >= field.defence(stone) ? HARRIED : 0;
      const wins = spear >= rebuilt + sticks ? 1 : Math.max(spear >= rebuilt ? ground : 0, harried);
      chance += beliefs.chance(enemy, SPEAR, spear) * wins;
    }
    return chance;
  }

  private loss(): number {
    let sum = 0;
    for (let stone = 0; stone < ARMY; stone++) sum += this.lossOf(stone);
    return sum;
  }

  /** Half by its worst open side, which is where a raider comes, and half by all, so that closing any one counts. */
  private lossOf(stone: number): number {
    const { at, blows, sticks, cell } = this.outlook.field;
    if (cell[stone] === NOWHERE) return 0;
    let worst = 0;
    let sum = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const side = cell[stone] + STEPS[direction];
      if (at[side] !== EMPTY && at[side] < ARMY) continue;
      const cover = Math.max(0, Math.min(TOP_VALUE, blows[OURS * CELLS + side] - sticks[side]));
      const loss = this.losses[stone * VALUES + cover];
      worst = Math.max(worst, loss);
      sum += loss;
    }
    return (worst + sum / DIRECTIONS) / 2;
  }
}
