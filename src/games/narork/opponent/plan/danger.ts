import type { Beliefs } from '../beliefs/beliefs.ts';
import { ARMY, type Field, WALL } from '../compact/field.ts';
import { CELLS, type Cell, LONGEST_SHOT, STEPS } from '../compact/grid.ts';
import { RIFLE, SPEAR, shotOf, TOP_VALUE, VALUES } from '../compact/kit.ts';

/** Sums run from 0 to the greatest defence, 18; anything stronger counts as that. */
const SUMS = 19;

/** The exact chances of the enemy's attack on each square, taking its stones' cards as independent. */
export class Danger {
  private readonly field: Field;
  private readonly beliefs: Beliefs;
  /** By `cell * SUMS + sum`: the chance of at least that sum. A cell is worked out when it is first asked for. */
  private readonly atLeast = new Float32Array(CELLS * SUMS);
  private readonly hit = new Float32Array(VALUES);

  constructor(field: Field, beliefs: Beliefs) {
    this.field = field;
    this.beliefs = beliefs;
  }

  /** The chance that the enemy has the power to remove a stone with this defence from the cell. */
  chanceOf(cell: Cell, defence: number): number {
    if (this.atLeast[cell * SUMS] === 0) this.survey(cell);
    return this.atLeast[cell * SUMS + defence];
  }

  private survey(cell: Cell): void {
    const { at } = this.field;
    const sums = this.atLeast.subarray(cell * SUMS, (cell + 1) * SUMS);
    sums[0] = 1;
    // Our own stones are looked through, since they will not always be there to shield the square.
    for (const step of STEPS) {
      for (let length = 1; length <= LONGEST_SHOT && at[cell + length * step] !== WALL; length++) {
        const enemy = at[cell + length * step];
        if (enemy < ARMY) continue;
        this.weighHit(enemy, length);
        this.addHit(sums);
        break;
      }
    }
  }

  private weighHit(enemy: number, length: number): void {
    const { beliefs, hit } = this;
    hit.fill(0);
    for (let value = 0; value < VALUES; value++) {
      if (length > 1) hit[value >= length ? shotOf(value) : 0] += beliefs.chance(enemy, RIFLE, value);
      else hit[value || 1] += beliefs.chance(enemy, SPEAR, value);
    }
    if (length > 1) return;
    const shootsInstead = hit[1] * beliefs.chance(enemy, RIFLE, TOP_VALUE);
    hit[1] -= shootsInstead;
    hit[shotOf(TOP_VALUE)] += shootsInstead;
  }

  private addHit(sums: Float32Array): void {
    for (let sum = SUMS - 1; sum > 0; sum--) {
      let chance = 0;
      for (let value = 0; value < VALUES; value++) chance += this.hit[value] * sums[Math.max(0, sum - value)];
      sums[sum] = chance;
    }
  }
}
