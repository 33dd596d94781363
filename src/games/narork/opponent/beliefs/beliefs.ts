import { fraction, type Rng } from '../../../../core/rng.ts';
import { COPIES } from '../../rules/index.ts';
import { ARMY } from '../compact/field.ts';
import { emptyKit, type Kit, SUITS, VALUES } from '../compact/kit.ts';
import { type Clues, isKnown, mostOf, type Sight } from '../compact/sight.ts';
import { fitOf, oddsOf, TABLE, Ways } from './odds.ts';

/** One guess at all of the enemy's cards: a kit for each of its stones. */
export type World = readonly Kit[];

const ways = new Ways();

/** What the enemy's stones probably carry. Stones are numbered as on the field, from 12. */
export class Beliefs {
  private readonly enemy: readonly Clues[];
  private readonly fits: Float32Array[];
  private readonly odds: Float32Array[];
  /** The copies of each card that are not known to lie under some stone. */
  private readonly unseen = new Float32Array(TABLE).fill(COPIES);

  constructor(sight: Sight) {
    this.enemy = sight.clues.slice(ARMY);
    this.fits = this.enemy.map(fitOf);
    this.odds = oddsOf(this.enemy, this.fits);
    for (const clues of this.enemy) {
      for (let suit = 0; suit < SUITS; suit++) {
        if (isKnown(clues, suit)) this.unseen[suit * VALUES + mostOf(clues, suit)]--;
      }
    }
  }

  chance(stone: number, suit: number, value: number): number {
    return this.odds[stone - ARMY][suit * VALUES + value];
  }

  /** The expected value of `score` over the stone's card in this suit. */
  expect(stone: number, suit: number, score: (value: number) => number): number {
    let sum = 0;
    for (let value = 0; value < VALUES; value++) sum += this.chance(stone, suit, value) * score(value);
    return sum;
  }

  /** The standard deviation of the card's value, which is 0 once it is known. */
  doubt(stone: number, suit: number): number {
    const mean = this.expect(stone, suit, (value) => value || 1);
    return Math.sqrt(this.expect(stone, suit, (value) => ((value || 1) - mean) ** 2));
  }

  sample(rng: Rng): World {
    const free = this.unseen.slice();
    const world = this.enemy.map(emptyKit);
    const first = rng.int(ARMY);
    for (let turn = 0; turn < ARMY; turn++) {
      const stone = (first + turn) % ARMY;
      if (this.enemy[stone].cards === 0) continue;
      ways.weigh(this.fits[stone], free);
      drawKit(world[stone], this.enemy[stone], free, rng);
    }
    return world;
  }
}

function drawKit(kit: Kit, clues: Clues, free: Float32Array, rng: Rng): void {
  let owed = clues.cards;
  for (let suit = 0; suit < SUITS && owed > 0; suit++) {
    const known = isKnown(clues, suit);
    kit[suit] = known ? mostOf(clues, suit) : drawValue(suit, owed, rng);
    if (kit[suit] === 0) continue;
    owed--;
    if (!known) free[suit * VALUES + kit[suit]]--;
  }
}

function drawValue(suit: number, owed: number, rng: Rng): number {
  const rest = ways.from(suit + 1, owed - 1);
  let point = fraction(rng) * ways.from(suit, owed);
  for (let value = 1; value < VALUES; value++) {
    point -= ways.weights[suit * VALUES + value] * rest;
    if (point < 0) return value;
  }
  return 0;
}
