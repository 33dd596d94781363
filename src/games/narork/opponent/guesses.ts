import { seededRng, shuffled } from '../../../core/rng.ts';
import { type Gear, type SeenStone, STONES, SUITS, type Suit, strength } from '../rules/index.ts';
import { HABITS_LENGTH, type Odds, oddsOf, VALUES } from './beliefs.ts';

/** The engine works on this many guesses at once. */
export const LANES = 16;

/** One stone's cards, as the engine takes them. */
export interface Guess {
  /** By `suit * LANES + lane`. Each value fills its share of the lanes. */
  readonly lanes: Uint8Array;
  /** What the cards are expected to add to a bare stone's worth of 1. */
  readonly worth: number;
  /** How unsure we are of its helmet, and of all that matters about it, in points of a spear. */
  readonly helmetDoubt: number;
  readonly doubt: number;
}

const CARD_WORTH: Partial<Record<Suit, readonly number[]>> = {
  helmet: [0, 0, 0.06, 0.12, 0.18, 0.26, 0.36],
  spear: [0, 0, 0.06, 0.13, 0.2, 0.28, 0.38],
  rifle: [0, 0, 0.04, 0.05, 0.06, 0.07, 0.13],
  speed: [0, 0, 0.03, 0.07, 0.07, 0.12, 0.17],
  builder: [0, 0, 0.02, 0.04, 0.06, 0.07, 0.08],
  axe: [0, 0, 0.03, 0.06, 0.09, 0.12, 0.15],
};
const DOUBT_WEIGHTS: Partial<Record<Suit, number>> = { spear: 1, helmet: 0.6, builder: 0.2, rifle: 0.1 };

/** Every card takes the lanes in an order of its own, so that one guess says nothing about another. */
const ORDERS = Array.from({ length: STONES * SUITS.length }, (_, card) =>
  shuffled([...Array(LANES).keys()], seededRng('lanes', card)),
);

function guessFrom(odds: Odds, stone: number): Guess {
  const lanes = new Uint8Array(SUITS.length * LANES);
  let [worth, doubt, helmetDoubt] = [0, 0, 0];
  for (let suit = 0; suit < SUITS.length; suit++) {
    const name = SUITS[suit];
    const order = ORDERS[stone * SUITS.length + suit];
    let [filled, below, mean, square] = [0, 0, 0, 0];
    for (let value = 0; value < VALUES; value++) {
      const chance = odds[suit * VALUES + value];
      below += chance;
      while (filled < LANES && filled + 0.5 < below * LANES) lanes[suit * LANES + order[filled++]] = value;
      worth += chance * (CARD_WORTH[name]?.[value] ?? 0);
      mean += chance * strength(value);
      square += chance * strength(value) ** 2;
    }
    const deviation = Math.sqrt(Math.max(0, square - mean * mean));
    doubt += deviation * (DOUBT_WEIGHTS[name] ?? 0);
    if (name === 'helmet') helmetDoubt = deviation;
  }
  return { lanes, worth, doubt, helmetDoubt };
}

const OWN = new WeakMap<Gear, Guess>();

export function ownCards(gear: Gear): Guess {
  let guess = OWN.get(gear);
  if (!guess) {
    const odds = new Float32Array(SUITS.length * VALUES);
    for (const [index, suit] of SUITS.entries()) odds[index * VALUES + gear[suit]] = 1;
    guess = guessFrom(odds, 0);
    OWN.set(gear, guess);
  }
  return guess;
}

const ANSWERS_KEPT = 4;

/** Guesses at the enemy's cards. */
export class Guesser {
  readonly habits = new Float32Array(HABITS_LENGTH);
  /** Most turns teach nothing, so the last few answers are kept. The computer may play both seats. */
  #latest: { stones: readonly SeenStone[]; optimism: number; guesses: Guess[] }[] = [];

  guess(stones: readonly SeenStone[], optimism = 0): Guess[] {
    const isAlike = ({ known, spared }: SeenStone, index: number) =>
      known.possible === stones[index].known.possible &&
      known.count === stones[index].known.count &&
      spared === stones[index].spared;
    const found = this.#latest.find((entry) => entry.optimism === optimism && entry.stones.every(isAlike));
    const entry = found ?? {
      stones,
      optimism,
      guesses: oddsOf(stones, this.habits, optimism).map(guessFrom),
    };
    this.#latest = [entry, ...this.#latest.filter((other) => other !== entry)].slice(0, ANSWERS_KEPT);
    return entry.guesses;
  }
}
