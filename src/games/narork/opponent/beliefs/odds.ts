import { COPIES, MOST_CARDS } from '../../rules/index.ts';
import { ARMY } from '../compact/field.ts';
import { HELMET, SPEAR, SUITS, VALUES } from '../compact/kit.ts';
import type { Clues } from '../compact/sight.ts';

/** The length of one stone's table, which is indexed by `suit * VALUES + value`. Value 0 is no card. */
export const TABLE = SUITS * VALUES;

/** A stone that let a weak neighbour live probably could not fell it. */
const MERCY = 0.06;
/** Players heap their best cards together: how much likelier each point is for each card above three. */
const HEAPING = 0.06;
/** They also give helmets and spears to the stones that they mean to use. */
const ARMING = 1.2;
const MIDDLE_VALUE = 4;
const USUAL_CARDS = 3;
const SETTLING_ROUNDS = 3;
/** Keeps a card possible when the estimates of the other stones have used up both copies. */
export const TRACE = 0.002;

/** How well each value fits what has been seen of a stone, leaving aside how many copies are free. */
export function fitOf({ possible, cards, spared }: Clues): Float32Array {
  const fit = new Float32Array(TABLE);
  for (let suit = 0; suit < SUITS; suit++) {
    for (let value = 0; value < VALUES; value++) {
      if ((possible[suit] & (1 << value)) === 0) continue;
      const heaping = value < 2 ? 1 : 1 + HEAPING * (value - MIDDLE_VALUE) * (cards - USUAL_CARDS);
      const arming = value > 0 && (suit === HELMET || suit === SPEAR) ? ARMING ** (cards - USUAL_CARDS) : 1;
      const heldBack = suit === SPEAR && value > 0 && value >= spared;
      fit[suit * VALUES + value] = heaping * arming * (heldBack ? MERCY : 1);
    }
  }
  return fit;
}

const COUNTS = MOST_CARDS + 1;

/** Sums over the ways in which one stone can hold exactly its number of cards, at most one of a suit. */
export class Ways {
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
        weights[card] = fit[card] * Math.max(free[card], TRACE);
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
export function oddsOf(enemy: readonly Clues[], fits: readonly Float32Array[]): Float32Array[] {
  const odds = fits.map(() => new Float32Array(TABLE));
  const free = new Float32Array(TABLE).fill(COPIES);
  // Each stone in turn gives back its share of the deck and takes a new one, until the shares settle.
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    for (let stone = 0; stone < ARMY; stone++) {
      const share = odds[stone];
      for (let card = 0; card < TABLE; card++) free[card] += share[card];
      ways.weigh(fits[stone], free);
      fillShare(share, enemy[stone].cards);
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
