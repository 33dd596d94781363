import { ARMY, type Field, lowestBit, OURS, STONES, THEIRS } from '../compact/field.ts';
import { type Cell, NOWHERE } from '../compact/grid.ts';
import { felled, type Turn } from '../compact/turns.ts';
import { BUILD, DESTROY, Forcing, MOST_FORCING, placeOf, stoneOf } from './forcing.ts';

/** What ending the game adds to the last stone's worth, in hundredths of a stone. */
const VICTORY = 600;
const MOST_PLIES = 12;
const CHOOSY_PLIES = 4;
/** Sooner is surer. */
const PLY_DISCOUNT = 0.96;
const DISCOUNTS = Float64Array.from({ length: MOST_PLIES }, (_, ply) => PLY_DISCOUNT ** ply);
/** Our later kills count for less than one made now: the search makes them knowing the enemy's cards. */
const OUR_SURENESS = 0.75;
/** A threat in the search is made knowing every card, which neither side really does. */
const THREAT_DISCOUNT = 0.6;

export type Threats = readonly [ours: number, theirs: number];

/**
 * Alpha-beta over the forcing turns of one world: kills, escapes and a rationed number of threats.
 * A side may also stand still, which stands for any quiet turn. Values are stones won less stones lost.
 */
export class Tactics {
  /** By stone, in hundredths of a stone. */
  readonly worth = new Float32Array(STONES);
  /** How many positions have been visited. */
  positions = 0;
  private limit = 0;
  private readonly field: Field;
  private readonly forcing: Forcing;
  private readonly plies: number;
  private readonly threatsLeft = new Int8Array(2);
  private readonly sureness = new Float64Array(2);
  private readonly lists = Array.from({ length: MOST_PLIES }, () => new Int32Array(MOST_FORCING));

  /** `pliesLeft` counts the turns of both sides up to the turn limit, this one included. */
  constructor(field: Field, pliesLeft: number) {
    this.field = field;
    this.forcing = new Forcing(field, this.worth);
    this.plies = Math.min(MOST_PLIES, pliesLeft);
  }

  /** What our turn leads to, when each side may go on to make so many threats until `positions` are spent. */
  outcomeOf(turn: Turn, [ourThreats, theirThreats]: Threats, positions: number): number {
    this.limit = this.positions + positions;
    const { field } = this;
    this.threatsLeft[OURS] = ourThreats;
    this.threatsLeft[THEIRS] = theirThreats;
    this.sureness[OURS] = OUR_SURENESS;
    this.sureness[THEIRS] = 1;
    const [low, high] = [-Infinity, Infinity];
    if (turn.kind === 'move') return this.afterMove(OURS, turn.stone, turn.to, low, high, 0);
    if (turn.kind === 'destroy') {
      return this.afterSticks(OURS, turn.cell, -felled(field, turn.cell, turn.by), low, high, 0);
    }
    if (turn.kind === 'build') return this.afterForcing(OURS, turn.stone, BUILD, low, high, 0);
    if (turn.kind === 'attack' && field.canFall(turn.stone))
      return this.afterKill(OURS, turn.stone, low, high, 0);
    return -this.search(THEIRS, low, high, 1, false);
  }

  private search(side: number, low: number, high: number, ply: number, afterStill: boolean): number {
    this.positions++;
    if (ply >= this.plies) return 0;
    const victims = this.fallers(1 - side);
    let best = victims === 0 ? -Infinity : this.bestKill(side, victims, low, high, ply);
    if (best >= high) return best;

    const endangered = this.fallers(side);
    if (endangered !== 0) {
      // An escape is only asked to lose nothing, so the first that does so ends the list.
      const count = this.forcing.escapes(this.dearest(endangered), this.lists[ply]);
      best = this.bestListed(side, count, best, low, high, 0, ply);
      if (best >= Math.min(high, 0)) return best;
    }
    if (victims !== 0) return best;

    const settled = endangered === 0 && (afterStill || this.threatsLeft[1 - side] === 0);
    best = Math.max(best, settled ? 0 : -this.search(1 - side, -high, -Math.max(low, best), ply + 1, true));
    if (best >= high || endangered !== 0 || this.threatsLeft[side] === 0 || this.positions > this.limit)
      return best;
    return this.bestThreat(side, best, low, high, ply);
  }

  /** Tries the two dearest victims. The second may be the better, if it is the one that threatens us. */
  private bestKill(side: number, victims: number, low: number, high: number, ply: number): number {
    const first = this.dearest(victims);
    const value = this.afterKill(side, first, low, high, ply);
    const others = victims ^ (1 << first);
    if (others === 0 || value >= high || ply > CHOOSY_PLIES) return value;
    return Math.max(value, this.afterKill(side, this.dearest(others), Math.max(low, value), high, ply));
  }

  private bestThreat(side: number, best: number, low: number, high: number, ply: number): number {
    const sureness = this.sureness[side];
    this.threatsLeft[side]--;
    this.sureness[side] = sureness * THREAT_DISCOUNT;
    const value = this.bestListed(
      side,
      this.forcing.threats(side, this.lists[ply]),
      best,
      low,
      high,
      high,
      ply,
    );
    this.sureness[side] = sureness;
    this.threatsLeft[side]++;
    return value;
  }

  private bestListed(
    side: number,
    count: number,
    sofar: number,
    low: number,
    high: number,
    enough: number,
    ply: number,
  ): number {
    const list = this.lists[ply];
    let best = sofar;
    for (let index = 0; index < count && best < Math.min(high, enough); index++) {
      const entry = list[index];
      best = Math.max(
        best,
        this.afterForcing(side, stoneOf(entry), placeOf(entry), Math.max(low, best), high, ply),
      );
    }
    return best;
  }

  private afterForcing(
    side: number,
    stone: number,
    place: Cell,
    low: number,
    high: number,
    ply: number,
  ): number {
    const { field } = this;
    const cell = field.cell[stone];
    if (place === BUILD) return this.afterSticks(side, cell, field.buildable(stone), low, high, ply);
    if (place !== DESTROY) return this.afterMove(side, stone, place, low, high, ply);
    const taken = Math.min(field.sticks[cell], field.axesBeside(side, cell));
    return this.afterSticks(side, cell, -taken, low, high, ply);
  }

  private afterKill(side: number, victim: number, low: number, high: number, ply: number): number {
    const cell = this.field.lift(victim);
    const weight = ply === 0 ? 1 : this.sureness[side] * DISCOUNTS[ply];
    const gain = weight * this.worth[victim];
    const rest = this.field.hasWon(side)
      ? weight * VICTORY
      : -this.search(1 - side, gain - high, gain - low, ply + 1, false);
    this.field.drop(victim, cell);
    return gain + rest;
  }

  private afterMove(side: number, stone: number, to: Cell, low: number, high: number, ply: number): number {
    const from = this.field.move(stone, to);
    const value = -this.search(1 - side, -high, -low, ply + 1, false);
    this.field.move(stone, from);
    return value;
  }

  private afterSticks(
    side: number,
    cell: Cell,
    added: number,
    low: number,
    high: number,
    ply: number,
  ): number {
    this.field.sticks[cell] += added;
    const value = -this.search(1 - side, -high, -low, ply + 1, false);
    this.field.sticks[cell] -= added;
    return value;
  }

  /** A bit for each of the side's stones that the other side could remove now. */
  private fallers(side: number): number {
    const { field } = this;
    let bits = 0;
    for (let stone = side * ARMY; stone < (side + 1) * ARMY; stone++) {
      if (field.cell[stone] !== NOWHERE && field.canFall(stone)) bits |= 1 << stone;
    }
    return bits;
  }

  private dearest(stones: number): number {
    let best = lowestBit(stones);
    for (let rest = stones & (stones - 1); rest !== 0; rest &= rest - 1) {
      if (this.worth[lowestBit(rest)] > this.worth[best]) best = lowestBit(rest);
    }
    return best;
  }
}
