import { fraction, type Rng, shuffled } from '../../../../core/rng.ts';
import {
  BARE,
  type Card,
  countOf,
  type Loadout,
  MOST_CARDS,
  STONES,
  type Suit,
  valuesIn,
} from '../../rules/index.ts';

/**
 * A way to equip. The stones stand in a row, and each suit, in the order written, is dealt along it,
 * best card first, from the place given. Full stones are skipped, so the earlier suits have first claim.
 */
export type Recipe = Readonly<Record<Suit, number>>;

/** A stone that only moves diagonally never sees half of the board, so speed 4 ranks below speed 3. */
const SPEED_MERIT = [0, 0, 2, 3.5, 3, 5, 6];

/** The hand under twelve stones, in the order of the row. With `disorder` above 1, near values may change places. */
function dealAlongRow(hand: readonly Card[], recipe: Recipe, disorder: number, rng: Rng): Loadout {
  const row = Array.from({ length: STONES }, () => BARE);
  const suits = Object.keys(recipe) as Suit[];
  for (const [index, suit] of suits.entries()) {
    const longestLater = Math.max(0, ...suits.slice(index + 1).map((later) => valuesIn(hand, later).length));
    const takers = takersFrom(row, recipe[suit], STONES - longestLater);
    const cards = valuesIn(hand, suit)
      .map((value) => ({
        value,
        merit: (suit === 'speed' ? SPEED_MERIT[value] : value) + disorder * fraction(rng),
      }))
      .sort((one, other) => other.merit - one.merit);
    for (const [turn, { value }] of cards.entries())
      row[takers[turn]] = { ...row[takers[turn]], [suit]: value };
  }
  return row;
}

/** The same in a random order, so that a stone's number says nothing about it. */
export function dealOut(hand: readonly Card[], recipe: Recipe, disorder: number, rng: Rng): Loadout {
  return shuffled(dealAlongRow(hand, recipe, disorder, rng), rng);
}

/** Only `mostFull` stones may fill up, or a long suit that is still to come would have nowhere to go. */
function takersFrom(row: Loadout, firstPlace: number, mostFull: number): number[] {
  const places = [...row.keys()];
  const queue = [...places.slice(firstPlace), ...places.slice(0, firstPlace).reverse()];
  const holding = (cards: number) => queue.filter((place) => countOf(row[place]) === cards);
  const full = holding(MOST_CARDS);
  const barred = [...full, ...holding(MOST_CARDS - 1).slice(Math.max(0, mostFull - full.length))];
  return queue.filter((place) => !barred.includes(place));
}
