import type { Seat } from '../../../core/game.ts';
import { bySuit, COPIES, NONE, SUITS, type Suit, sticksBuilt, VALUES } from './cards.ts';
import { type Known, type State, type Stone, withSide, withStone } from './state.ts';

export const UNKNOWN: Known = {
  count: null,
  faceUp: [],
  possible: bySuit((suit) => [NONE, ...VALUES[suit]]),
  lastBuild: null,
};

/** Gives back the very same object when nothing is ruled out, which is how callers know. */
export function narrow(known: Known, suit: Suit, fits: (value: number) => boolean): Known {
  const values = known.possible[suit];
  if (values.every(fits)) return known;
  return { ...known, possible: { ...known.possible, [suit]: values.filter(fits) } };
}

/** Everyone sees the stone's card in this suit, or sees that it has none. */
export function show(known: Known, suit: Suit, value: number): Known {
  const seen = narrow(known, suit, (other) => other === value);
  if (value === NONE || seen.faceUp.includes(suit)) return seen;
  return { ...seen, faceUp: [...seen.faceUp, suit].sort() };
}

/** Records something new about a stone, with all that follows from it for the seat's other stones. */
export function learn(state: State, seat: Seat, number: number, change: (known: Known) => Known): State {
  const before = state.sides[seat - 1].stones[number - 1].known;
  const known = change(before);
  if (known === before) return state;
  const next = withStone(state, seat, number, { known });
  if (known.possible === before.possible) return next;
  return withSide(next, seat, { stones: concluded(next.sides[seat - 1].stones) });
}

/** Applies the card counts, the last builds and the deck's two copies until nothing more follows. */
export function concluded(stones: readonly Stone[]): readonly Stone[] {
  const certain = bySuit((suit) =>
    stones.map(({ known }) => known.possible[suit]).flatMap((values) => (values.length === 1 ? values : [])),
  );
  const next = stones.map((stone) => {
    const known = fitCopies(fitCount(fitLastBuild(stone.known)), certain);
    return known === stone.known ? stone : { ...stone, known };
  });
  return next.every((stone, i) => stone === stones[i]) ? stones : concluded(next);
}

export function fitLastBuild(known: Known): Known {
  if (!known.lastBuild) return known;
  const { pile, added } = known.lastBuild;
  const { builder: builders, cart: carts } = known.possible;
  const fits = (builder: number, cart: number) => sticksBuilt(builder, cart, pile) === added;
  const narrowed = narrow(known, 'builder', (builder) => carts.some((cart) => fits(builder, cart)));
  return narrow(narrowed, 'cart', (cart) => builders.some((builder) => fits(builder, cart)));
}

function fitCount(known: Known): Known {
  const held = SUITS.filter((suit) => !known.possible[suit].includes(NONE));
  const open = SUITS.filter((suit) => known.possible[suit].includes(NONE) && known.possible[suit].length > 1);
  if (held.length === known.count) {
    return open.reduce((rest, suit) => narrow(rest, suit, (value) => value === NONE), known);
  }
  if (held.length + open.length === known.count) {
    return open.reduce((rest, suit) => narrow(rest, suit, (value) => value !== NONE), known);
  }
  return known;
}

function fitCopies(known: Known, certain: Readonly<Record<Suit, readonly number[]>>): Known {
  const isSpare = (suit: Suit, value: number) =>
    value === NONE || certain[suit].filter((other) => other === value).length < COPIES;
  return SUITS.filter((suit) => known.possible[suit].length > 1).reduce(
    (rest, suit) => narrow(rest, suit, (value) => isSpare(suit, value)),
    known,
  );
}
