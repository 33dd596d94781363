import { COPIES, MOST_CARDS, type SeenStone, SUITS as SUIT_NAMES } from '../rules/index.ts';

/** The chance of each card under one stone, by `suit * VALUES + value`. Value 0 is no card. */
export type Odds = Float32Array;

export const VALUES = 7;
const SUITS = SUIT_NAMES.length;
const SPEAR = SUIT_NAMES.indexOf('spear');
const TABLE = SUITS * VALUES;

/** A stone that let a weak neighbour live probably could not remove it. */
const SPARED_LIKELIHOOD = 0.06;
const ITERATIONS = 3;
/** Keeps a card possible when the estimates of the other stones have used up both copies. */
const LEAST_COPIES = 0.002;

/**
 * How players equip: for each of `cluesOf`, what it adds to the logarithm of each card's chance. Most heap their
 * best cards together, so a stone that builds six at a time is likelier to have a good spear as well.
 */
export type Habits = Float32Array;
export const HABITS_LENGTH = (TABLE + 2 * (MOST_CARDS + 1)) * TABLE;

/** Where in the habits to look: for each card that is known, for its number of cards, and for how many fewer that is than the most. */
export function cluesOf({ known }: SeenStone, army: readonly SeenStone[]): number[] {
  const count = known.count ?? 0;
  const most = army.reduce((most, other) => Math.max(most, other.known.count ?? 0), 0);
  const clues = [(TABLE + count) * TABLE, (TABLE + MOST_CARDS + 1 + most - count) * TABLE];
  for (let suit = 0; suit < SUITS; suit++) {
    const values = known.possible[SUIT_NAMES[suit]];
    if (values.length === 1) clues.push((suit * VALUES + values[0]) * TABLE);
  }
  return clues;
}

/** How well each value fits what has been seen of a stone, leaving aside how many copies are free. */
function fitOf(stone: SeenStone, army: readonly SeenStone[], habits: Habits, optimism: number): Float32Array {
  const fit = new Float32Array(TABLE);
  const clues = cluesOf(stone, army);
  for (let suit = 0; suit < SUITS; suit++) {
    const values = stone.known.possible[SUIT_NAMES[suit]];
    for (const value of values) {
      const card = suit * VALUES + value;
      let logarithm = suit === SPEAR ? -optimism * value : 0;
      if (values.length > 1) for (const clue of clues) logarithm += habits[clue + card];
      const heldBack = suit === SPEAR && value > 0 && value >= (stone.spared ?? Infinity);
      fit[card] = Math.exp(logarithm) * (heldBack ? SPARED_LIKELIHOOD : 1);
    }
  }
  return fit;
}

const COUNTS = MOST_CARDS + 1;

/** Sums over the ways in which one stone can hold exactly its number of cards, at most one of a suit. */
class Ways {
  readonly weights = new Float64Array(TABLE);
  /** By suit: the weight of holding any card of it. */
  readonly held = new Float64Array(SUITS);
  private readonly later = new Float64Array((SUITS + 1) * COUNTS);

  /** `free` says how many copies of each card this stone could still have been given. */
  weigh(fit: Float32Array, free: Float32Array): void {
    const { weights, held, later } = this;
    later[SUITS * COUNTS] = 1;
    for (let suit = SUITS - 1; suit >= 0; suit--) {
      const none = suit * VALUES;
      weights[none] = fit[none];
      held[suit] = 0;
      for (let card = none + 1; card < none + VALUES; card++) {
        weights[card] = fit[card] * Math.max(free[card], LEAST_COPIES);
        held[suit] += weights[card];
      }
      for (let count = 0; count < COUNTS; count++) {
        later[suit * COUNTS + count] =
          weights[none] * this.from(suit + 1, count) + held[suit] * this.from(suit + 1, count - 1);
      }
    }
  }

  /** The weight of holding `count` cards among this suit and those after it. */
  from(suit: number, count: number): number {
    return count < 0 ? 0 : this.later[suit * COUNTS + count];
  }
}

const ways = new Ways();
const owed = new Float64Array(COUNTS + 1);

/** For each enemy stone, removed ones too, the chance of each value in each suit. */
export function oddsOf(enemy: readonly SeenStone[], habits: Habits, optimism = 0): Odds[] {
  const fits = enemy.map((stone) => fitOf(stone, enemy, habits, optimism));
  const odds = fits.map(() => new Float32Array(TABLE));
  const free = new Float32Array(TABLE).fill(COPIES);
  // Each stone in turn gives back its share of the deck and takes a new one, until the shares settle.
  for (let round = 0; round < ITERATIONS; round++) {
    for (let stone = 0; stone < enemy.length; stone++) {
      const share = odds[stone];
      for (let card = 0; card < TABLE; card++) free[card] += share[card];
      ways.weigh(fits[stone], free);
      fillShare(share, enemy[stone].known.count ?? 0);
      for (let card = 0; card < TABLE; card++) free[card] -= share[card];
    }
  }
  return odds;
}

/** Walks the suits, keeping in `owed` the chance of each number of cards that is still to be found. */
function fillShare(share: Float32Array, cards: number): void {
  owed.fill(0);
  owed[cards] = 1;
  for (let suit = 0; suit < SUITS; suit++) {
    let holds = 0;
    for (let count = 1; count <= cards; count++) {
      if (owed[count] === 0) continue;
      const chance = (ways.held[suit] * ways.from(suit + 1, count - 1)) / (ways.from(suit, count) || 1);
      const taken = owed[count] * chance;
      holds += taken;
      owed[count] -= taken;
      owed[count - 1] += taken;
    }
    const none = suit * VALUES;
    share[none] = Math.max(0, 1 - holds);
    for (let card = none + 1; card < none + VALUES; card++) {
      share[card] = (holds * ways.weights[card]) / (ways.held[suit] || 1);
    }
  }
}
