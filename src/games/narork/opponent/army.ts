import { fraction, pick, type Rng, shuffled } from '../../../core/rng.ts';
import {
  BARE,
  type Card,
  campOf,
  countOf,
  fileOf,
  formatAction,
  type Gear,
  gearIn,
  type Loadout,
  lineUp,
  MOST_CARDS,
  mirrored,
  rankOf,
  SIZE,
  type Square,
  STONES,
  type Suit,
  type View,
  valuesIn,
} from '../rules/index.ts';

/**
 * A way to equip. The stones stand in a row, and each suit, in the order written, is dealt along it,
 * best card first, from the place given. Full stones are skipped, so the earlier suits have first claim.
 */
export type EquipOrder = Readonly<Record<Suit, number>>;

/** A stone that only moves diagonally never sees half of the board, so speed 4 ranks below speed 3. */
const SPEED_MERIT = [0, 0, 2, 3.5, 3, 5, 6];

/** The hand under twelve stones. With `equipNoise` above 1, near values may change places. */
export function equipInOrder(
  hand: readonly Card[],
  order: EquipOrder,
  equipNoise: number,
  rng: Rng,
): Loadout {
  const row = Array.from({ length: STONES }, () => BARE);
  const suits = Object.keys(order) as Suit[];
  for (const [index, suit] of suits.entries()) {
    const longestLater = Math.max(0, ...suits.slice(index + 1).map((later) => valuesIn(hand, later).length));
    const takers = takersFrom(row, order[suit], STONES - longestLater);
    const cards = valuesIn(hand, suit)
      .map((value) => ({
        value,
        merit: (suit === 'speed' ? SPEED_MERIT[value] : value) + equipNoise * fraction(rng),
      }))
      .sort((one, other) => other.merit - one.merit);
    for (const [turn, { value }] of cards.entries())
      row[takers[turn]] = { ...row[takers[turn]], [suit]: value };
  }
  // Shuffled, so that a stone's number says nothing about it.
  return shuffled(row, rng);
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

/** Twelve squares of dark's camp, from the one that wants the toughest stone to the one that wants the weakest. */
export type Formation = string;

/** Each stone's square, for each of the formations and their mirror images that best fit those placed so far. */
export function layoutsFor(view: View, formations: readonly Formation[], toughness: (gear: Gear) => number) {
  const { stones } = view.sides[view.seat - 1];
  const written = formations.map((formation) => formation.split(' '));
  const all = [...written, ...written.map((squares) => squares.map(mirrored))].map((squares) =>
    lineUp(view.seat, stones.map(gearIn), squares, toughness),
  );
  return bestFitting(view, all);
}

export function bestFitting(view: View, layouts: Square[][]): Square[][] {
  const { stones } = view.sides[view.seat - 1];
  const matches = (squares: Square[]) => stones.filter(({ square }, i) => square === squares[i]).length;
  const best = Math.max(...layouts.map(matches));
  return layouts.filter((squares) => matches(squares) === best);
}

/** Places any one stone, so that the order says nothing. If its square is taken, it gets the nearest free one. */
export function placeOne(view: View, squares: readonly Square[], rng: Rng): string {
  const { stones } = view.sides[view.seat - 1];
  const waiting = stones.filter(({ square }) => square === null);
  const { number } = pick(waiting, rng);
  const wanted = squares[number - 1];
  const offBy = (square: Square) =>
    Math.abs(fileOf(square) - fileOf(wanted)) + SIZE * Math.abs(rankOf(square) - rankOf(wanted));
  const free = campOf(view.seat).filter((square) => stones.every((stone) => stone.square !== square));
  const [square] = free.sort((one, other) => offBy(one) - offBy(other));
  return formatAction({ type: 'place', stone: number, square });
}
