import { ARMY, EMPTY, type Field, lowestBit, STONES, sideOf } from '../compact/field.ts';
import { CELLS, type Cell, NOWHERE } from '../compact/grid.ts';
import { MOST_REACHED, reach } from '../compact/reach.ts';

/** Places in the wall, which stand for the two forcing turns that are not moves. */
export const BUILD = 1;
export const DESTROY = 2;

export const MOST_FORCING = 5;
const MOST_ESCAPES = 3;
/** Building keeps the stone where it was wanted, so it is tried before any flight. */
const BUILD_MERIT = 1000;
const BESIDE_ENEMY = 4;
const STRONGEST_SHOT = 2;

// A forcing turn is one integer: its merit, then a stone, then a place. Lists are sorted as numbers.
const PLACE_BITS = 8;
const STONE_BITS = 5;

export function stoneOf(entry: number): number {
  return (entry >> PLACE_BITS) & ((1 << STONE_BITS) - 1);
}

export function placeOf(entry: number): Cell {
  return entry & ((1 << PLACE_BITS) - 1);
}

/** Finds the few best turns that save a stone or threaten one. Each method fills a list and returns its length. */
export class Forcing {
  private readonly field: Field;
  private readonly worth: Float32Array;
  private readonly reached = new Uint8Array(MOST_REACHED);
  /** By stone: how much more power would remove it. */
  private readonly lacking = new Int8Array(STONES);
  private count = 0;

  constructor(field: Field, worth: Float32Array) {
    this.field = field;
    this.worth = worth;
  }

  escapes(stone: number, list: Int32Array): number {
    const { field, reached } = this;
    const enemy = 1 - sideOf(stone);
    this.count = 0;
    if (field.defence(stone) + field.buildable(stone) > field.power(enemy, field.cell[stone])) {
      this.offer(list, MOST_ESCAPES, BUILD_MERIT, stone, BUILD);
    }
    const from = field.lift(stone);
    for (let index = reach(field.at, field.speed[stone], from, reached) - 1; index >= 0; index--) {
      const to = reached[index];
      const margin = field.at[to] === EMPTY ? this.margin(stone, to) : 0;
      const apart = field.neighbours[enemy * CELLS + to] === 0 ? BESIDE_ENEMY : 0;
      if (margin > 0) this.offer(list, MOST_ESCAPES, margin + apart, stone, to);
    }
    field.drop(stone, from);
    return this.count;
  }

  threats(side: number, list: Int32Array): number {
    const { field, lacking } = this;
    this.count = 0;
    for (let target = (1 - side) * ARMY; target < (2 - side) * ARMY; target++) {
      const cell = field.cell[target];
      if (cell === NOWHERE) continue;
      lacking[target] = field.defence(target) - field.power(side, cell);
      if (
        lacking[target] > 0 &&
        Math.min(field.sticks[cell], field.axesBeside(side, cell)) >= lacking[target]
      ) {
        this.offer(list, MOST_FORCING, this.worth[target] + this.worth[target], target, DESTROY);
      }
    }
    for (let stone = side * ARMY; stone < (side + 1) * ARMY; stone++) {
      if (field.cell[stone] !== NOWHERE) this.threatsBy(stone, list);
    }
    return this.count;
  }

  private threatsBy(stone: number, list: Int32Array): void {
    const { field, reached } = this;
    const enemy = 1 - sideOf(stone);
    const byBlow = this.within(stone, field.blow[stone]);
    if (byBlow === 0) return;
    const byShot = field.shot[stone] > 0 ? this.within(stone, field.shot[stone]) : 0;
    const from = field.lift(stone);
    for (let index = reach(field.at, field.speed[stone], from, reached) - 1; index >= 0; index--) {
      const to = reached[index];
      if (field.at[to] !== EMPTY) continue;
      let targets = field.neighbours[enemy * CELLS + to] & byBlow;
      for (let rest = byShot; rest !== 0; rest &= rest - 1) {
        if (field.inSights(stone, to, field.cell[lowestBit(rest)])) targets |= rest & -rest;
      }
      if (targets !== 0 && this.margin(stone, to) > 0)
        this.offer(list, MOST_FORCING, this.merit(targets), stone, to);
    }
    field.drop(stone, from);
  }

  /** The enemies that would fall if this stone, which is not yet beside them, added so much. */
  private within(stone: number, added: number): number {
    const { field, lacking } = this;
    const enemy = 1 - sideOf(stone);
    let targets = 0;
    for (let target = enemy * ARMY; target < (enemy + 1) * ARMY; target++) {
      if (field.cell[target] !== NOWHERE && lacking[target] > 0 && lacking[target] <= added)
        targets |= 1 << target;
    }
    return targets & ~field.neighbours[enemy * CELLS + field.cell[stone]];
  }

  /** Forks come first, then threats against stones that cannot build their way out. */
  private merit(targets: number): number {
    let merit = 0;
    for (let rest = targets; rest !== 0; rest &= rest - 1) {
      const target = lowestBit(rest);
      merit += this.field.buildable(target) > STRONGEST_SHOT ? this.worth[target] / 2 : this.worth[target];
    }
    return targets & (targets - 1) ? merit + BUILD_MERIT : merit;
  }

  /** By how much the lifted stone's defence at a cell would exceed the enemy's power there. */
  private margin(stone: number, cell: Cell): number {
    const { field } = this;
    return field.helmet[stone] + field.sticks[cell] - field.power(1 - sideOf(stone), cell);
  }

  private offer(list: Int32Array, most: number, merit: number, stone: number, place: Cell): void {
    const entry = (((merit << STONE_BITS) | stone) << PLACE_BITS) | place;
    if (this.count === most && entry <= list[most - 1]) return;
    let index = this.count === most ? most - 1 : this.count++;
    for (; index > 0 && list[index - 1] < entry; index--) list[index] = list[index - 1];
    list[index] = entry;
  }
}
