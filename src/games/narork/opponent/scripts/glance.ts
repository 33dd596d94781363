import { EMPTY, type Field, OURS, THEIRS } from '../compact/field.ts';
import { CELLS, type Cell, FIRST_DIAGONAL, STEPS } from '../compact/grid.ts';
import { emptyKit, HELMET, RIFLE, SPEAR, SUITS, VALUES } from '../compact/kit.ts';
import { type Clues, isKnown, type Sight } from '../compact/sight.ts';
import { standing } from '../compact/turns.ts';

/** A stone with this many cards is taken to have a middling spear and rifle until it shows otherwise. */
const WELL_ARMED = 3;
const MIDDLING = 4;
const FAR = 99;

/** What a script makes of a view: the cards that it has seen, and a rule of thumb for the rest. */
export class Glance {
  readonly sight: Sight;
  readonly field: Field;
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
  private readonly walks = new Map<number, Uint8Array>();

  constructor(sight: Sight) {
    this.sight = sight;
    this.field = sight.field;
    this.ours = standing(this.field, OURS);
    this.theirs = standing(this.field, THEIRS);
    for (const stone of this.theirs) this.field.arm(stone, guessedKit(sight.clues[stone]));
  }

  /** The chance that this much power removes an enemy, going by how many cards it has. */
  killChance(enemy: number, power: number): number {
    const clues = this.sight.clues[enemy];
    const spare = power - this.field.sticks[this.field.cell[enemy]];
    const helmeted = clues.cards / SUITS;
    let [beaten, all] = [0, 0];
    for (let helmet = 0; helmet < VALUES; helmet++) {
      if ((clues.possible[HELMET] & (1 << helmet)) === 0) continue;
      const weight = helmet === 0 ? 1 - helmeted : helmeted / (VALUES - 2);
      all += weight;
      if (spare >= (helmet || 1)) beaten += weight;
    }
    return beaten / all;
  }

  /** The best chance of a kill that we would have if the stone moved there. */
  killChanceFrom(stone: number, to: Cell): number {
    const { field } = this;
    const from = field.move(stone, to);
    const chances = this.theirs.map((enemy) => this.killChance(enemy, field.power(OURS, field.cell[enemy])));
    field.move(stone, from);
    return Math.max(...chances);
  }

  isSafeAt(stone: number, to: Cell): boolean {
    const from = this.field.move(stone, to);
    const safe = !this.field.canFall(stone);
    this.field.move(stone, from);
    return safe;
  }

  isBesideEnemy(cell: Cell): boolean {
    return this.field.neighbours[THEIRS * CELLS + cell] !== 0;
  }

  /** By cell: how many orthogonal steps round stones and mountains lead to this enemy. */
  walkTo(enemy: number): Uint8Array {
    const steps = this.walks.get(enemy) ?? walkFrom(this.field, this.field.cell[enemy]);
    this.walks.set(enemy, steps);
    return steps;
  }
}

function guessedKit(clues: Clues): Uint8Array {
  const kit = emptyKit();
  for (let suit = 0; suit < SUITS; suit++) {
    const feared = (suit === SPEAR || suit === RIFLE) && clues.cards >= WELL_ARMED;
    if (isKnown(clues, suit)) kit[suit] = Math.log2(clues.possible[suit]);
    else if (feared) kit[suit] = MIDDLING;
  }
  return kit;
}

function walkFrom({ at }: Field, start: Cell): Uint8Array {
  const steps = new Uint8Array(CELLS).fill(FAR);
  steps[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    for (const step of STEPS.subarray(0, FIRST_DIAGONAL)) {
      if (steps[cell + step] !== FAR) continue;
      steps[cell + step] = steps[cell] + 1;
      if (at[cell + step] === EMPTY) queue.push(cell + step);
    }
  }
  return steps;
}
