import { pileLimit, WINNING_LEAD } from '../../rules/index.ts';
import {
  BOARD,
  CELLS,
  type Cell,
  DIRECTIONS,
  LINE_COUNT,
  LINES,
  LINES_PER_CELL,
  NOWHERE,
  SHOT_LENGTH,
  SHOT_STEP,
  STEPS,
} from './grid.ts';
import { AXE, BUILDER, CART, HELMET, type Kit, RIFLE, SPEAR, SPEED, SPY, shotOf } from './kit.ts';

/** Sides are seen from the thinking seat. Its stones are 0 to 11, and the enemy's 12 to 23. */
export const OURS = 0;
export const THEIRS = 1;
export const ARMY = 12;
export const STONES = 2 * ARMY;
export const EMPTY = -1;
export const WALL = -2;

const SIDE_BITS = Int32Array.of((1 << ARMY) - 1, ((1 << ARMY) - 1) << ARMY);

export function sideOf(stone: number): number {
  return stone < ARMY ? OURS : THEIRS;
}

/** A position with every card known, changed in place and restored by the caller. Nothing here allocates. */
export class Field {
  /** By cell: a stone, EMPTY or WALL. Mountains are walls. */
  readonly at = new Int8Array(CELLS).fill(WALL);
  readonly sticks = new Uint8Array(CELLS);
  readonly cell = new Uint8Array(STONES);
  /** How many stones each side has on the board. */
  readonly left = new Uint8Array(2);

  // By stone, with the value 1 already standing in for a missing card where the rules say so.
  readonly helmet = new Uint8Array(STONES);
  readonly range = new Uint8Array(STONES);
  readonly shot = new Uint8Array(STONES);
  readonly speed = new Uint8Array(STONES);
  readonly builder = new Uint8Array(STONES);
  readonly tallestPile = new Uint8Array(STONES);
  readonly axe = new Uint8Array(STONES);
  readonly spy = new Uint8Array(STONES);
  /** The better of spear and rifle against a neighbour. */
  readonly blow = new Uint8Array(STONES);

  /** By `side * CELLS + cell`: the sum of that side's neighbouring blows, and a bit for each such stone. */
  readonly blows = new Uint8Array(2 * CELLS);
  readonly neighbours = new Int32Array(2 * CELLS);
  /** By rank, file and diagonal: a bit for each stone on it that has a rifle. */
  private readonly onLine = new Int32Array(LINE_COUNT);

  constructor(mountains: readonly Cell[]) {
    for (const cell of BOARD) this.at[cell] = EMPTY;
    for (const cell of mountains) this.at[cell] = WALL;
  }

  arm(stone: number, kit: Kit): void {
    const cell = this.cell[stone];
    if (cell !== NOWHERE) this.lift(stone);
    this.helmet[stone] = kit[HELMET] || 1;
    this.range[stone] = kit[RIFLE];
    this.shot[stone] = shotOf(kit[RIFLE]);
    this.blow[stone] = Math.max(kit[SPEAR] || 1, this.shot[stone]);
    this.speed[stone] = kit[SPEED];
    this.builder[stone] = kit[BUILDER] || 1;
    this.tallestPile[stone] = pileLimit(kit[CART]);
    this.axe[stone] = kit[AXE] || 1;
    this.spy[stone] = kit[SPY];
    if (cell !== NOWHERE) this.drop(stone, cell);
  }

  drop(stone: number, cell: Cell): void {
    this.at[cell] = stone;
    this.cell[stone] = cell;
    this.mark(stone, cell, 1);
  }

  /** Takes a stone off the board, and returns where it stood. */
  lift(stone: number): Cell {
    const cell = this.cell[stone];
    this.at[cell] = EMPTY;
    this.cell[stone] = NOWHERE;
    this.mark(stone, cell, -1);
    return cell;
  }

  /** Returns where the stone stood. */
  move(stone: number, to: Cell): Cell {
    const from = this.lift(stone);
    this.drop(stone, to);
    return from;
  }

  defence(stone: number): number {
    return this.helmet[stone] + this.sticks[this.cell[stone]];
  }

  /** The strongest attack that `side` could make on a stone at `cell`. */
  power(side: number, cell: Cell): number {
    const index = side * CELLS + cell;
    let sum = this.blows[index];
    const { onLine } = this;
    const first = cell * LINES_PER_CELL;
    const aligned =
      onLine[LINES[first]] | onLine[LINES[first + 1]] | onLine[LINES[first + 2]] | onLine[LINES[first + 3]];
    for (
      let distant = aligned & SIDE_BITS[side] & ~this.neighbours[index];
      distant !== 0;
      distant &= distant - 1
    ) {
      const stone = lowestBit(distant);
      if (this.inSights(stone, this.cell[stone], cell)) sum += this.shot[stone];
    }
    return sum;
  }

  /** Whether the stone's rifle would carry from one cell to the other. */
  inSights(stone: number, from: Cell, to: Cell): boolean {
    const line = from * CELLS + to;
    if (SHOT_LENGTH[line] > this.range[stone]) return false;
    const step = SHOT_STEP[line];
    for (let cell = from + step; cell !== to; cell += step) if (this.at[cell] !== EMPTY) return false;
    return true;
  }

  canFall(stone: number): boolean {
    return this.power(1 - sideOf(stone), this.cell[stone]) >= this.defence(stone);
  }

  /** The sum of the axes that `side` has beside a cell. */
  axesBeside(side: number, cell: Cell): number {
    let sum = 0;
    for (let near = this.neighbours[side * CELLS + cell]; near !== 0; near &= near - 1) {
      sum += this.axe[lowestBit(near)];
    }
    return sum;
  }

  /** How many sticks the stone would add by building, which is 0 when it may not. */
  buildable(stone: number): number {
    const room = this.tallestPile[stone] - this.sticks[this.cell[stone]];
    return Math.max(0, Math.min(this.builder[stone], room));
  }

  hasWon(side: number): boolean {
    return this.left[1 - side] === 0 || this.left[side] - this.left[1 - side] >= WINNING_LEAD;
  }

  private mark(stone: number, cell: Cell, sign: number): void {
    const side = sideOf(stone);
    const bit = 1 << stone;
    const blow = sign * this.blow[stone];
    const centre = side * CELLS + cell;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.blows[centre + STEPS[direction]] += blow;
      this.neighbours[centre + STEPS[direction]] ^= bit;
    }
    this.left[side] += sign;
    if (this.range[stone] === 0) return;
    for (let line = 0; line < LINES_PER_CELL; line++) this.onLine[LINES[cell * LINES_PER_CELL + line]] ^= bit;
  }
}

/** The lowest stone in a set of bits. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
